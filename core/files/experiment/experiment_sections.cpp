// The tables that hold experiments: [parameters], [[inputs]], and [[pins]], which has both again.

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"
#include "core/model/ties.h"

namespace kinelab {
namespace {

void readParameters(const TomlNode& table, Experiment& experiment) {
    for (const TomlNode& entry : table.dottedEntries()) {
        experiment.set(entry.key(), readSetting(entry, *experiment.scenario).value);
    }
}

std::string writeParameters(const Experiment& experiment, std::string_view prefix) {
    std::string text = fmt::format("\n[{}parameters]\n", prefix);
    for (std::size_t i = 0; i < experiment.values.size(); ++i) {
        const Parameter& parameter = experiment.scenario->parameters[i];
        // A variable's own entry has its value, which a second line would override unseen.
        const bool hasOwnEntry =
            prefix.empty() && findNamed(definitionOf(*experiment.scenario).variables, parameter.name);
        if ((hasOwnEntry || parameter.sinceFormat > 1) && experiment.values[i] == parameter.defaultValue) {
            continue;
        }
        text += tomlLine(parameter.name, tomlValue(experiment.values[i]), parameter.unit.si);
    }
    return text;
}

bool hasNewerValues(const Experiment& experiment) {
    for (std::size_t i = 0; i < experiment.values.size(); ++i) {
        const Parameter& parameter = experiment.scenario->parameters[i];
        if (parameter.sinceFormat > 1 && experiment.values[i] != parameter.defaultValue) {
            return true;
        }
    }
    return hasTies(experiment.values);
}

Drag readDrag(const TomlNode& table) {
    table.allowOnly({"kind", "point", "stiffness", "samples"});
    if (const TomlNode kind = table.required("kind"); kind.text() != "drag") {
        kind.refuse(unknownName(KL_TEXT("kind of input"), kind.text(), std::vector<std::string>{"drag"}));
    }
    Drag drag{.point = table.required("point").text(),
              .stiffness = table.required("stiffness").quantity(units::newtonsPerMeter)};
    for (const TomlNode& sample : table.required("samples").items()) {
        const std::vector<double> numbers = sample.numbers();
        if (numbers.size() != 4) {
            sample.refuse({KL_COUNTED("a sample has {} numbers. Allowed: [t, x, y, z]",
                                      "a sample has {} number. Allowed: [t, x, y, z]", numbers.size()),
                           numbers.size()});
        }
        drag.samples.push_back({numbers[0], {numbers[1], numbers[2], numbers[3]}});
    }
    table.located([&] { drag.check(); });
    return drag;
}

void readInputs(const TomlNode& list, Experiment& experiment) {
    for (const TomlNode& table : list.items()) {
        experiment.drags.push_back(readDrag(table));
    }
}

std::string writeInputs(const Experiment& experiment, std::string_view prefix) {
    std::string text;
    for (const Drag& drag : experiment.drags) {
        std::vector<std::string> samples;
        samples.reserve(drag.samples.size());
        for (const auto& [time, target] : drag.samples) {
            samples.push_back(tomlNumbers(std::array{time, target[0], target[1], target[2]}));
        }
        text += fmt::format("\n[[{}inputs]]\n", prefix) + tomlLine("kind", tomlText("drag")) +
                tomlLine("point", tomlText(drag.point)) + tomlLine("stiffness", tomlNumber(drag.stiffness), "N/m") +
                tomlLine("samples", tomlList(samples), "[t, x, y, z], in s and m");
    }
    return text;
}

void readPins(const TomlNode& list, Document& document) {
    for (const TomlNode& table : list.items()) {
        if (document.pins.size() == maxPins) {
            table.refuse({KL_TEXT("there are too many pins. Allowed: up to {}"), maxPins});
        }
        table.allowOnly({"name", "parameters", "inputs"});
        Experiment& pin = document.pins.emplace_back(Experiment(*document.experiment.scenario), table.textOf("name"));
        if (const auto parameters = table.find("parameters")) {
            readParameters(*parameters, pin);
        }
        if (const auto inputs = table.find("inputs")) {
            readInputs(*inputs, pin);
        }
        if (pin.scenario->shaper() == nullptr) {  // A machine's pins outlast edits that they do not suit.
            checkCombination(table, pin);
        }
    }
}

std::string writePins(const Document& document) {
    std::string text;
    for (const Pin& pin : document.pins) {
        text +=
            "\n[[pins]]\n" + tomlTextLine("name", pin.name) + writeParameters(pin, "pins.") + writeInputs(pin, "pins.");
    }
    return text;
}

}  // namespace

const FileSection parametersSection{
    "parameters", [](const TomlNode& node, Document& document) { readParameters(node, document.experiment); },
    [](const Document& document) { return writeParameters(document.experiment, ""); },
    [](const Document& document) { return hasNewerValues(document.experiment); }};

const FileSection inputsSection{"inputs",
                                [](const TomlNode& node, Document& document) { readInputs(node, document.experiment); },
                                [](const Document& document) { return writeInputs(document.experiment, ""); }};

const FileSection pinsSection{"pins", readPins, writePins, [](const Document& document) {
                                  return std::ranges::any_of(document.pins, [](const Pin& pin) {
                                      return !pin.name.empty() || hasNewerValues(pin);
                                  });
                              }};

Setting readSetting(const TomlNode& entry, const Scenario& scenario) {
    const Parameter& parameter =
        scenario.parameters[entry.located([&] { return scenario.parameterIndex(entry.key()); })];
    const auto value = entry.scalar();
    if (!value || !std::holds_alternative<std::string>(*value)) {
        return {parameter.name, entry.valueOf(parameter)};
    }
    return {parameter.name,
            entry.located([&] { return parseValueOrTie(parameter, entry.text(), scenario.parameters); })};
}

void checkCombination(const TomlNode& owner, const Experiment& experiment) {
    try {
        experiment.build();
    } catch (const InputError& error) {
        if (const auto piece = findPiece(owner, error)) {
            piece->refuse(error);
        }
        const auto parameters = owner.find("parameters");
        for (const std::string& field : error.fields()) {
            for (const TomlNode& entry : parameters ? parameters->dottedEntries() : std::vector<TomlNode>()) {
                if (entry.key() == field) {
                    entry.refuse(error);
                }
            }
        }
        const auto inputs = error.fields().empty() ? owner.find("inputs") : std::nullopt;
        inputs.value_or(parameters.value_or(owner)).refuse(error);
    }
}

}  // namespace kinelab
