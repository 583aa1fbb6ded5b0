#include "core/run/experiment.h"

#include <fmt/core.h>

#include "core/model/text.h"

namespace kinelab {

Experiment::Experiment(const Scenario& of, const std::vector<Setting>& settings)
    : scenario(&of), values(of.defaults()) {
    apply(settings);
}

const Value& Experiment::get(std::string_view name) const {
    return values[scenario->parameterIndex(name)];
}

void Experiment::set(std::string_view name, const Value& value) {
    const std::size_t index = scenario->parameterIndex(name);
    scenario->parameters[index].check(value);
    values[index] = value;
}

void Experiment::apply(std::span<const Setting> settings) {
    for (const Setting& setting : settings) {
        scenario->parameters[scenario->parameterIndex(setting.name)].check(setting.value);
    }
    for (const Setting& setting : settings) {
        set(setting.name, setting.value);
    }
}

void Experiment::assign(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(fmt::format("--set {} has no value. Allowed: NAME=VALUE", inQuotes(assignment)));
    }
    const std::size_t index = scenario->parameterIndex(trimmed(assignment.substr(0, equals)));
    values[index] = scenario->parameters[index].parse(assignment.substr(equals + 1));
}

}  // namespace kinelab
