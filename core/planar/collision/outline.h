#pragma once

#include "core/planar/layout/structure.h"

namespace kinelab::planar {

/// What collides: a point, a disk, a bar or a convex plate.
class Outline {
public:
    /// From corners at the start, as in Solid.
    Outline(const Structure& structure, std::size_t mover, const std::vector<Vec2>& hull, double radius);

    struct Edge {
        Spot from;
        Vec2 way;     ///< a unit vector to its other end
        Vec2 normal;  ///< outward
        double length = 0;

        double height(const Vec2& at) const { return normal.dot(at - from.at); }
        double place(const Vec2& at) const { return way.dot(at - from.at); }
        /// How far inside its ends a point lies.
        double inset(const Vec2& at) const { return std::min(place(at), length - place(at)); }
    };

    std::size_t mover() const { return mover_; }
    double radius() const { return radius_; }
    std::size_t cornerCount() const { return corners_.size(); }
    /// A bar has its left side, its right side, and two ends of no length.
    std::size_t edgeCount() const { return edges_.size(); }

    Spot corner(const Motion& motion, std::size_t index) const { return motion.spot({mover_, corners_[index]}); }
    Edge edge(const Motion& motion, std::size_t index) const;
    /// The corners at the start and at the end of an edge.
    std::array<std::size_t, 2> endsOf(std::size_t edge) const { return edges_[edge].ends; }

private:
    struct RestingEdge {
        std::array<std::size_t, 2> ends;
        Vec2 way;
        double length = 0;
    };

    std::size_t mover_;
    double radius_;
    std::vector<Vec2> corners_;
    std::vector<RestingEdge> edges_;
};

}  // namespace kinelab::planar
