#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "core/files/results/json.h"
#include "core/system/output_file.h"

namespace kinelab::cli {
namespace {

void listScenarios(const Invocation& invocation) {
    TextTable table;
    for (const ScenarioPtr& scenario : invocation.catalog.scenarios) {
        table.push_back({scenario->name, scenario->title.english(), scenario->summary.english()});
    }
    writeStandardOutput(invocation.has("--json") ? formatJson(catalogJson(invocation.catalog)) : alignedText(table));
}

}  // namespace

Command listCommand() {
    return {.name = "list",
            .summary = "List the scenarios",
            .arguments = {{"--json", "", "Print JSON"}},
            .examples = {"list", "list --json"},
            .run = listScenarios};
}

}  // namespace kinelab::cli
