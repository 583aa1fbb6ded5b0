#include "core/study/fit/fit_space.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/model/bounds.h"
#include "core/run/channel_reader.h"

namespace kinelab {
namespace {

bool spansDecades(const Unknown& unknown) {
    return unknown.low > 0 && unknown.high > 10 * unknown.low;
}

}  // namespace

std::string offsetName(const Measurement& measurement) {
    return fmt::format("data.{}.offset", measurement.channel);
}

std::vector<Parameter> fittableParameters(const Scenario& scenario, std::span<const Measurement> data) {
    std::vector<Parameter> parameters;
    std::ranges::copy_if(scenario.parameters, std::back_inserter(parameters), [](const Parameter& parameter) {
        return parameter.type == ParameterType::real && !parameter.isSolverSetting() &&
               parameter.role != ParameterRole::duration;
    });
    const auto addAround = [&](std::string name, Message label, const Unit& unit, double center, double reach) {
        reach = reach > 0 ? roundNumberBelow(reach) : 1;
        parameters.push_back({.name = std::move(name),
                              .label = std::move(label),
                              .unit = unit,
                              .slider = linear(center - reach, center + reach),
                              .group = KL_TEXT("Data"),
                              .defaultValue = center});
    };
    for (const Measurement& measurement : data) {
        const MeasuredPoints points = measuredPoints(measurement, scenario);
        Extent values;
        std::ranges::for_each(points.values, [&](double value) { values.include(value); });
        if (&measurement == &data.front()) {
            addAround(std::string(timeShiftName), KL_TEXT("Time shift"), units::seconds, measurement.timeShift,
                      points.times.empty() ? 0 : (points.times.back() - points.times.front()) / 10);
        }
        const Channel& channel = scenario.channels[scenario.channelIndex(measurement.channel)];
        addAround(offsetName(measurement), {KL_TEXT("{} offset"), fullLabelOf(channel)}, channel.unit,
                  measurement.offset, values.high - values.low);
    }
    return parameters;
}

std::optional<double> presentValue(const Parameter& parameter, const Experiment& experiment) {
    const auto index = findNamed(experiment.scenario->parameters, parameter.name);
    if (!index) {
        return std::get<double>(parameter.defaultValue);
    }
    try {
        const double number = std::holds_alternative<Auto>(experiment.values[*index])
                                  ? parameterNumbers(experiment, *experiment.build())[*index]
                                  : experiment.number(parameter.name).value_or(missing);
        return std::isnan(number) ? std::nullopt : std::optional(number);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The slider's span, widened around a value that lies beyond it. One that spans decades is too much to search well,
/// so it is cut to a factor of ten from the value, though it keeps its zero.
Unknown suggestedUnknown(const Parameter& parameter, const Experiment& experiment) {
    const Slider& slider = parameter.slider;
    Unknown unknown{parameter.name, slider.low, slider.high};
    const auto now = presentValue(parameter, experiment);
    if (now && (*now < slider.low || *now > slider.high)) {
        for (const double wider : {*now / 2, *now, *now * 2}) {
            if (parameter.allowed.contains(wider)) {
                unknown = {parameter.name, std::min(unknown.low, wider), std::max(unknown.high, wider)};
            }
        }
    } else if (now > 0 && (slider.logarithmic || slider.cubic)) {
        unknown.low = slider.low == 0 ? 0 : std::max(slider.low, *now / 10);
        unknown.high = std::min(slider.high, std::max(*now * 10, slider.high / 10));
    }
    return unknown;
}

std::vector<std::string> likelyUnknowns(const Experiment& experiment) {
    std::vector<std::string> names = experiment.scenario->likelyUnknowns;
    for (std::size_t i = 0; i < names.size() && names.size() < 8; ++i) {
        const auto index = findNamed(experiment.scenario->parameters, names[i]);
        const auto* tie = index ? std::get_if<Formula>(&experiment.values[*index]) : nullptr;
        for (const Formula::Use& use : tie != nullptr ? tie->uses() : std::vector<Formula::Use>()) {
            if (findNamed(definitionOf(*experiment.scenario).variables, use.name) &&
                std::ranges::count(names, use.name) == 0) {
                names.push_back(use.name);
                break;
            }
        }
    }
    std::erase_if(names, [&](const std::string& name) {
        return !findNamed(experiment.scenario->parameters, name) ||
               std::holds_alternative<Formula>(experiment.get(name));
    });
    return names;
}

Parameter fittableParameter(const Scenario& scenario, std::span<const Measurement> data, std::string_view name) {
    std::vector<Parameter> fittable = fittableParameters(scenario, data);
    std::erase_if(fittable, [&](const Parameter& parameter) { return parameter.part > 1 && parameter.name != name; });
    if (findNamed(scenario.parameters, name) && !findNamed(fittable, name)) {
        throw InputError({KL_TEXT("{} cannot be fitted: it is not a continuous property of the model. Allowed: {}"),
                          Field{std::string(name)}, joined(namesOf(fittable))});
    }
    return fittable[indexOfNamed(fittable, name, KL_TEXT("parameter to fit"))];
}

FitSpace::FitSpace(const Scenario& scenario, std::span<const Measurement> data, std::span<const Unknown> unknowns) {
    if (unknowns.empty()) {
        throw InputError({KL_TEXT("there is nothing to fit. Allowed: {}"),
                          PerFrontEnd{.commandLine = KL_TEXT("one or more of --vary NAME=LOW:HIGH"),
                                      .window = KL_TEXT("one or more parameters")}});
    }
    for (const Unknown& unknown : unknowns) {
        const Parameter& parameter = parameters_.emplace_back(fittableParameter(scenario, data, unknown.name));
        checkRange(parameter, unknown.low, unknown.high);
        unknowns_.push_back(unknown);
    }
    checkVariedOnce(namesOf(unknowns));
}

std::optional<Eigen::Index> FitSpace::axisOf(std::string_view name) const {
    return findNamed(unknowns_, name);
}

double FitSpace::valueAt(Eigen::Index axis, const Eigen::VectorXd& point) const {
    const auto& [name, low, high, aligning] = unknowns_[axis];
    return std::clamp(spansDecades(unknowns_[axis]) ? std::exp(std::lerp(std::log(low), std::log(high), point[axis]))
                                                    : std::lerp(low, high, point[axis]),
                      low, high);
}

double FitSpace::slopeAt(Eigen::Index axis, const Eigen::VectorXd& point) const {
    const auto& [name, low, high, aligning] = unknowns_[axis];
    return spansDecades(unknowns_[axis]) ? valueAt(axis, point) * (std::log(high) - std::log(low)) : high - low;
}

double FitSpace::coordinateOf(Eigen::Index axis, double value) const {
    const auto& [name, low, high, aligning] = unknowns_[axis];
    value = std::clamp(value, low, high);
    return spansDecades(unknowns_[axis]) ? (std::log(value) - std::log(low)) / (std::log(high) - std::log(low))
                                         : (value - low) / (high - low);
}

Eigen::VectorXd FitSpace::scalesAt(const Eigen::VectorXd& point) const {
    Eigen::VectorXd scales(size());
    for (Eigen::Index axis = 0; axis < size(); ++axis) {
        scales[axis] = std::max(std::abs(valueAt(axis, point)) / slopeAt(axis, point), 0.01);
    }
    return scales;
}

Eigen::VectorXd FitSpace::presentPoint(const Experiment& experiment) const {
    Eigen::VectorXd point(size());
    for (Eigen::Index axis = 0; axis < size(); ++axis) {
        const auto number = presentValue(parameters_[axis], experiment);
        point[axis] = number ? coordinateOf(axis, *number) : 0.5;
    }
    return point;
}

void FitSpace::apply(const Eigen::VectorXd& point, Experiment& experiment) const {
    for (Eigen::Index axis = 0; axis < size(); ++axis) {
        if (const auto index = findNamed(experiment.scenario->parameters, unknowns_[axis].name)) {
            experiment.values[*index] = valueAt(axis, point);
        }
    }
}

double FitSpace::valueOr(std::string_view name, const Eigen::VectorXd& point, double otherwise) const {
    const auto axis = axisOf(name);
    return axis ? valueAt(*axis, point) : otherwise;
}

}  // namespace kinelab
