#include "core/files/results/json.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/files/results/csv_writer.h"

namespace kinelab {

/// JSON stays English in every language. The library finds this function by its name.
static void to_json(Json& json, const Message& message) {  // NOLINT(readability-identifier-naming)
    json = message.english();
}

namespace {

Json valueJson(const Parameter& parameter, const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        const bool whole = parameter.type == ParameterType::integer && std::abs(*number) < 1e15;
        return whole ? Json(static_cast<std::int64_t>(*number)) : numberJson(*number);
    }
    const auto* on = std::get_if<bool>(&value);
    return on != nullptr ? Json(*on) : Json(spell(value));
}

Json settingsJson(const Scenario& scenario, const std::vector<Setting>& settings) {
    Json json = Json::object();
    for (const auto& [name, value] : settings) {
        const auto index = findNamed(scenario.parameters, name);
        json[name] = valueJson(index ? scenario.parameters[*index] : Parameter(), value);
    }
    return json;
}

Json parameterJson(const Parameter& parameter, const Value& defaultValue) {
    static constexpr std::array typeNames{"real", "integer", "boolean", "choice"};
    Json json{{"name", parameter.name},
              {"label", parameter.label},
              {"type", typeNames.at(static_cast<std::size_t>(parameter.type))},
              {"unit", parameter.unit.si},
              {"default", valueJson(parameter, defaultValue)},
              {"allowed", parameter.allowedText()},
              {"group", parameter.group},
              {"help", parameter.help}};
    if (parameter.isNumber()) {
        json["slider_min"] = valueJson(parameter, parameter.slider.low);
        json["slider_max"] = valueJson(parameter, parameter.slider.high);
        json["slider_scale"] = parameter.slider.logarithmic ? "log" : (parameter.slider.cubic ? "cubic" : "linear");
        json["takes_auto"] = parameter.takesAuto;
    } else if (parameter.type == ParameterType::boolean) {
        json["choices"] = {false, true};
    } else {
        json["choices"] = namesOf(parameter.choices);
    }
    return json;
}

template <class Quantity>
Json quantityJson(const Quantity& quantity) {
    return {{"name", quantity.name}, {"label", quantity.label}, {"unit", quantity.unit.si}, {"help", quantity.help}};
}

}  // namespace

Json numberJson(std::optional<double> value) {
    return value && std::isfinite(*value) ? Json(*value) : Json();
}

Json runJson(const Experiment& experiment, const Summary& summary) {
    const Scenario& scenario = *experiment.scenario;
    Json json{{"scenario", scenario.name}};
    const Values values = experiment.resolved();
    for (const std::size_t i : experiment.listedParameters()) {
        json["parameters"][scenario.parameters[i].name] = valueJson(scenario.parameters[i], values[i]);
    }
    for (std::size_t i = 0; i < scenario.parameters.size(); ++i) {
        if (const auto* tie = std::get_if<Formula>(&experiment.values[i])) {
            json["formulas"][scenario.parameters[i].name] = tie->text();
        }
    }
    json["resolved"] = settingsJson(scenario, summary.resolved);
    json["outcome"] = summary.outcome;
    if (!summary.message.empty()) {
        json["message"] = summary.message;
    }
    for (std::size_t i = 0; i < scenario.results.size(); ++i) {
        json["results"][scenario.results[i].name] = numberJson(summary.results[i]);
    }
    json["final"]["time"] = tidyTime(summary.endTime);
    for (const std::size_t channel : scenario.writtenChannels(experiment.partCount())) {
        json["final"][scenario.channels[channel].name] = numberJson(summary.final[channel]);
    }
    json["events"] = Json::array();
    for (const Event& event : summary.events) {
        json["events"].push_back({{"name", event.name}, {"time", tidyTime(event.time)}});
    }
    json["warnings"] = Json::array();
    addWarnings(json, summary.warnings);
    return json;
}

void addWarnings(Json& run, const std::vector<Warning>& warnings) {
    for (const Warning& warning : warnings) {
        run["warnings"].push_back({{"code", warning.code}, {"message", warning.message}});
    }
}

Json optimumJson(const Optimum& optimum) {
    const auto neighborJson = [](const Neighbor& neighbor) {
        return Json{{"change", numberJson(neighbor.change)}, {"feasible", neighbor.feasible}};
    };
    Json sensitivities = Json::object();
    for (const auto& [name, step, below, above] : optimum.sensitivities) {
        sensitivities[name] = {{"step", step}, {"below", neighborJson(below)}, {"above", neighborJson(above)}};
    }
    Json json = runJson(optimum.experiment, optimum.summary);
    addWarnings(json, optimum.warnings);
    json["search"] = {{"runs", optimum.runs}, {"converged", optimum.converged}, {"sensitivities", sensitivities}};
    if (const auto& robustness = optimum.robustness) {
        for (const auto& [key, record] : {std::pair("robust", &robustness->robust), {"plain", &robustness->plain}}) {
            json["search"][key] = {{"parameters", settingsJson(*optimum.experiment.scenario, record->settings)},
                                   {"nominal", numberJson(record->nominal)},
                                   {"mean", numberJson(record->mean)},
                                   {"yield", record->yield}};
        }
        json["scatter"] = scatterJson(robustness->scatter);
    }
    return json;
}

