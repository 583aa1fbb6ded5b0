#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/data_options.h"
#include "app/cli/output_target.h"
#include "app/cli/run_report.h"
#include "app/cli/terminal.h"
#include "app/cli/text_table.h"
#include "app/shared/usage_error.h"
#include "core/base/text.h"
#include "core/files/experiment/experiment_file.h"
#include "core/files/results/json.h"
#include "core/model/bounds.h"
#include "core/run/job_limit.h"
#include "core/study/fit/fit.h"

namespace kinelab::cli {
namespace {

std::vector<Unknown> unknownsOf(const Invocation& invocation, const Document& document) {
    constexpr std::string_view form = "NAME=LOW:HIGH";
    std::vector<Unknown> unknowns;
    for (const std::string& text : invocation.values("--vary")) {
        if (text.find('=') == std::string::npos) {
            const Scenario& scenario = *document.experiment.scenario;
            unknowns.push_back(suggestedUnknown(fittableParameter(scenario, document.data, text), document.experiment));
            continue;
        }
        const auto [name, bounds] = splitAt('=', text, "--vary", form);
        const auto [low, high] = splitAt(':', bounds, "--vary " + name, form);
        if (high.find(':') != std::string::npos) {
            throw usageError(fmt::format("--vary {} has more than two bounds. Allowed: {}", name, form));
        }
        const Parameter parameter = fittableParameter(*document.experiment.scenario, document.data, name);
        unknowns.push_back({name, parseRangeEnd(low, parameter), parseRangeEnd(high, parameter)});
    }
    return unknowns;
}

std::string fitText(const Fit& fit) {
    const Scenario& scenario = *fit.experiment.scenario;
    TextTable estimates;
    for (const auto& [name, unit, value, error] : fit.estimates) {
        estimates.push_back({name, error ? formatWithError(value, *error, unit)
                                         : formatQuantity(value, unit, UnitSystem::metric, 6) + ", not determined"});
    }
    TextTable residuals;
    for (std::size_t i = 0; i < fit.compared.size(); ++i) {
        const auto& rms = fit.residuals[i].rms;
        residuals.push_back({fit.compared[i].field.name,
                             rms ? formatQuantity(*rms, fit.compared[i].unit, UnitSystem::metric, 3) : "none"});
    }
    std::string text =
        fmt::format("{}: fitted to {} points\n\nEstimates, with standard errors\n{}\nResiduals (rms)\n{}",
                    scenario.name, fit.points, alignedText(estimates, 2), alignedText(residuals, 2));
    if (fit.chiSquared) {
        text += fmt::format("\nChi squared is {}, with {} degrees of freedom\n", shortNumber(*fit.chiSquared),
                            fit.degreesOfFreedom);
    }
    for (const bool decisive : {true, false}) {
        TextTable fixed;
        for (const FixedValue& value : fit.fixed) {
            if (value.decisive == decisive) {
                fixed.push_back({value.name, formatQuantity(value.value, value.unit, UnitSystem::metric, 6)});
            }
        }
        if (!fixed.empty()) {
            text += (decisive ? "\nThe estimates assume\n" : "\nThe start and the offsets also assume\n") +
                    alignedText(fixed, 2);
        }
    }
    return text;
}

Fit fitWithProgress(const Invocation& invocation, const Document& document, const std::vector<Unknown>& unknowns,
                    bool ofTrials) {
    ProgressLine line("Fitting");
    const auto show = [&](double part) { line.show(part); };
    if (ofTrials) {
        return fitTrials(document.experiment, document.trials, unknowns, invocation.stop, show);
    }
    return (invocation.has("--align") ? fitAligned : fit)(document.experiment, document.data, unknowns, invocation.stop,
                                                          show);
}

void fitData(const Invocation& invocation) {
    invocation.checkOneStandardOutput();
    const JobLimit limit(invocation.jobs());
    invocation.checkDistinctFiles({"--data", "--save"});
    Document document = invocation.document();
    if (invocation.has("--given")) {
        document.trials = loadTrials(invocation, *document.experiment.scenario);
    } else {
        document.data = loadData(invocation, document);
    }
    const bool ofTrials = invocation.has("--given") || (document.data.empty() && !document.trials.empty());
    const std::vector<Unknown> unknowns = unknownsOf(invocation, document);
    OutputTarget save(invocation.value("--save"));
    if (save.wanted()) {
        formatCheckedDocument(document);  // Data too large to save is found before the work.
    }

    const Fit result = fitWithProgress(invocation, document, unknowns, ofTrials);
    if (save.wanted()) {
        document.experiment = result.experiment;
        document.data = ofTrials ? document.data : result.data;
        document.report.estimates = fittedValuesOf(result);
        save.write(formatCheckedDocument(document));
        save.commit();
    }
    if (!save.isStandardOutput()) {
        writeStandardOutput(invocation.has("--json") ? invocation.jsonText(fitJson(result)) : fitText(result));
    }
    printWarnings(result.summary.warnings);
    printWarnings(result.warnings);
    if (result.summary.diverged()) {
        throw Failure(result.summary.message);
    }
}

}  // namespace

Command fitCommand() {
    std::vector<Argument> arguments = withSource(dataArguments());
    arguments.insert(
        arguments.end(),
        {{"--vary", "NAME[=LOW:HIGH]", "Fit a parameter, data.time_shift or data.CHANNEL.offset; may be repeated"},
         {"--align", "", "The recording has its own origin and clock, and starts in mid-motion"},
         {"--jobs", "N", "The most runs at once; by default, one a core"},
         {"--json", "", "Print JSON"},
         {"--save", "FILE.toml", "Save the fitted experiment, with its data"}});
    return {
        .name = "fit",
        .summary = "Fit parameters to measurements, with standard errors",
        .arguments = arguments,
        .examples = {"fit experiment.toml --data track.csv --match y=Position --vary gravity=5:15 --save fitted.toml",
                     "fit fitted.toml --window 0:3 --vary gravity=5:15 --vary data.y.offset=-2cm:2cm --json"},
        .run = fitData};
}

}  // namespace kinelab::cli
