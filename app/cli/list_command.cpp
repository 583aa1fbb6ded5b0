#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "core/io/json.h"
#include "core/io/output_file.h"

namespace kinelab::cli {
namespace {

void listScenarios(const Invocation& invocation) {
    TextTable table;
    for (const Scenario& scenario : invocation.catalog.scenarios) {
        table.push_back({scenario.name, scenario.title, scenario.summary});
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
