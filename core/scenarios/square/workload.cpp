#include "core/scenarios/square/workload.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/numerics/ode_stepper.h"
#include "core/scenarios/square/dynamics.h"
#include "core/scenarios/square/scales.h"

namespace kinelab::square {
namespace {

double expectedSteps(const Parameters& p) {
    const double k = p.springStiffness;
    if (k == 0) {
        return 0;
    }
    const Scales scales(p);
    const double arm = p.pin().norm();
    // The time in which an amplitude falls by so many factors of e. After 20 it is below the tolerance.
    const auto life = [&](double factors, double damping, double inertia) {
        return damping > 0 ? std::min(p.duration, factors * 2 * inertia / damping) : p.duration;
    };
    const double bouncing = ringing(k, p.linearDamping, p.mass()) * life(20, p.linearDamping, p.mass());
    const double rocking = ringing(k * arm * arm + scales.force * arm, p.angularDamping, p.inertia()) *
                           life(20, p.angularDamping, p.inertia());
    // While neither is damped, a pin off the center shares the energy between bouncing and spinning.
    const double spin = arm > 0 ? scales.speed * std::sqrt(p.mass() / p.inertia() / 3) : 0;
    const double spinning = spin * std::min(life(2, p.linearDamping, p.mass()), life(2, p.angularDamping, p.inertia()));

    const double stepsPerRadian = (isStiff(p) ? 20 : 5) * std::pow(1e-10 / p.tolerance, 1.0 / 6);
    return stepsPerRadian * (bouncing + rocking + spinning + p.driveRate() * p.duration);
}

}  // namespace

double extraSteps(const Parameters& p) {
    // The estimate is linear. A square that whirls about a far pin at the start takes hundreds of times as many.
    const double steps = expectedSteps(p);
    return steps <= mostAdaptiveSteps ? std::min(1000 * steps, 4 * mostAdaptiveSteps) : 0;
}

Message shortcutFor(const Parameters& p) {
    const double steps = expectedSteps(p);
    if (p.hasFixedSteps() || !(steps > 1e5)) {
        return {};
    }
    struct Change {
        const char* name;
        double Parameters::* value;
        double to;
        const Unit& unit;
    };
    const double rockingTime = std::sqrt(p.inertia() / p.springStiffness) / std::max(p.pin().norm(), p.width);
    const std::array changes{
        Change{"angular_damping", &Parameters::angularDamping, roundNumberBelow(p.inertia() / rockingTime / 100),
               units::angularDamping},
        Change{"width", &Parameters::width, roundNumberBelow(10 * p.width), units::meters},
        Change{"spring_stiffness", &Parameters::springStiffness, roundNumberBelow(p.springStiffness / 100),
               units::newtonsPerMeter},
        Change{"duration", &Parameters::duration, roundNumberBelow(p.duration / 10), units::seconds}};
    std::vector<Message> helpful;
    for (const auto& [name, value, to, unit] : changes) {
        Parameters changed = p;
        changed.*value = to;
        if (expectedSteps(changed) < steps / 5) {
            helpful.emplace_back(KL_TEXT("{} = {}"), Field{name}, Remedy{name, {to, unit}});
        }
    }
    return helpful.empty() ? Message()
                           : Message(KL_TEXT("the square rings very fast, and each swing has to be followed. Any one "
                                             "of these would shorten that: {}"),
                                     Message::list(helpful));
}

void checkWorkload(const Parameters& p) {
    const double steps = expectedSteps(p);
    // What overflows is refused later, in the name of the values that are to blame.
    if (!std::isfinite(steps) || steps <= mostAdaptiveSteps) {
        return;
    }
    Parameters shorter = p;
    while (expectedSteps(shorter) > mostAdaptiveSteps) {
        shorter.duration = roundNumberBelow(shorter.duration * 0.9);
    }
    throw InputError(
        {KL_TEXT(
             "{} = {}: a square of width {} moves so fast on this spring that following it would take about {} steps. "
             "Allowed: a duration of {}; or a larger width, a lower {}, a pin nearer the center, more damping, or a "
             "slower drive"),
         Field{"duration"}, Quantity{p.duration, units::seconds}, Quantity{p.width, units::meters},
         shortNumber(steps, 1), Remedy{"duration", {shorter.duration, units::seconds}}, Field{"spring_stiffness"}},
        {"duration", "width", "spring_stiffness", "linear_damping", "angular_damping"});
}

}  // namespace kinelab::square
