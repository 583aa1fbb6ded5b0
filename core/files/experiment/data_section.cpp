// [[data]] and [trials]: the matched columns themselves, so that an experiment file needs no other file.

#include <cmath>

#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"

namespace kinelab {
namespace {

Measurement readMeasurement(const TomlNode& table, const Scenario& scenario) {
    table.allowOnly({"channel", "column", "unit", "scale", "offset", "time_shift", "window_from", "window_to", "times",
                     "values", "sigma", "sigmas"});

    const auto read = [&](std::string_view key, const Unit& unit, double& value) {
        if (const auto node = table.find(key)) {
            value = node->quantity(unit);
        }
    };
    const TomlNode channel = table.required("channel");
    const std::size_t index = channel.located([&] { return scenario.channelIndex(channel.text()); });
    Measurement measurement{.channel = channel.text(),
                            .column = table.textOf("column"),
                            .times = table.required("times").numbers(),
                            .values = table.required("values").numbers(),
                            .unit = table.textOf("unit")};
    read("scale", units::none, measurement.scale);
    read("offset", scenario.channels[index].unit, measurement.offset);
    read("time_shift", units::seconds, measurement.timeShift);
    read("window_from", units::seconds, measurement.windowFrom);
    read("window_to", units::seconds, measurement.windowTo);
    read("sigma", scenario.channels[index].unit, measurement.sigma);
    if (const auto sigmas = table.find("sigmas")) {
        measurement.sigmas = sigmas->numbers();
    }
    table.located([&] { measurement.check(scenario); });
    return measurement;
}

void readData(const TomlNode& list, Document& document) {
    for (const TomlNode& table : list.items()) {
        document.data.push_back(readMeasurement(table, *document.experiment.scenario));
    }
}

std::string writeData(const Document& document) {
    const auto limit = [](std::string_view key, double time) {
        return std::isinf(time) ? "" : tomlLine(key, tomlNumber(time), "s");
    };
    std::string text;
    for (const Measurement& data : document.data) {
        text += "\n[[data]]\n" + tomlLine("channel", tomlText(data.channel)) +
                tomlLine("column", tomlText(data.column)) + tomlLine("unit", tomlText(data.unit)) +
                tomlLine("scale", tomlNumber(data.scale)) + tomlLine("offset", tomlNumber(data.offset)) +
                tomlLine("time_shift", tomlNumber(data.timeShift), "s") + limit("window_from", data.windowFrom) +
                limit("window_to", data.windowTo) + tomlLine("times", tomlNumbers(data.times)) +
                tomlLine("values", tomlNumbers(data.values));
        text += data.sigma != 0 ? tomlLine("sigma", tomlNumber(data.sigma)) : "";
        text += data.sigmas.empty() ? "" : tomlLine("sigmas", tomlNumbers(data.sigmas));
    }
    return text;
}

constexpr std::array trialParts{std::pair("given", &Trials::given), std::pair("measured", &Trials::measured),
                                std::pair("sigmas", &Trials::sigmas)};

void readTrials(const TomlNode& table, Document& document) {
    table.allowOnly({"given", "measured", "sigmas"});
    for (const auto& [key, part] : trialParts) {
        const auto columns = table.find(key);
        for (const TomlNode& column : columns ? columns->dottedEntries() : std::vector<TomlNode>()) {
            (document.trials.*part).push_back({column.key(), column.numbers()});
        }
    }
    document.trials.check(*document.experiment.scenario);
}

std::string writeTrials(const Document& document) {
    std::string text = document.trials.empty() ? "" : "\n[trials]\n";
    for (const auto& [key, part] : trialParts) {
        for (const TrialColumn& column : document.trials.*part) {
            text += key + ("." + tomlLine(column.name, tomlNumbers(column.values)));
        }
    }
    return text;
}

}  // namespace

const FileSection dataSection{"data", readData, writeData, [](const Document& document) {
                                  return std::ranges::any_of(document.data, &Measurement::hasSigma);
                              }};

const FileSection trialsSection{"trials", readTrials, writeTrials,
                                [](const Document& document) { return !document.trials.empty(); }};

}  // namespace kinelab
