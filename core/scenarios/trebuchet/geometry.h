#pragma once

#include <optional>

#include "core/base/error.h"
#include "core/mechanics/plane.h"
#include "core/scenarios/trebuchet/parameters.h"

namespace kinelab::trebuchet {

/// The ramp passes through the origin. This is its upward normal.
Vec2 rampNormal(const Parameters& p);

/// The arm angle at which the arm's roller meets the rail.
double contactAngle(const Parameters& p);

/// √((L2 + L3) / g), in s: about as long as a good launch takes.
double timeScale(const Parameters& p);

/// The machine at rest, ready to throw.
struct Cocked {
    explicit Cocked(const Parameters& p);

    double height;  ///< h0, of the counterweight
    Vec2 tip;
    double clearance;   ///< d, of the tip above the ramp
    double slingAngle;  ///< ψ0; not a number if the sling cannot reach the ramp
    Vec2 projectile;
    /// J: what the counterweight gives up on the way to its lowest point.
    double storedEnergy;
};

/// Why the machine cannot be cocked, with what to change and how far.
std::optional<InputError> objectionTo(const Parameters& p);

}  // namespace kinelab::trebuchet
