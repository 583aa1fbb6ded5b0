#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "app/shared/usage_error.h"
#include "core/base/text.h"
#include "core/files/experiment/source.h"
#include "core/files/results/json.h"
#include "core/system/output_file.h"

namespace kinelab::cli {
namespace {

/// As `--set` takes it.
std::string typedValue(const Parameter& parameter, const Value& value) {
    return std::holds_alternative<double>(value) ? parameter.format(value, UnitSystem::metric, 6) : spell(value);
}

TextTable parameterTable(const Experiment& defaults) {
    TextTable table{{"Parameter", "Default", "Allowed", "Meaning"}};
    for (const Parameter& parameter : defaults.scenario->parameters) {
        if (parameter.part > 1) {
            continue;
        }
        table.push_back({parameter.name, typedValue(parameter, defaults.get(parameter.name)),
                         parameter.allowedText().english(), parameter.help.english()});
    }
    return table;
}

template <class Quantity>
std::vector<std::string> quantityRow(const Quantity& quantity) {
    return {quantity.name, std::string(quantity.unit.si),
            (quantity.help.empty() ? quantity.label : quantity.help).english()};
}

TextTable channelTable(const Scenario& scenario) {
    TextTable table{{"Channel", "Unit", "Meaning"}};
    for (const std::size_t channel : scenario.publicChannels(1)) {
        table.push_back(quantityRow(scenario.channels[channel]));
    }
    return table;
}

TextTable resultTable(const Scenario& scenario) {
    TextTable table{{"Result", "Unit", "Meaning"}};
    for (const Result& result : scenario.results) {
        table.push_back(quantityRow(result));
    }
    return table;
}

TextTable presetTable(const Scenario& scenario, bool withSettings) {
    TextTable table{{"Preset", "Title", "Look for"}};
    if (withSettings) {
        table.front().emplace_back("Settings");
    }
    for (const Preset& preset : scenario.presets) {
        table.push_back({preset.name, preset.title.english(), preset.lookFor.english()});
        if (withSettings) {
            std::vector<std::string> settings;
            for (const auto& [name, value] : preset.settings) {
                const Parameter& parameter = scenario.parameters[scenario.parameterIndex(name)];
                settings.push_back(fmt::format("`{}` {}", name, typedValue(parameter, value)));
            }
            table.back().push_back(settings.empty() ? "the defaults" : joined(settings));
        }
    }
    return table;
}

void describeScenario(const Invocation& invocation) {
    const Amendments additions{invocation.values("--channel"), invocation.values("--result")};
    const Experiment loaded = loadSource(invocation.value("SOURCE"), additions, invocation.catalog).experiment;
    const Scenario& scenario = *loaded.scenario;
    // What a machine's file sets is what a run of it has by default.
    const Experiment defaults = scenario.shaper() != nullptr ? loaded : Experiment(scenario);
    const bool markdown = invocation.has("--markdown");
    if (invocation.has("--json")) {
        if (markdown) {
            throw usageError("--json and --markdown were both given. Allowed: one of them");
        }
        writeStandardOutput(formatJson(scenarioJson(defaults)));
        return;
    }
    std::vector<std::string> parts;
    if (!markdown) {
        parts.push_back(fmt::format("{}. {}\n", scenario.title.english(), scenario.summary.english()));
    }
    for (TextTable table :
         {parameterTable(defaults), channelTable(scenario), resultTable(scenario), presetTable(scenario, markdown)}) {
        if (markdown) {
            for (auto& row : std::span(table).subspan(1)) {
                row.front() = fmt::format("`{}`", row.front());
            }
        }
        parts.push_back(markdown ? fmt::format("### {}s\n\n{}", table[0][0], markdownText(table)) : alignedText(table));
    }
    writeStandardOutput(joined(parts, "\n"));
}

}  // namespace

Command describeCommand() {
    return {.name = "describe",
            .summary = "Show a scenario's parameters, channels, results and presets",
            .arguments = {{"SOURCE", "", "A name that list shows, or an experiment file"},
                          {"--channel", "NAME=F", "Add a channel"},
                          {"--result", "NAME=F", "Add a result"},
                          {"--json", "", "Print JSON"},
                          {"--markdown", "", "Print Markdown tables"}},
            .examples = {"describe {scenario}", "describe {scenario} --json"},
            .run = describeScenario};
}

}  // namespace kinelab::cli
