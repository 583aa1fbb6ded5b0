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

/// A goal on the command line asks a new question, which takes only the file's bounds. Otherwise the file's search is
/// amended.
Search searchAskedFor(const Invocation& invocation, const Document& document) {
    const Scenario& scenario = *document.experiment.scenario;
    const std::size_t goals = invocation.values("--maximize").size() + invocation.values("--minimize").size();
    Search search = document.search;
    if (goals > 1 || (goals == 0 && !invocation.has("--target") && search.ranges.empty())) {
        throw usageError(
            fmt::format("the search has {} goals. Allowed: one, as --maximize RESULT or --minimize RESULT; or --target "
                        "RESULT=VALUE",
                        goals));
    }
    if (goals > 0 || invocation.has("--target")) {
        const bool minimize = invocation.has("--minimize");
        search = {.result = invocation.value(minimize ? "--minimize" : "--maximize"),
                  .maximize = !minimize,
                  .ranges = search.ranges};
    }
    const auto replace = [&]<class Item>(const std::string& flag, std::vector<Item>& items) {
        items.resize(invocation.has(flag) ? 0 : items.size());
        std::ranges::transform(invocation.values(flag), std::back_inserter(items),
                               [&](const std::string& text) { return Item::parse(text, scenario); });
    };
    replace("--vary", search.ranges);
    replace("--require", search.requirements);
    replace("--target", search.targets);
    search.allowWarnings = search.allowWarnings || invocation.has("--allow-warnings");
    search.builds = invocation.builds(search.builds, scenario);
    search.check(scenario);
    return search;
}

std::string robustnessText(const Search& search, const Robustness& robustness, const Scenario& scenario) {
    const auto& [scatter, robust, plain] = robustness;
    const Unit& unit = scenario.results[scenario.resultIndex(search.goal())].unit;
    const auto shown = [](double value, const Unit& as) {
        return std::isnan(value) ? "none" : formatQuantity(value, as);
    };
    TextTable table{{"", "robust", "plain optimum"},
                    {"builds that work", shown(robust.yield, units::fraction), shown(plain.yield, units::fraction)},
                    {search.goal() + " as drawn", shown(robust.nominal, unit), shown(plain.nominal, unit)},
                    {"their mean " + search.goal(), shown(robust.mean, unit), shown(plain.mean, unit)}};
    for (std::size_t i = 0; const auto& [name, value] : robust.settings) {
        const Parameter& parameter = scenario.parameters[scenario.parameterIndex(name)];
        table.push_back({name, parameter.format(value), parameter.format(plain.settings[i++].value)});
    }
    return fmt::format("Across the tolerances, in {} builds; the safety costs {}\n{}\n", scatter.runs(),
                       shown(std::abs(plain.nominal - robust.nominal), unit), alignedText(table, 2));
}

std::string optimumText(const Search& search, const Optimum& optimum) {
    const Scenario& scenario = *optimum.experiment.scenario;
    const Unit& unit = scenario.results[scenario.resultIndex(search.goal())].unit;
    const auto shown = [&](const Neighbor& neighbor) -> std::string {
        if (!neighbor.change) {
            return "none";
        }
        return fmt::format("{}{}{}", *neighbor.change > 0 ? "+" : "",
                           formatQuantity(*neighbor.change, unit, UnitSystem::metric, 2),
                           neighbor.feasible ? "" : " (not allowed)");
    };
    TextTable table{{"parameter", "best", "step", search.goal() + " a step below", "a step above"}};
    for (const auto& [name, step, below, above] : optimum.sensitivities) {
        const Parameter& parameter = scenario.parameters[scenario.parameterIndex(name)];
        table.push_back({name, parameter.format(optimum.experiment.get(name), UnitSystem::metric, 6),
                         parameter.format(step), shown(below), shown(above)});
    }
    const std::string found = search.result.empty()
                                  ? "The target, after"
                                  : fmt::format("The {} {} of", search.maximize ? "greatest" : "least", search.result);
    return fmt::format("{} {} runs\n{}\n{}{}", found, optimum.runs, alignedText(table, 2),
                       optimum.robustness ? robustnessText(search, *optimum.robustness, scenario) : "",
                       runText(optimum.experiment, optimum.summary));
}

Optimum optimizeWithProgress(const Experiment& experiment, const Search& search, const Invocation& invocation) {
    ProgressLine line("Searching");
    return optimize(
        experiment, search, invocation.stop, [&](const SearchProgress& progress) { line.show(progress.part); },
        invocation.jobs());
}

void findOptimum(const Invocation& invocation) {
    invocation.checkOneStandardOutput();
    Document document = invocation.documentToVary();
    const Search search = searchAskedFor(invocation, document);
    OutputTarget save(invocation.value("--save"));

    const Optimum optimum = optimizeWithProgress(document.experiment, search, invocation);
    if (save.wanted()) {
        document.experiment = optimum.experiment;
        document.search = search;
        document.scatter = search.isRobust() ? search.builds : document.scatter;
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
            {"--target", "RESULT=VALUE", "A value that a result is to have; may be repeated"},
            {"--vary", "NAME=LOW:HIGH", "A parameter to choose, and its bounds; may be repeated"},
            {"--require", "LIMIT", "'A<=B' or 'A>=B', of numbers, results, parameters or formulas; may be repeated"},
            {"--spread", "NAME=WIDTH[:normal]", "A tolerance that 95% of the builds must stand; may be repeated"},
            {"--runs", "N", "How many builds check that; 1,000 by default"},
            {"--seed", "N", "Another number gives other builds"},
            {"--jobs", "N", "The most runs at once; by default, one a core"},
            {"--allow-warnings", "", "Let a run with warnings be the answer"},
            {"--json", "", "Print JSON"},
            {"--save", "FILE.toml", "Save the best experiment, with the search"},
        }),
        .examples =
            {"optimize experiment.toml --maximize RESULT --vary NAME=0.2:0.8 --save best.toml",
             "optimize {scenario} --minimize energy_error --vary gravity=1:10 --require 'energy_error<=0.01' --json"},
        .run = findOptimum};
}

}  // namespace kinelab::cli
