#include "core/model/description_check.h"

#include <algorithm>
#include <cassert>
#include <set>

#include "core/base/text.h"

namespace kinelab {
namespace {

void checkNames(const std::vector<std::string>& names, const Message& kind) {
    std::set<std::string_view> seen;
    for (const std::string& name : names) {
        if (name.empty() || !seen.insert(name).second) {
            throw InputError(
                {KL_TEXT("the {} {} has no name of its own. Allowed: each name once"), kind, inQuotes(name)});
        }
    }
}

void checkParameters(const std::vector<Parameter>& parameters) {
    if (std::ranges::none_of(parameters, &Parameter::isNumber)) {
        throw InputError(KL_TEXT("no parameter is a number. Allowed: one or more"));
    }
    std::set<ParameterRole> taken;
    for (const Parameter& parameter : parameters) {
        checkNames(namesOf(parameter.choices), KL_TEXT("choice"));
        parameter.check(parameter.defaultValue);
        const Slider& slider = parameter.slider;
        if (parameter.isNumber() && !(slider.low < slider.high && (slider.low > 0 || !slider.logarithmic))) {
            throw InputError(
                {KL_TEXT("the slider of {} runs from {} to {}. Allowed: a start below the end, and above 0 "
                         "if it is logarithmic"),
                 fieldOf(parameter), slider.low, slider.high});
        }
        const bool isDuration = parameter.role == ParameterRole::duration;
        if ((isDuration || parameter.role == ParameterRole::timeStep) &&
            (!taken.insert(parameter.role).second || parameter.type != ParameterType::real ||
             parameter.unit != units::seconds || (isDuration && parameter.takesAuto))) {
            throw InputError({KL_TEXT("{} cannot be the duration or the time step. Allowed: one of each, as a time"),
                              fieldOf(parameter)});
        }
    }
}

void checkReferences(const Description& description) {
    for (const Preset& preset : description.presets) {
        for (const auto& [name, value] : preset.settings) {
            description.parameters[indexOfNamed(description.parameters, name, KL_TEXT("parameter"))].check(value);
        }
    }
    const auto unitOf = [&](const std::string& channel) {
        return description.channels[indexOfNamed(description.channels, channel, KL_TEXT("channel"))].unit;
    };
    for (const Chart& chart : description.charts) {
        const auto isOdd = [&](const std::string& name) { return unitOf(name) != unitOf(chart.channels.front()); };
        if (chart.channels.empty() || std::ranges::any_of(chart.channels, isOdd)) {
            throw InputError({KL_TEXT("the chart {} has no single unit. Allowed: one or more channels of one unit"),
                              inQuotes(chart.name)});
        }
    }
    for (const Trail& trail : description.trails) {
        for (const std::string& name : {trail.x, trail.y, trail.z}) {
            if (!name.empty() && unitOf(name) != units::meters) {
                throw InputError({KL_TEXT("a trail follows {}. Allowed: a channel that is a length"), inQuotes(name)});
            }
        }
    }
    if (!description.presetAtFirst.empty()) {
        indexOfNamed(description.presets, description.presetAtFirst, KL_TEXT("preset"));
    }
    assert(std::ranges::is_sorted(description.channels, {}, &Channel::part));
    if (!description.chartsOpenUntil.empty()) {
        indexOfNamed(description.events, description.chartsOpenUntil, KL_TEXT("event"));
    }
}

}  // namespace

void checkDescription(const Description& description) {
    try {
        checkNames(namesOf(description.parameters), KL_TEXT("parameter"));
        checkNames(namesOf(description.channels), KL_TEXT("channel"));
        checkNames(namesOf(description.results), KL_TEXT("result"));
        checkNames(namesOf(description.events), KL_TEXT("event"));
        checkNames(namesOf(description.outcomes), KL_TEXT("outcome"));
        checkNames(namesOf(description.presets), KL_TEXT("preset"));
        checkNames(namesOf(description.charts), KL_TEXT("chart"));
        checkNames(namesOf(description.projections), KL_TEXT("projection"));
        if (description.projections.empty()) {
            throw InputError(KL_TEXT("there is no projection. Allowed: one or more"));
        }
        checkParameters(description.parameters);
        checkReferences(description);
    } catch (const InputError& error) {
        throw InputError({KL_TEXT("the description of {}: {}"), inQuotes(description.name), error.message()});
    }
}

}  // namespace kinelab
