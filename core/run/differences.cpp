#include "core/run/differences.h"

#include <cassert>
#include <utility>

namespace kinelab {

Message differences(const Experiment& experiment, const Experiment& from, std::size_t most) {
    assert(experiment.values.size() == from.values.size());
    std::vector<Message> parts;
    if (experiment.drags != from.drags) {
        parts.emplace_back(experiment.drags.empty() ? KL_TEXT("not dragged") : KL_TEXT("dragged"));
    }
    for (std::size_t i = 0; i < experiment.values.size(); ++i) {
        if (experiment.values[i] != from.values[i]) {
            const Parameter& parameter = experiment.scenario->parameters[i];
            parts.emplace_back(KL_TEXT("{} {}"), fullLabelOf(parameter), parameter.shown(experiment.values[i]));
        }
    }
    if (parts.size() > most) {
        const std::size_t more = parts.size() - most;
        parts.resize(most);
        parts.emplace_back(KL_TEXT("{} more"), more);
    }
    return Message::list(std::move(parts));
}

}  // namespace kinelab
