#pragma once

#include <numbers>
#include <string>

#include "core/planar/algebra/row_system.h"

namespace kinelab::planar {

enum class Mobility {
    fixed,
    shaken,
    moving,
    aid,  ///< it only helps to place others
};

struct Point {
    std::string name;
    Mobility mobility = Mobility::aid;
    Vec2 start = Vec2::Zero();
    double mass = 0;
    Anchor anchor;
    std::vector<std::size_t> bodies;  ///< the parts that it belongs to, obstacles too
};

/// What a body is, whatever moves it.
struct Solid {
    std::size_t mover = theFrame;
    std::vector<std::size_t> points;
    /// At the start, counterclockwise. A disk has its center, and a bar its ends, in the order of its points.
    std::vector<Vec2> hull;
    double radius = 0;
    Vec2 center = Vec2::Zero();
    double mass = 0;
    double inertia = 0;
    double startAngle = 0;
    double reach = 0;     ///< from its center to its farthest corner
    bool isAlone = true;  ///< nothing is pinned to it
    int plane = 0;        ///< how far back it is drawn, so as not to cut through what it is pinned to
};

/// Holds a body's place at a point to the point's own anchor. Pins have the first rows, two each.
struct Pin {
    std::size_t point = 0;
    Anchor onBody;
};

/// It moves by amplitude × (sin(rate t + phase) − sin phase).
struct Shake {
    Vec2 amplitude = Vec2::Zero();
    double rate = 0;
    double phase = 0;
};

/// The points and the masses of a machine. The movers are the frame, then the shaken points, then those that are free.
struct Structure {
    std::vector<Point> points;
    std::vector<Solid> solids;  ///< one for each part; without points unless that is a body
    std::vector<Pin> pins;
    std::vector<Shake> shakes;
    std::vector<Vec2> origins;  ///< where each mover's center starts
    Triples masses;
    Mobilities mobilities;
    Scales scales;
    double gravity = 0;
    int planes = 1;

    std::size_t firstFree() const { return 1 + shakes.size(); }
    std::size_t freeCount() const { return origins.size() - firstFree(); }
    Anchor anchorOn(std::size_t mover, const Vec2& start) const { return {mover, start - origins[mover]}; }

    /// Everything at its start, and still.
    Motion restingMotion() const {
        Motion motion;
        for (const Vec2& origin : origins) {
            motion.movers.push_back({.position = origin});
        }
        return motion;
    }
};

/// The direction of a vector in (−π, π], and π for one that round-off has put just past it.
inline double startingAngle(const Vec2& vector) {
    const double angle = std::atan2(vector.y(), vector.x());
    return angle < 1e-12 - std::numbers::pi ? angle + 2 * std::numbers::pi : angle;
}

}  // namespace kinelab::planar
