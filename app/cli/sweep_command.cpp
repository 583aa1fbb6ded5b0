#include <fmt/core.h>

#include "app/cli/command.h"
#include "app/cli/output_target.h"
#include "app/cli/terminal.h"
#include "app/shared/usage_error.h"
#include "core/base/text.h"
#include "core/files/results/sweep_csv.h"

namespace kinelab::cli {
namespace {

std::vector<Sweep> sweepsAskedFor(const Invocation& invocation) {
    Document document = invocation.documentToVary();
    std::size_t repeats = 1;
    if (invocation.has("--repeats")) {
        repeats = static_cast<std::size_t>(
            std::get<double>(repeatsParameter("--repeats").parse(invocation.value("--repeats"))));
        std::ranges::for_each(document.study.panels, [&](StudyPanel& panel) { panel.repeats = repeats; });
    }
    if (!invocation.has("--vary")) {
        if (document.study.panels.empty()) {
            throw usageError(
                "nothing is varied. Allowed: --vary NAME=FROM:TO:COUNT, --vary NAME=A,B,C, or a file that has a "
                "[study]");
        }
        return document.study.sweepsOf(document.experiment);
    }
    std::vector<Axis> axes;
    for (const std::string& text : invocation.values("--vary")) {
        axes.push_back(Axis::parse(text, *document.experiment.scenario));
    }
    return {Sweep(document.experiment, axes, repeats)};
}

void sweepToCsv(const Invocation& invocation) {
    invocation.checkDistinctFiles({"SOURCE", "--csv"});
    const std::vector<Sweep> sweeps = sweepsAskedFor(invocation);
    const Invocation::Shard shard = invocation.shard();
    const SweepOptions options{.jobs = invocation.jobs()};
    if (!invocation.has("--csv")) {
        throw usageError("--csv is missing. Allowed: --csv FILE, or --csv - for standard output");
    }
    OutputTarget target(invocation.value("--csv"));
    const SweepCsv csv(sweeps, invocation.has("--decimal-comma"));
    target.write(csv.header());

    std::size_t done = 0;
    std::size_t unanswered = 0;
    {
        ProgressLine line("Sweeping");
        const auto all = static_cast<double>(csv.runsBefore(sweeps.size()));
        for (std::size_t panel = 0; panel < sweeps.size(); ++panel) {
            const std::size_t before = csv.runsBefore(panel);
            const std::size_t first = (shard.first + shard.count - before % shard.count) % shard.count;
            const auto take = [&](const SweepRun& run) {
                target.write(csv.row(panel, run));
                ++done;
                unanswered += run.refused() || run.summary.diverged() ? 1 : 0;
                if (!target.isStandardOutput()) {
                    line.show(static_cast<double>(before + run.run + 1) / all);
                }
            };
            runSweep(sweeps[panel], RunOrder::stepping(sweeps[panel], first, shard.count), options, take,
                     invocation.stop);
        }
    }
    target.commit();
    if (unanswered > 0) {
        printNote("note",
                  fmt::format("{} of {} runs were refused or diverged; the column message says why", unanswered, done));
    }
}

}  // namespace

Command sweepCommand() {
    return {.name = "sweep",
            .summary = "Run every combination of some parameters' values",
            .arguments = withSource({
                {"--vary", "NAME=VALUES",
                 "FROM:TO:COUNT, FROM:TO:COUNT:log or A,B,C; may be repeated. Without it, the file's study"},
                {"--csv", "FILE|-", "Write one row a run; - prints them"},
                {"--decimal-comma", "", "Write the CSV with semicolons and decimal commas"},
                {"--repeats", "N", "Do each run N times, nudged by round-off, for each result's mean and deviation"},
                {"--jobs", "N", "The most runs at once; by default, one a core"},
                {"--shard", "K/N", "Only the runs K, K+N, K+2N and so on"},
            }),
            .examples = {"sweep {scenario} --vary gravity=1:25:13 --csv sweep.csv",
                         "sweep {scenario} --vary gravity=1.62,3.71,9.81 --csv -",
                         "sweep study.toml --shard 2/8 --csv part2.csv"},
            .run = sweepToCsv};
}

}  // namespace kinelab::cli
