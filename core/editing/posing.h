#pragma once

#include "core/editing/placement.h"

namespace kinelab::editing {

/// Where the points go if one is pulled toward a place, while bodies, rods and ropes keep their lengths, tracks their
/// points, and the frame stays.
Targets posed(const Survey& survey, const std::string& pulled, const Vec2& place);

}  // namespace kinelab::editing
