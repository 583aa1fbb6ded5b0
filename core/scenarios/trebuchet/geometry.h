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
    /// J: the most that the counterweight and the arm can give up, on the way to an arm angle of −90° or to the floor.
    double storedEnergy;

    /// The corners of the box around the arm, the rail, the slot and the sling.
    Vec2 low;
    Vec2 high;
};

/// The steepest start angle, up to 75°, at which the machine can be cocked.
std::optional<double> steepestStart(Parameters p);

/// Why the machine cannot be cocked, with what to change and how far.
std::optional<InputError> objectionTo(const Parameters& p);

}  // namespace kinelab::trebuchet
