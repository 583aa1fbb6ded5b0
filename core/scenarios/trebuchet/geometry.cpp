#include "core/scenarios/trebuchet/geometry.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/text.h"

namespace kinelab::trebuchet {
namespace {

constexpr double degree = std::numbers::pi / 180;

/// A limit in four digits, rounded up (1) or down (−1), so that the number in the advice itself works.
std::string beyond(double limit, int side) {
    const double lastDigit = std::pow(10, std::floor(std::log10(std::max(std::abs(limit), 1e-300))) - 3);
    return shortNumber(side * (std::floor(side * limit / lastDigit + 1e-6) + 1) * lastDigit);
}

InputError armTooShortForRoller(const Parameters& p) {
    return InputError(fmt::format("roller_offset = {} m puts the roller at or past the arm's tip. Reduce it to at most "
                                  "{} m, or lengthen arm_length to at least {} m",
                                  shortNumber(p.rollerOffset), beyond(p.armLength, -1), beyond(p.rollerOffset, 1)),
                      {"roller_offset", "arm_length"});
}

InputError armMissesFixedRoller(const Parameters& p) {
    const double cosine = std::cos(p.startAngle);
    const std::string orFlatter = p.fixedRollerOffset < p.armLength
                                      ? fmt::format(", or lower start_angle to at most {}°",
                                                    beyond(std::acos(p.fixedRollerOffset / p.armLength) / degree, -1))
                                      : "";
    return InputError(fmt::format("arm_length = {} m does not reach the fixed roller when cocked. Lengthen it to at "
                                  "least {} m, or reduce fixed_roller_offset to at most {} m{}",
                                  shortNumber(p.armLength), beyond(p.fixedRollerOffset / cosine, 1),
                                  beyond(p.armLength * cosine, -1), orFlatter),
                      {"arm_length", "fixed_roller_offset", "start_angle"});
}

///   d = h0 cos α − L2 sin(θ0 + α), and h0 rises as the rail does.
InputError tipBelowRamp(const Parameters& p, const Cocked& cocked) {
    const double cosine = std::cos(p.rampAngle);
    return InputError(fmt::format("rail_height = {} m leaves the cocked arm's tip {} m below the ramp. Raise it to at "
                                  "least {} m, or shorten arm_length to at most {} m",
                                  shortNumber(p.railHeight), shortNumber(-cocked.clearance, 3),
                                  beyond(p.railHeight - cocked.clearance / cosine, 1),
                                  beyond(cocked.height * cosine / std::sin(p.startAngle + p.rampAngle), -1)),
                      {"rail_height", "arm_length", "start_angle", "ramp_angle"});
}

InputError slingMissesRamp(const Parameters& p, const Cocked& cocked) {
    const double rail = p.railHeight - (cocked.clearance - p.slingLength) / std::cos(p.rampAngle);
    const std::string orLower = rail > 0 ? fmt::format(", or lower rail_height to at most {} m", beyond(rail, -1)) : "";
    return InputError(fmt::format("sling_length = {} m does not reach from the cocked arm's tip to the ramp. Lengthen "
                                  "it to at least {} m{}",
                                  shortNumber(p.slingLength), beyond(cocked.clearance, 1), orLower),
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
        return InputError(
            fmt::format("hook_angle = {}° lets the sling go before the arm has moved. Lower it to at most {}°",
                        shortNumber(p.hookAngle / degree), beyond(trail / degree, -1)),
            {"hook_angle", "start_angle", "sling_length"});
    }
    return std::nullopt;
}

}  // namespace kinelab::trebuchet
