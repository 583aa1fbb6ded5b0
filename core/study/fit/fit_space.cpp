#include "core/study/fit/fit_space.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/model/bounds.h"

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

Parameter fittableParameter(const Scenario& scenario, std::span<const Measurement> data, std::string_view name) {
    const std::vector<Parameter> fittable = fittableParameters(scenario, data);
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
    const auto& [name, low, high] = unknowns_[axis];
    return std::clamp(spansDecades(unknowns_[axis]) ? std::exp(std::lerp(std::log(low), std::log(high), point[axis]))
                                                    : std::lerp(low, high, point[axis]),
                      low, high);
}

double FitSpace::slopeAt(Eigen::Index axis, const Eigen::VectorXd& point) const {
    const auto& [name, low, high] = unknowns_[axis];
    return spansDecades(unknowns_[axis]) ? valueAt(axis, point) * (std::log(high) - std::log(low)) : high - low;
}

double FitSpace::coordinateOf(Eigen::Index axis, double value) const {
    const auto& [name, low, high] = unknowns_[axis];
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
