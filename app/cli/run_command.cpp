
#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/output_target.h"
#include "app/cli/run_report.h"
#include "app/cli/terminal.h"
#include "app/shared/usage_error.h"
#include "core/files/experiment/as_mechanism.h"
#include "core/files/experiment/experiment_file.h"
#include "core/files/experiment/source.h"
#include "core/files/results/json.h"
#include "core/files/results/run_csv.h"
#include "core/run/recorder.h"

namespace kinelab::cli {
namespace {

class ProgressSink : public Sink {
public:
    explicit ProgressSink(ProgressLine& line) : line_(line) {}

    void begin(const std::shared_ptr<const Model>& model) override { duration_ = model->plan().duration; }
    void checkpoint(const State& state, const RunTotals& /*totals*/) override { line_.show(state.time / duration_); }

private:
    ProgressLine& line_;
    double duration_ = 0;
};

Summary runInto(OutputTarget& csv, const Experiment& experiment, const CsvOptions& options,
                const std::stop_token& stop) {
    ProgressLine line("Running");
    const Plan plan = experiment.build()->plan();
    // A script's standard error stays the same on a slow machine, unless the model itself foresees a long run.
    line.adviseIfLong(standardErrorIsTerminal() ? shortcutOf(plan) : plan.shortcut);
    if (!csv.wanted()) {
        ProgressSink sink(line);
        return simulate(experiment, sink, stop);
    }
    const auto show = [&](double part) {
        if (!csv.isStandardOutput()) {
            line.show(part);
        }
    };
    return writeRunCsv(experiment, options, [&](std::string_view text) { csv.write(text); }, stop, show);
}

Spectra spectraOf(const Experiment& experiment, const std::vector<std::string>& channels, const std::stop_token& stop) {
    Spectra spectra;
    const auto run = channels.empty() ? nullptr : record(experiment, stop, pinBudget);
    for (const std::string& name : channels) {
        spectra.emplace_back(
            name, spectrumOf(sampleChannel(*run, experiment.scenario->channelIndex(name), {0, run->end()}, stop)));
    }
    return spectra;
}

/// --channel and --result are of the mechanism, since its channels have other names.
Document mechanismOf(const Invocation& invocation) {
    const Document source = loadSource(
        invocation.value("SOURCE"), {.preset = invocation.value("--preset"), .assignments = invocation.values("--set")},
        invocation.catalog);
    Document machine = asMechanism(source.experiment, invocation.catalog);
    amend(machine, {invocation.values("--channel"), invocation.values("--result")});
    return machine;
}

void runOnce(const Invocation& invocation) {
    invocation.checkOneStandardOutput();
    invocation.checkDistinctFiles({"SOURCE", "--csv"});
    invocation.checkDistinctFiles({"--csv", "--save"});
    const Document document = invocation.has("--as-mechanism") ? mechanismOf(invocation) : invocation.document();
    const Experiment& experiment = document.experiment;
    const std::vector<std::string> analyzed = invocation.listed("--spectrum");
    for (const std::string& channel : analyzed) {
        experiment.scenario->channelIndex(channel);
    }
    if (invocation.has("--columns") && !invocation.has("--csv")) {
        throw usageError("--columns chooses among a CSV's columns. Allowed: beside --csv");
    }
    const CsvOptions options{.channels = invocation.listed("--columns"),
                             .interval = invocation.quantity("--sample-interval", units::seconds, positive),
                             .decimalComma = invocation.has("--decimal-comma")};
    OutputTarget csv(invocation.value("--csv"));
    OutputTarget save(invocation.value("--save"));
    if (save.wanted()) {
        save.write(formatCheckedDocument(document));
    }

    const Summary summary = runInto(csv, experiment, options, invocation.stop);
    std::optional<AccuracyReport> accuracy;
    if (invocation.has("--check-accuracy")) {
        accuracy = checkAccuracy(experiment, invocation.stop);
    }
    const Spectra spectra = spectraOf(experiment, analyzed, invocation.stop);
    if (invocation.stop.stop_requested()) {
        throw Interrupted();
    }
    csv.commit();
    save.commit();

    if (invocation.has("--json")) {
        Json json = runJson(experiment, summary);
        if (accuracy) {
            json["accuracy"] = accuracyJson(*experiment.scenario, *accuracy);
        }
        for (const auto& [channel, spectrum] : spectra) {
            json["spectrum"][channel] = peaksJson(spectrum);
        }
        writeStandardOutput(invocation.jsonText(std::move(json)));
    } else if (!csv.isStandardOutput() && !save.isStandardOutput()) {
        writeStandardOutput(runText(experiment, summary, accuracy) + spectraText(*experiment.scenario, spectra));
    } else {
        if (accuracy) {
            printNote("accuracy", accuracy->verdict.english());
        }
        std::fputs(spectraText(*experiment.scenario, spectra).c_str(), stderr);
    }
    printWarnings(summary.warnings);
    if (summary.diverged()) {
        throw Failure(summary.message);
    }
}

}  // namespace

Command runCommand() {
    return {.name = "run",
            .summary = "Run one experiment",
            .arguments = withSource({
                {"--json", "", "Print JSON"},
                {"--csv", "FILE|-", "Write every channel against time; - prints the CSV alone"},
                {"--columns", "A,B", "The CSV's channels"},
                {"--sample-interval", "T", "The time between the CSV's rows"},
                {"--decimal-comma", "", "Write the CSV with semicolons and decimal commas"},
                {"--save", "FILE.toml", "Save the experiment"},
                {"--as-mechanism", "", "Run and save the trebuchet or the square as points and parts"},
                {"--spectrum", "CHANNEL", "Find a channel's strongest frequencies; may be repeated"},
                {"--check-accuracy", "", "Estimate each result's error, and how long the motion can be trusted"},
            }),
            .examples = {"run {scenario} --set gravity=1.62 --json",
                         "run {scenario} --csv run.csv --sample-interval 10ms --save experiment.toml",
                         "run {scenario} --result 'fastest (J)=max(energy_kinetic)' --spectrum energy_kinetic",
                         "run experiment.toml --csv - --decimal-comma"},
            .run = runOnce};
}

}  // namespace kinelab::cli
