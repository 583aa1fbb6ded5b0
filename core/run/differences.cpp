#include "core/run/differences.h"

#include <fmt/core.h>

#include "core/model/text.h"

namespace kinelab {

std::string differences(const Experiment& experiment, const Experiment& from, UnitSystem units, std::size_t most) {
    std::vector<std::string> parts;
    if (experiment.drags != from.drags) {
        parts.emplace_back(experiment.drags.empty() ? "not dragged" : "dragged");
    }
    for (std::size_t i = 0; i < experiment.values.size(); ++i) {
        if (experiment.values[i] != from.values[i]) {
            const Parameter& parameter = experiment.scenario->parameters[i];
            parts.push_back(fmt::format("{} {}", completedLabel(parameter.label, parameter.name),
                                        parameter.format(experiment.values[i], units)));
        }
    }
    if (parts.size() > most) {
        const std::size_t more = parts.size() - most;
        parts.resize(most);
        parts.push_back(fmt::format("{} more", more));
    }
    return joined(parts);
}

}  // namespace kinelab
