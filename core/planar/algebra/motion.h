#pragma once

#include <vector>

#include "core/mechanics/plane.h"

/// Machines in a vertical plane, with y up. docs/models/mechanism.md has the method.
namespace kinelab::planar {

/// For each mover, something along x, y and its angle: a force and a moment, an acceleration, or inverse masses.
using Triples = std::vector<Eigen::Vector3d>;

/// What the tolerances are measured against.
struct Scales {
    double size = 1;   ///< m
    double speed = 1;  ///< of a fall through that size
    double mass = 1;   ///< of all that moves

    double time() const { return size / speed; }
    double energy() const { return mass * speed * speed; }
    /// Things that are nearer than this touch.
    double touch() const { return 1e-9 * size; }
    /// A rebound that is slower than this is none.
    double leastRebound() const { return 1e-5 * speed; }
};

/// A rigid thing with coordinates of its own: the frame, a shaken point, a body or a particle.
struct Mover {
    Vec2 position = Vec2::Zero();  ///< of its center of mass
    Vec2 velocity = Vec2::Zero();
    double angle = 0;  ///< turned since the start
    double omega = 0;
    Vec2 heading = Vec2::UnitX();  ///< the direction of that angle

    Vec2 turned(const Vec2& vector) const { return vector.x() * heading + vector.y() * leftOf(heading); }
};

/// The mover that never moves.
inline constexpr std::size_t theFrame = 0;

/// A place on a mover, by its offset from the center at the start.
struct Anchor {
    std::size_t mover = theFrame;
    Vec2 offset = Vec2::Zero();
};

/// A place on a mover, as it is now.
struct Spot {
    std::size_t mover = theFrame;
    Vec2 at;
    Vec2 arm;  ///< from the mover's center
    Vec2 velocity;
    double omega = 0;

    /// What a force here does to the mover.
    Eigen::Vector3d wrench(const Vec2& force) const { return {force.x(), force.y(), moment(arm, force)}; }

    Vec2 acceleration(const Triples& movers) const {
        return movers[mover].head<2>() + movers[mover].z() * leftOf(arm) - omega * omega * arm;
    }
};

/// Where everything is, and how fast it goes.
struct Motion {
    double time = 0;
    std::vector<Mover> movers;

    Spot spot(const Anchor& anchor) const { return withArm(anchor.mover, movers[anchor.mover].turned(anchor.offset)); }

    /// The place on the mover that is at this position now.
    Spot spotAt(std::size_t mover, const Vec2& at) const { return withArm(mover, at - movers[mover].position); }

    Spot withArm(std::size_t index, const Vec2& arm) const {
        const Mover& mover = movers[index];
        return {index, mover.position + arm, arm, mover.velocity + mover.omega * leftOf(arm), mover.omega};
    }
};

}  // namespace kinelab::planar
