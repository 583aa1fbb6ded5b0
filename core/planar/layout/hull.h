#pragma once

#include <vector>

#include "core/mechanics/plane.h"

namespace kinelab::planar {

/// The corners around these points, counterclockwise. Points in line give two, in the direction from the first point to
/// the second, and points at one place give one.
std::vector<Vec2> convexHull(std::vector<Vec2> points);

struct UniformShape {
    Vec2 center;
    double inertiaPerMass = 0;
};

/// Of a disk about the hull's one corner, or else of a thin bar or a plate.
UniformShape uniformShape(const std::vector<Vec2>& hull, double radius);

}  // namespace kinelab::planar
