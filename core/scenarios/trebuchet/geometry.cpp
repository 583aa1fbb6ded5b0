#include "core/scenarios/trebuchet/geometry.h"

#include <algorithm>

#include "core/base/text.h"

namespace kinelab::trebuchet {
namespace {

using units::meters;
using units::radians;

InputError armTooShortForRoller(const Parameters& p) {
    return InputError(
        {KL_TEXT("{} = {} puts the roller at or past the arm's tip. Reduce it to at most {}, or lengthen {} to at "
                 "least {}"),
         Field{"roller_offset"}, Quantity{p.rollerOffset, meters}, atMost("roller_offset", p.armLength, meters),
         Field{"arm_length"}, atLeast("arm_length", p.rollerOffset, meters)},
        {"roller_offset", "arm_length"});
}

Message orLower(const Remedy& remedy) {
    return {KL_TEXT(", or lower {} to at most {}"), Field{remedy.parameter}, remedy};
}

InputError armMissesFixedRoller(const Parameters& p) {
    const double cosine = std::cos(p.startAngle);
    const Message orFlatter =
        p.fixedRollerOffset < p.armLength
            ? orLower(atMost("start_angle", std::acos(p.fixedRollerOffset / p.armLength), radians))
            : Message();
    return InputError({KL_TEXT("{} = {} does not reach the fixed roller when cocked. Lengthen it to at least {}, or "
                               "reduce {} to at most {}{}"),
                       Field{"arm_length"}, Quantity{p.armLength, meters},
                       atLeast("arm_length", p.fixedRollerOffset / cosine, meters), Field{"fixed_roller_offset"},
                       atMost("fixed_roller_offset", p.armLength * cosine, meters), orFlatter},
                      {"arm_length", "fixed_roller_offset", "start_angle"});
}

///   d = h0 cos α − L2 sin(θ0 + α), and h0 rises as the rail does.
InputError tipBelowRamp(const Parameters& p, const Cocked& cocked) {
    const double cosine = std::cos(p.rampAngle);
    return InputError({KL_TEXT("{} = {} leaves the cocked arm's tip {} below the ramp. Raise it to at least {}, or "
                               "shorten {} to at most {}"),
                       Field{"rail_height"}, Quantity{p.railHeight, meters}, Quantity{-cocked.clearance, meters, 3},
                       atLeast("rail_height", p.railHeight - cocked.clearance / cosine, meters), Field{"arm_length"},
                       atMost("arm_length", cocked.height * cosine / std::sin(p.startAngle + p.rampAngle), meters)},
                      {"rail_height", "arm_length", "start_angle", "ramp_angle"});
}

InputError slingMissesRamp(const Parameters& p, const Cocked& cocked) {
    const double rail = p.railHeight - (cocked.clearance - p.slingLength) / std::cos(p.rampAngle);
    return InputError(
        {KL_TEXT("{} = {} does not reach from the cocked arm's tip to the ramp. Lengthen it to at least {}{}"),
         Field{"sling_length"}, Quantity{p.slingLength, meters}, atLeast("sling_length", cocked.clearance, meters),
         rail > 0 ? orLower(atMost("rail_height", rail, meters)) : Message()},
        {"sling_length", "rail_height", "start_angle"});
}

}  // namespace

Vec2 rampNormal(const Parameters& p) {
    return {std::sin(p.rampAngle), std::cos(p.rampAngle)};
}

/// The arm meets both supports where W tan θ = D sin θ. Testing the roller's height instead would meet a triple root
/// at D = W.
double contactAngle(const Parameters& p) {
    return std::acos(std::min(1.0, p.fixedRollerOffset / p.rollerOffset));
}

double timeScale(const Parameters& p) {
    return std::sqrt((p.armLength + p.slingLength) / p.gravity);
}

Cocked::Cocked(const Parameters& p)
    : height(p.railHeight +
             std::max(p.fixedRollerOffset * std::tan(p.startAngle), p.rollerOffset * std::sin(p.startAngle))),
      tip(Vec2(0, height) - p.armLength * direction(p.startAngle)),
      clearance(tip.dot(rampNormal(p))),
      slingAngle(-p.rampAngle - std::asin(clearance / p.slingLength)),
      projectile(tip + p.slingLength * direction(slingAngle)),
      storedEnergy(p.counterweightMass * p.gravity * (height - std::max(p.railHeight - p.rollerOffset, 0.0))) {}

std::optional<InputError> objectionTo(const Parameters& p) {
    if (p.rollerOffset >= p.armLength) {
        return armTooShortForRoller(p);
    }
    if (p.fixedRollerOffset / std::cos(p.startAngle) >= p.armLength) {
        return armMissesFixedRoller(p);
    }
    const Cocked cocked(p);
    if (cocked.clearance < 0) {
        return tipBelowRamp(p, cocked);
    }
    if (cocked.clearance >= p.slingLength) {
        return slingMissesRamp(p, cocked);
    }
    if (const double trail = std::numbers::pi + cocked.slingAngle - p.startAngle; trail <= p.hookAngle) {
        return InputError({KL_TEXT("{} = {} lets the sling go before the arm has moved. Lower it to at most {}"),
                           Field{"hook_angle"}, Quantity{p.hookAngle, radians}, atMost("hook_angle", trail, radians)},
                          {"hook_angle", "start_angle", "sling_length"});
    }
    return std::nullopt;
}

}  // namespace kinelab::trebuchet
