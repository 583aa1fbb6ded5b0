#include "core/run/experiment.h"

#include "core/base/text.h"
#include "core/model/ties.h"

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
    values[index] = parseValueOrTie(scenario->parameters[index], assignment.substr(equals + 1), scenario->parameters);
}

Values Experiment::resolved() const {
    return resolveTies(scenario->parameters, values);
}

std::optional<double> Experiment::number(std::string_view name) const {
    const std::size_t index = scenario->parameterIndex(name);
    try {
        const Value value = std::holds_alternative<Formula>(values[index]) ? resolved()[index] : values[index];
        return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::size_t Experiment::partCount() const {
    // A user's name may hide the count, which then keeps its default.
    const Scenario& base = scenario->base();
    const auto index = findNamed(base.parameters, base.parts.countedBy);
    if (!index) {
        return 0;
    }
    const Parameter& count = base.parameters[*index];
    const auto own = findNamed(scenario->parameters, count.name);
    const bool hidden = !own || scenario->parameters[*own].group != count.group;
    return static_cast<std::size_t>(
        (hidden ? std::nullopt : number(count.name)).value_or(std::get<double>(count.defaultValue)));
}

std::vector<std::size_t> Experiment::listedParameters() const {
    const std::size_t parts = partCount();
    std::vector<std::size_t> listed;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (scenario->parameters[i].part <= parts || values[i] != scenario->parameters[i].defaultValue) {
            listed.push_back(i);
        }
    }
    return listed;
}

void Experiment::lengthenTo(double seconds) {
    if (duration() && *duration() < seconds) {
        const std::size_t index = scenario->parameterWith(ParameterRole::duration).value();
        values[index] = std::min(seconds, scenario->parameters[index].allowed.high);
    }
}

std::optional<double> Experiment::duration() const {
    const auto index = scenario->parameterWith(ParameterRole::duration);
    return index ? number(scenario->parameters[*index].name) : std::nullopt;
}

Experiment Experiment::movedTo(const Scenario& other) const {
    Experiment moved(other);
    for (std::size_t i = 0; i < other.parameters.size(); ++i) {
        const Parameter& parameter = other.parameters[i];
        const auto own = findNamed(scenario->parameters, parameter.name);
        if (!own || scenario->parameters[*own].unit.si != parameter.unit.si) {
            continue;
        }
        Value value = values[*own];
        if (const auto* tie = std::get_if<Formula>(&value);
            tie != nullptr && !std::ranges::all_of(tie->uses(), [&](const Formula::Use& use) {
                return findNamed(other.parameters, use.name).has_value();
            })) {
            value = number(parameter.name).value_or(missing);
        }
        if (parameter.allows(value)) {
            moved.values[i] = value;
        }
    }
    moved.drags = drags;
    moved.dropLostDrags();
    return moved;
}

Experiment firstVisit(const Scenario& scenario) {
    return Experiment(scenario, scenario.presetAtFirst.empty() ? std::vector<Setting>()
                                                               : scenario.preset(scenario.presetAtFirst).settings);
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
