#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/output_target.h"
#include "app/cli/run_report.h"
#include "app/cli/terminal.h"
#include "app/cli/text_table.h"
#include "app/shared/usage_error.h"
#include "core/files/experiment/experiment_file.h"
#include "core/files/results/json.h"
#include "core/study/search/optimize.h"

namespace kinelab::cli {
namespace {

Search searchAskedFor(const Invocation& invocation, const Scenario& scenario) {
    if (const std::size_t goals = invocation.values("--maximize").size() + invocation.values("--minimize").size();
        goals != 1) {
        throw usageError(
            fmt::format("the search has {} goals. Allowed: one, as --maximize RESULT or --minimize RESULT", goals));
    }
    const bool maximize = invocation.has("--maximize");
    Search search{.result = invocation.value(maximize ? "--maximize" : "--minimize"),
                  .maximize = maximize,
                  .allowWarnings = invocation.has("--allow-warnings")};
    for (const std::string& text : invocation.values("--vary")) {
        search.ranges.push_back(SearchRange::parse(text, scenario));
    }
    for (const std::string& text : invocation.values("--require")) {
        search.requirements.push_back(Requirement::parse(text, scenario));
    }
    search.check(scenario);
    return search;
}

std::string optimumText(const Search& search, const Optimum& optimum) {
    const Scenario& scenario = *optimum.experiment.scenario;
    const Unit& unit = scenario.results[scenario.resultIndex(search.result)].unit;
    const auto shown = [&](const Neighbor& neighbor) -> std::string {
        if (!neighbor.change) {
            return "none";
        }
        return fmt::format("{}{}{}", *neighbor.change > 0 ? "+" : "",
                           formatQuantity(*neighbor.change, unit, UnitSystem::metric, 2),
                           neighbor.feasible ? "" : " (not allowed)");
    };
    TextTable table{{"parameter", "best", "step", search.result + " a step below", "a step above"}};
    for (const auto& [name, step, below, above] : optimum.sensitivities) {
        const Parameter& parameter = scenario.parameters[scenario.parameterIndex(name)];
        table.push_back({name, parameter.format(optimum.experiment.get(name), UnitSystem::metric, 6),
                         parameter.format(step), shown(below), shown(above)});
    }
    return fmt::format("The {} {} of {} runs\n{}\n{}", search.maximize ? "greatest" : "least", search.result,
                       optimum.runs, alignedText(table, 2), runText(optimum.experiment, optimum.summary));
}

Optimum optimizeWithProgress(const Experiment& experiment, const Search& search, const std::stop_token& stop) {
    ProgressLine line("Searching");
    return optimize(experiment, search, stop, [&](const SearchProgress& progress) { line.show(progress.part); });
}

void findOptimum(const Invocation& invocation) {
    invocation.checkOneStandardOutput();
    Document document = invocation.documentToVary();
    const Search search = searchAskedFor(invocation, *document.experiment.scenario);
    OutputTarget save(invocation.value("--save"));

    const Optimum optimum = optimizeWithProgress(document.experiment, search, invocation.stop);
    if (save.wanted()) {
        document.experiment = optimum.experiment;
        save.write(formatCheckedDocument(document));
        save.commit();
    }
    if (!save.isStandardOutput()) {
        writeStandardOutput(invocation.has("--json") ? invocation.jsonText(optimumJson(optimum))
                                                     : optimumText(search, optimum));
    }
    printWarnings(optimum.summary.warnings);
    printWarnings(optimum.warnings);
}

}  // namespace

Command optimizeCommand() {
    return {
        .name = "optimize",
        .summary = "Find the values that give the best result",
        .arguments = withSource({
            {"--maximize", "RESULT", "The result to make greatest"},
            {"--minimize", "RESULT", "The result to make least"},
            {"--vary", "NAME=LOW:HIGH", "A parameter to choose, and its bounds; may be repeated"},
            {"--require", "LIMIT", "'RESULT<=VALUE' or 'RESULT>=VALUE'; may be repeated"},
            {"--allow-warnings", "", "Let a run with warnings be the answer"},
            {"--json", "", "Print JSON"},
            {"--save", "FILE.toml", "Save the best experiment"},
        }),
        .examples =
            {"optimize experiment.toml --maximize RESULT --vary NAME=0.2:0.8 --save best.toml",
             "optimize {scenario} --minimize energy_error --vary gravity=1:10 --require 'energy_error<=0.01' --json"},
        .run = findOptimum};
}

}  // namespace kinelab::cli
