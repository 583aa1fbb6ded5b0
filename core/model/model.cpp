#include "core/model/model.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/text.h"

namespace kinelab {

double scanInterval(double duration, double wanted) {
    return std::clamp(wanted, duration / 1e6, duration / 1e3);
}

void checkStepCount(double duration, double timeStep) {
    if (!(duration / timeStep <= maxSteps)) {
        throw InputError(fmt::format("time_step = {} s over {} s takes {} steps. Allowed: at most 10^10 steps; "
                                     "use a longer time_step or a shorter duration",
                                     shortNumber(timeStep), shortNumber(duration), shortNumber(duration / timeStep, 2)),
                         {"time_step", "duration"});
    }
}

std::optional<double> Ending::timeOf(std::string_view event) const {
    const auto index = findNamed(events, event);
    return index ? std::optional(events[*index].time) : std::nullopt;
}

}  // namespace kinelab
