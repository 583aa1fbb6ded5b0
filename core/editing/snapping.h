#pragma once

#include "core/editing/survey.h"

namespace kinelab::editing {

/// Where the pointer is, and what it may be drawn to.
struct Aim {
    Vec2 at = Vec2::Zero();
    double reach = 0;               ///< m
    double grid = 0;                ///< m
    std::optional<Vec2> from;       ///< the other end, for round angles
    std::set<std::string> ignored;  ///< points; the bodies that they are on are ignored too
};

struct Snap {
    Vec2 at = Vec2::Zero();
    std::string point;          ///< if it is at one
    std::string body;           ///< or else if it is on one
    Vec2 edge = Vec2::UnitX();  ///< that body's direction there
    bool atRoundAngle = false;
};

/// To a point; or else a body, a multiple of 15°, or the grid.
Snap snap(const Survey& survey, const Aim& aim);

/// The shift that makes these corners, with a radius around each, just touch ground that is within reach. Else zero.
Vec2 shiftOntoGround(const Survey& survey, const std::vector<Vec2>& corners, double radius, double reach);

}  // namespace kinelab::editing