Json scatterJson(const Tally& tally) {
    Json json{{"runs", tally.runs()},
              {"outcomes", Json::object()},
              {"warned", tally.warned()},
              {"warnings", Json::object()},
              {"clean", Json::object()}};
    for (const auto& [name, count] : tally.outcomes()) {
        json["outcomes"][name] = count.runs;
        json["clean"][name] = tally.clean(name);
    }
    for (const auto& [code, count] : tally.warnings()) {
        json["warnings"][code] = count.runs;
    }
    for (std::size_t i = 0; const Result& result : tally.scatter().nominal().scenario->results) {
        const Statistics found = tally.statistics(i++);
        Json& own = json["results"][result.name] = {
            {"count", found.count},       {"mean", numberJson(found.mean)}, {"std", numberJson(found.deviation)},
            {"p5", numberJson(found.p5)}, {"p50", numberJson(found.p50)},   {"p95", numberJson(found.p95)}};
        for (std::size_t k = 0; const Tolerance& tolerance : tally.scatter().settings().tolerances) {
            own["shares"][tolerance.name] = numberJson(found.shares[k++]);
        }
    }
    return json;
}

Json peaksJson(const Spectrum& spectrum) {
    Json json = Json::array();
    for (const auto& [frequency, amplitude] : spectrum.peaks) {
        json.push_back({{"frequency", frequency}, {"amplitude", amplitude}});
    }
    return json;
}

Json accuracyJson(const Scenario& scenario, const AccuracyReport& report) {
    Json json{{"trusted", report.trusted},
              {"trusted_until", tidyTime(report.trustedUntil)},
              {"chaotic_from", numberJson(tidyTime(report.chaoticFrom.value_or(missing)))},
              {"verdict", report.verdict}};
    for (std::size_t i = 0; i < scenario.results.size(); ++i) {
        json["results"][scenario.results[i].name] = numberJson(report.resultErrors[i]);
    }
    return json;
}

Json fitJson(const Fit& fit) {
    Json json = runJson(fit.experiment, fit.summary);
    addWarnings(json, fit.warnings);
    Json& own = json["fit"];
    for (const Estimate& estimate : fit.estimates) {
        own["estimates"][estimate.name] = {{"value", estimate.value},
                                           {"standard_error", numberJson(estimate.standardError)}};
    }
    for (std::size_t i = 0; i < fit.compared.size(); ++i) {
        own["rms"][fit.compared[i].field.name] = numberJson(fit.residuals[i].rms);
    }
    own["fixed"] = Json::object();
    for (const FixedValue& fixed : fit.fixed) {
        own["fixed"][fixed.name] = fixed.value;
    }
    if (fit.chiSquared) {
        own["chi_squared"] = numberJson(fit.chiSquared);
        own["degrees_of_freedom"] = fit.degreesOfFreedom;
    }
    own["points"] = fit.points;
    own["converged"] = fit.converged;
    return json;
}

Json catalogJson(const Catalog& catalog) {
    Json json = Json::array();
    for (const ScenarioPtr& scenario : catalog.scenarios) {
        json.push_back({{"name", scenario->name}, {"title", scenario->title}});
    }
    return json;
}

Json scenarioJson(const Experiment& defaults) {
    const Scenario& scenario = *defaults.scenario;
    Json json{{"name", scenario.name}, {"title", scenario.title}, {"summary", scenario.summary}};

    for (const std::size_t index : defaults.listedParameters()) {
        json["parameters"].push_back(parameterJson(scenario.parameters[index], defaults.values[index]));
    }
    for (const std::size_t channel : scenario.writtenChannels(defaults.partCount())) {
        json["channels"].push_back(quantityJson(scenario.channels[channel]));
    }
    for (const Result& result : scenario.results) {
        json["results"].push_back(quantityJson(result));
    }
    for (const Preset& preset : scenario.presets) {
        json["presets"].push_back({{"name", preset.name},
                                   {"title", preset.title},
                                   {"help", preset.lookFor},
                                   {"parameters", settingsJson(scenario, preset.settings)}});
    }
    return json;
}

std::string formatJson(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace kinelab
