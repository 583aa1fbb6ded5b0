#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "core/files/experiment/experiment_file.h"
#include "core/files/results/json.h"
#include "core/system/output_file.h"

namespace kinelab::cli {
namespace {

void listScenarios(const Invocation& invocation) {
    TextTable table;
    for (const ScenarioPtr& scenario : invocation.catalog.scenarios) {
        table.push_back({scenario->name, scenario->title.english(), scenario->summary.english()});
    }
    Json listed = catalogJson(invocation.catalog);
    TextTable machines;
    for (const LibraryMachine& machine : invocation.catalog.machines) {
        const ScenarioPtr scenario = documentOf(machine, invocation.catalog).experiment.scenario;
        machines.push_back({machine.name, scenario->title.english(), scenario->summary.english()});
        listed.push_back({{"name", machine.name}, {"title", scenario->title.english()}});
    }
    // Apart, so that the scenarios' lines keep their widths.
    writeStandardOutput(invocation.has("--json") ? formatJson(listed) : alignedText(table) + alignedText(machines));
}

}  // namespace

Command listCommand() {
    return {.name = "list",
            .summary = "List the scenarios, and the library of mechanisms",
            .arguments = {{"--json", "", "Print JSON"}},
            .examples = {"list", "list --json"},
            .run = listScenarios};
}

}  // namespace kinelab::cli
