#include "core/run/experiment.h"

#include "core/base/text.h"

namespace kinelab {

Experiment::Experiment(const Scenario& of, const std::vector<Setting>& settings)
    : scenario(of.shared_from_this()), values(of.defaults()) {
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
        throw InputError({KL_TEXT("{}{} has no value. Allowed: NAME=VALUE"),
                          PerFrontEnd{.commandLine = KL_TEXT("--set ")}, inQuotes(assignment)});
    }
    const std::size_t index = scenario->parameterIndex(trimmed(assignment.substr(0, equals)));
    values[index] = scenario->parameters[index].parse(assignment.substr(equals + 1));
}

void Experiment::lengthenTo(double seconds) {
    if (const auto index = scenario->parameterWith(ParameterRole::duration)) {
        auto& now = std::get<double>(values[*index]);
        now = std::max(now, std::min(seconds, scenario->parameters[*index].allowed.high));
    }
}

std::optional<double> Experiment::duration() const {
    const auto index = scenario->parameterWith(ParameterRole::duration);
    return index ? std::optional(std::get<double>(values[*index])) : std::nullopt;
}

Experiment Experiment::movedTo(const Scenario& other) const {
    Experiment moved(other);
    for (std::size_t i = 0; i < other.parameters.size(); ++i) {
        const Parameter& parameter = other.parameters[i];
        const auto own = findNamed(scenario->parameters, parameter.name);
        if (own && scenario->parameters[*own].unit == parameter.unit && parameter.allows(values[*own])) {
            moved.values[i] = values[*own];
        }
    }
    moved.drags = drags;
    moved.dropLostDrags();
    return moved;
}

bool Experiment::dropLostDrags() {
    if (drags.empty()) {
        return false;
    }
    std::vector<Handle> handles;
    try {
        const auto model = scenario->build(values);
        handles = model->grabHandles(model->initialState());
    } catch (const InputError&) {
        return false;
    }
    return std::erase_if(drags, [&](const Drag& drag) { return !findNamed(handles, drag.point); }) > 0;
}

}  // namespace kinelab
