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

double heightAt(const Parameters& p, double angle) {
    const double onRail = p.rollerOffset * std::sin(angle);
    return p.railHeight + (angle > 0 ? std::max(p.fixedRollerOffset * std::tan(angle), onRail) : onRail);
}

/// V = (m1 + ma) g h − ma g c sin θ. On the rail that is linear in sin θ, so it is least at an end. On the fixed roller
/// it may also be least where cos³θ = (m1 + ma) W / (ma c).
double mostEnergyGivenUp(const Parameters& p) {
    const double mass = p.counterweightMass + p.armMass;
    const double armMoment = p.armMass * p.armCenter;
    const auto givenUp = [&](double angle) {
        return p.gravity * (mass * (heightAt(p, p.startAngle) - heightAt(p, angle)) -
                            armMoment * (std::sin(p.startAngle) - std::sin(angle)));
    };
    double most = std::max(givenUp(-std::asin(std::min(1.0, p.railHeight / p.rollerOffset))),
                           givenUp(std::min(p.startAngle, contactAngle(p))));
    if (const double cube = mass * p.fixedRollerOffset / armMoment; cube > 0 && cube < 1) {
        most = std::max(most, givenUp(std::min(p.startAngle, std::acos(std::cbrt(cube)))));
    }
    return most;
}

enum class Fault { none, rollerPastTip, missesFixedRoller, tipTooLow, slingTooShort, hookOpen };

double trailOf(const Parameters& p, const Cocked& cocked) {
    return std::numbers::pi + cocked.slingAngle - p.startAngle;
}

Fault faultOf(const Parameters& p) {
    if (p.rollerOffset >= p.armLength) {
        return Fault::rollerPastTip;
    }
    if (p.fixedRollerOffset / std::cos(p.startAngle) >= p.armLength) {
        return Fault::missesFixedRoller;
    }
    const Cocked cocked(p);
    if (cocked.clearance < 0) {
        return Fault::tipTooLow;
    }
    if (cocked.clearance >= p.slingLength) {
        return Fault::slingTooShort;
    }
    return trailOf(p, cocked) <= p.hookAngle ? Fault::hookOpen : Fault::none;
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
    : height(heightAt(p, p.startAngle)),
      tip(Vec2(0, height) - p.armLength * direction(p.startAngle)),
      clearance(tip.dot(rampNormal(p))),
      slingAngle(-p.rampAngle - std::asin(clearance / p.slingLength)),
      projectile(tip + p.slingLength * direction(slingAngle)),
      storedEnergy(mostEnergyGivenUp(p)),
      low(tip.cwiseMin(projectile).cwiseMin(Vec2(-std::max(p.fixedRollerOffset, p.rollerOffset), 0))),
      high(projectile.cwiseMax(Vec2(p.rollerOffset, height))) {}

/// The angles that will do need not be one interval, so each twentieth of a degree is tried.
std::optional<double> steepestStart(Parameters p) {
    constexpr double step = std::numbers::pi / 3600;
    constexpr int steepest = 1500;
    const auto cocks = [&](double angle) {
        p.startAngle = angle;
        return faultOf(p) == Fault::none;
    };
    for (int steps = steepest; steps > 0; --steps) {
        double angle = steps * step;
        if (!cocks(angle)) {
            continue;
        }
        // The last halving is of 1e-10 rad, which keeps the answer clear of round-off at the limit.
        for (int halving = 1; steps < steepest && halving <= 23; ++halving) {
            const double further = std::ldexp(step, -halving);
            angle += cocks(angle + further + 1e-10) ? further : 0;
        }
        return angle;
    }
    return std::nullopt;
}

std::optional<InputError> objectionTo(const Parameters& p) {
    switch (faultOf(p)) {
        case Fault::rollerPastTip:
            return armTooShortForRoller(p);
        case Fault::missesFixedRoller:
            return armMissesFixedRoller(p);
        case Fault::tipTooLow:
            return tipBelowRamp(p, Cocked(p));
        case Fault::slingTooShort:
            return slingMissesRamp(p, Cocked(p));
        case Fault::hookOpen:
            return InputError({KL_TEXT("{} = {} lets the sling go before the arm has moved. Lower it to at most {}"),
                               Field{"hook_angle"}, Quantity{p.hookAngle, radians},
                               atMost("hook_angle", trailOf(p, Cocked(p)), radians)},
                              {"hook_angle", "start_angle", "sling_length"});
        default:
            return std::nullopt;
    }
}

}  // namespace kinelab::trebuchet
