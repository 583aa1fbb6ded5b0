#include "app/cli/command.h"
#include "app/cli/output_target.h"
#include "app/cli/run_report.h"
#include "app/cli/terminal.h"
#include "core/files/experiment/experiment_file.h"
#include "core/files/results/sweep_csv.h"

namespace kinelab::cli {
namespace {

void scatterBuilds(const Invocation& invocation) {
    invocation.checkOneStandardOutput();
    invocation.checkDistinctFiles({"SOURCE", "--csv"});
    invocation.checkDistinctFiles({"--csv", "--save"});
    Document document = invocation.document();
    document.scatter = invocation.builds(document.scatter, *document.experiment.scenario);
    Tally tally(Scatter(document.experiment, document.scatter));
    const Scatter& scatter = tally.scatter();
    const Invocation::Shard shard = invocation.shard();
    const ScatterOptions options{.jobs = invocation.jobs(), .first = shard.first, .step = shard.count};

    OutputTarget target(invocation.value("--csv"));
    OutputTarget save(invocation.value("--save"));
    const SweepCsv csv(scatter, invocation.has("--decimal-comma"));
    if (target.wanted()) {
        target.write(csv.header());
    }
    if (save.wanted()) {
        save.write(formatCheckedDocument(document));
    }
    {
        ProgressLine line("Scattering");
        const auto take = [&](const ScatterRun& run) {
            tally.add(run);
            if (target.wanted()) {
                target.write(csv.row(scatter.experimentOf(run.run), run));
            }
            if (!target.isStandardOutput()) {
                line.show(static_cast<double>(run.run + 1) / static_cast<double>(scatter.size()));
            }
        };
        runScatter(scatter, options, take, invocation.stop);
    }
    const Summary nominal = simulate(document.experiment, invocation.stop);
    if (nominal.stopped) {
        throw Interrupted();
    }
    target.commit();
    save.commit();
    if (invocation.has("--json")) {
        Json json = runJson(document.experiment, nominal);
        json["scatter"] = scatterJson(tally);
        writeStandardOutput(invocation.jsonText(std::move(json)));
    } else if (!target.isStandardOutput() && !save.isStandardOutput()) {
        writeStandardOutput(scatterText(tally, nominal));
    }
    printWarnings(nominal.warnings);
}

}  // namespace

Command scatterCommand() {
    return {.name = "scatter",
            .summary = "See what the tolerances of a build do to its results",
            .arguments = withSource({
                {"--spread", "NAME=WIDTH[:normal]",
                 "Uniform within ± WIDTH, or normal; with a unit or %; may be repeated. Without it, the file's"},
                {"--runs", "N", "How many builds; 1,000 by default"},
                {"--seed", "N", "Another number gives other builds"},
                {"--json", "", "Print JSON"},
                {"--csv", "FILE|-", "Write one row a build; - prints them"},
                {"--decimal-comma", "", "Write the CSV with semicolons and decimal commas"},
                {"--save", "FILE.toml", "Save the experiment, with these tolerances"},
                {"--jobs", "N", "The most runs at once; by default, one a core"},
                {"--shard", "K/N", "Only the runs K, K+N, K+2N and so on"},
            }),
            .examples = {"scatter {scenario} --spread gravity=1% --runs 8",
                         "scatter design.toml --spread NAME=2mm:normal --json"},
            .run = scatterBuilds};
}

}  // namespace kinelab::cli
