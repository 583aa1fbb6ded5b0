#include "app/cli/parser.h"
#include "app/cli/run_report.h"
#include "app/shared/exit_status.h"
#include "core/base/unit_doubt.h"
#include "core/scenarios/registry.h"
#include "core/system/interruption.h"

int main(int argc, char** argv) {
    using namespace kinelab;
    using namespace kinelab::cli;
    return exitStatusOf("kinelab-cli", [&] {
        const Interruption interruption;
        const std::vector commands{
            listCommand(),    describeCommand(), runCommand(), sweepCommand(),
            scatterCommand(), optimizeCommand(), fitCommand(),
        };
        Invocation invocation{.catalog = builtInScenarios(), .stop = interruption.token()};
        const UnitDoubtListener listener([&](const Message& doubt) {
            invocation.warnings.push_back({"ambiguous_unit", KL_TEXT("ambiguous unit"), doubt});
            printWarnings({invocation.warnings.back()});
        });
        if (const Command* command = parseCommandLine(std::span(argv, argc), commands, invocation)) {
            command->run(invocation);
        }
    });
}
