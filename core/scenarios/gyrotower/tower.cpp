#include "core/scenarios/gyrotower/tower.h"

#include <algorithm>
#include <cmath>

#include "core/numerics/solver.h"

#include "core/model/model.h"
#include "core/scenarios/gyrotower/time_step.h"

namespace kinelab::gyrotower {

Tower::Tower(const Parameters& parameters, const std::vector<Drag>& drags)
    : p(parameters), structure(p), timeStep(p.timeStep ? *p.timeStep : automaticTimeStep(p, structure)) {
    if (std::isinf(structure.stiffness)) {
        throw InputError({KL_TEXT("{} = {} and {} = {} make the automatic stiffness overflow. Allowed: lower values"),
                          Field{"spin_rate"}, Quantity{p.fastestSpin(), units::radiansPerSecond}, Field{"rim_mass"},
                          Quantity{p.rimMass, units::kilograms}},
                         {"spin_rate", "rim_mass"});
    }
    if (!p.timeStep && !(p.duration / timeStep <= maxSteps)) {
        throw InputError({KL_TEXT("{} = auto: with a stiffness of {}, these masses need more than 10^10 steps. "
                                  "Allowed: a lower {}, {} or {}, or a shorter {}"),
                          Field{"time_step"}, Quantity{structure.stiffness, units::newtonsPerMeter}, Field{"stiffness"},
                          Field{"spin_rate"}, Field{"damping"}, Field{"duration"}},
                         {"stiffness", "spin_rate", "damping", "duration"});
    }
    checkStepCount(p.duration, timeStep);
    steps = stepsUntil(p.duration);
    if (steps == 0) {
        throw InputError(
            {KL_TEXT("{} = {} is too short for one step. Allowed: at least {}, which is {}"), Field{"duration"},
             Quantity{p.duration, units::seconds}, Field{"time_step"}, Remedy{"duration", {timeStep, units::seconds}}},
            {"duration", "time_step"});
    }
    for (const Drag& drag : drags) {
        for (int point = 0; point < structure.network.pointCount(); ++point) {
            if (structure.nameOf(point) == drag.point) {
                grips.push_back({point, drag});
                break;
            }
        }
    }
}

std::int64_t Tower::stepsUntil(double time) const {
    return std::llround(std::min(time / timeStep, 2 * maxSteps));
}

}  // namespace kinelab::gyrotower
