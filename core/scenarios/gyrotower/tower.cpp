#include "core/scenarios/gyrotower/tower.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/model/model.h"
#include "core/scenarios/gyrotower/time_step.h"

namespace kinelab::gyrotower {

Tower::Tower(const Parameters& parameters, const std::vector<Drag>& drags)
    : p(parameters), structure(p), timeStep(p.timeStep ? *p.timeStep : automaticTimeStep(p, structure)) {
    if (p.pushLevel > p.gyroscopes) {
        throw InputError(
            fmt::format(
                "push_level = {}: there is no such wheel. Allowed: a whole number from 1 to gyroscopes, which is {}",
                p.pushLevel, p.gyroscopes),
            {"push_level", "gyroscopes"});
    }
    if (std::isinf(structure.stiffness)) {
        throw InputError(fmt::format("spin_rate = {} rad/s and rim_mass = {} kg make the automatic stiffness overflow. "
                                     "Allowed: lower values",
                                     shortNumber(p.spinRate), shortNumber(p.rimMass)),
                         {"spin_rate", "rim_mass"});
    }
    if (!p.timeStep && !(p.duration / timeStep <= maxSteps)) {
        throw InputError(
            fmt::format("time_step = auto: with a stiffness of {} N/m, these masses need more than 10^10 steps. "
                        "Allowed: a lower stiffness, spin_rate or damping, or a shorter duration",
                        shortNumber(structure.stiffness)),
            {"stiffness", "spin_rate", "damping", "duration"});
    }
    checkStepCount(p.duration, timeStep);
    steps = stepsUntil(p.duration);
    if (steps == 0) {
        throw InputError(
            fmt::format("duration = {} s is too short for one step. Allowed: at least time_step, which is {} s",
                        shortNumber(p.duration), shortNumber(timeStep)),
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
