#include "tests/support/random_settings.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kinelab::test {
namespace {

/// In [0, 1). The standard's distributions differ between libraries, and a seed should not.
double uniform(std::mt19937& random) {
    return static_cast<double>(random()) / 4294967296.0;
}

bool choosesTheSolver(const Parameter& parameter) {
    return parameter.name == "method" || parameter.name == "time_step";
}

/// Of the numbered parts, only the first two are varied.
std::span<const Parameter> variedParameters(const Scenario& scenario) {
    return {scenario.parameters.begin(), std::ranges::upper_bound(scenario.parameters, 2U, {}, &Parameter::part)};
}

Value slidTo(const Parameter& parameter, double travel) {
    if (parameter.type == ParameterType::boolean) {
        return travel >= 0.5;
    }
    if (parameter.type == ParameterType::choice) {
        const std::size_t count = parameter.choices.size();
        return parameter.choices[std::min(static_cast<std::size_t>(travel * static_cast<double>(count)), count - 1)]
            .name;
    }
    const double value = parameter.slider.valueAt(travel);
    return parameter.type == ParameterType::integer ? std::round(value) : value;
}

double typedExtreme(const Parameter& parameter, std::mt19937& random) {
    const Range& allowed = parameter.allowed;
    const double sign = allowed.low < 0 && uniform(random) < 0.3 ? -1 : 1;
    const double kind = uniform(random);
    const double decades = (kind < 0.6 ? 5 : (kind < 0.85 ? 20 : 300)) * (2 * uniform(random) - 1);
    const double value = uniform(random) < 0.15 ? 0 : sign * parameter.slider.high * std::pow(10, decades);
    return std::clamp(parameter.type == ParameterType::integer ? std::round(value) : value, allowed.low, allowed.high);
}

}  // namespace

std::vector<Experiment> sliderEnds(const Scenario& scenario) {
    std::vector<Experiment> experiments;
    for (const Parameter& parameter : variedParameters(scenario)) {
        for (const double end : {0.0, 1.0}) {
            if (!choosesTheSolver(parameter)) {
                experiments.emplace_back(scenario).set(parameter.name, slidTo(parameter, end));
            }
        }
    }
    return experiments;
}

Experiment withinSliders(const Scenario& scenario, std::mt19937& random) {
    Experiment experiment(scenario);
    const double share = std::array{0.15, 0.4, 1.0}.at(random() % 3);
    for (const Parameter& parameter : variedParameters(scenario)) {
        if (uniform(random) < share && !choosesTheSolver(parameter)) {
            experiment.set(parameter.name, slidTo(parameter, std::clamp(1.5 * uniform(random) - 0.25, 0.0, 1.0)));
        }
    }
    return experiment;
}

Experiment withTypedExtremes(const Scenario& scenario, std::mt19937& random) {
    Experiment experiment = uniform(random) < 0.5 ? Experiment(scenario) : withinSliders(scenario, random);
    for (const Parameter& parameter : variedParameters(scenario)) {
        if (choosesTheSolver(parameter) && uniform(random) < 0.3) {
            experiment.set(parameter.name, slidTo(parameter, uniform(random)));
        }
    }
    for (auto left = 1 + random() % 3; left > 0;) {
        const Parameter& parameter = scenario.parameters[random() % variedParameters(scenario).size()];
        if (parameter.isNumber()) {
            if (const double value = typedExtreme(parameter, random); parameter.allowed.contains(value)) {
                experiment.set(parameter.name, value);
                --left;
            }
        }
    }
    return experiment;
}

std::string commandFor(const Experiment& experiment) {
    std::string command = "kinelab-cli run " + experiment.scenario->name;
    for (const Parameter& parameter : experiment.scenario->parameters) {
        if (const Value& value = experiment.get(parameter.name); value != parameter.defaultValue) {
            command += " --set " + parameter.name + "=" + spell(value);
        }
    }
    return command;
}

}  // namespace kinelab::test
