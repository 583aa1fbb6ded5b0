// Sweeps and the optimizer, on all cores.

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "core/files/experiment/experiment_file.h"
#include "core/files/results/sweep_csv.h"
#include "core/scenarios/registry.h"
#include "core/study/search/optimize.h"
#include "tests/benchmarks/report/report.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

namespace kinelab::bench {
namespace {

/// With the rows formatted, but not written.
double timeSweep(const Experiment& base, const std::vector<std::string>& vary, int jobs = 0) {
    std::vector<Axis> axes;
    std::ranges::transform(vary, std::back_inserter(axes),
                           [&](const std::string& text) { return Axis::parse(text, *base.scenario); });
    const std::vector sweeps{Sweep(base, axes)};
    const SweepCsv csv(sweeps);
    return secondsOf([&] {
        runSweep(sweeps[0], RunOrder::stepping(sweeps[0]), {.jobs = jobs},
                 [&](const SweepRun& run) { csv.row(0, run); });
    });
}

double timeExample(const std::filesystem::path& file) {
    const Document document = readDocument(file, builtInScenarios());
    const std::vector<Sweep> sweeps = document.study.sweepsOf(document.experiment);
    return secondsOf([&] {
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            runSweep(sweeps[i], RunOrder::coarseToFine(sweeps[i]), {.channel = document.study.panels[i].channel},
                     [](const SweepRun& /*run*/) {});
        }
    });
}

/// It must come first, as it reads the most memory that the process has ever held.
void measureMemory(Report& report) {
    const Experiment brief(builtInScenarios().find("gyrotower"), {{"gyroscopes", 1.0}, {"duration", 0.002}});
    const auto peakAfter = [&](const std::string& count) {
        timeSweep(brief, {"spin_rate=1:30:" + count});
        return peakMegabytes();
    };
    const double shorter = peakAfter("5000");
    report.row("Peak memory of a sweep of 5,000 runs", shorter, "MB");
    report.row("That of 50,000 runs, against it", peakAfter("50000") / shorter, "×", atMost(1.1));
}

void measureDesigning(Report& report) {
    const Document cube = readDocument(KINELAB_EXAMPLES "/trebuchet_one_meter_cube.toml", builtInScenarios());
    Search plain = cube.search;
    plain.builds = {};
    Optimum robust;
    const double plainTime = bestSecondsOf(1, [&] { optimize(cube.experiment, plain); });
    const double robustTime = bestSecondsOf(1, [&] { robust = optimize(cube.experiment, cube.search); });
    report.row("Search for the trebuchet in a 1 m cube", plainTime, "s");
    report.row("The robust one, against it", robustTime / plainTime, "×", atMost(15));
    Tally fresh(Scatter(robust.experiment, {.tolerances = cube.scatter.tolerances, .seed = 2}));
    runScatter(fresh.scatter(), {}, [&](const ScatterRun& run) { fresh.add(run); });
    report.row("Of 1,000 fresh builds, those that throw cleanly", static_cast<double>(fresh.clean("thrown")), "",
               atLeast(930));
}

void measureScatterMemory(Report& report) {
    const Experiment brief(builtInScenarios().find("gyrotower"), {{"gyroscopes", 1.0}, {"duration", 0.002}});
    const auto peakAfter = [&](std::size_t runs) {
        Tally tally(Scatter(brief, {{{"spin_rate", 1}}, runs}));
        runScatter(tally.scatter(), {}, [&](const ScatterRun& run) { tally.add(run); });
        return 1e6 * peakMegabytes();
    };
    const double shorter = peakAfter(5000);
    const double results = 8.0 * static_cast<double>(brief.scenario->results.size());
    // A growing list of results holds up to twice its length.
    report.row("Memory for each further run of a scatter, against its results",
               (peakAfter(65000) - shorter) / 60000 / results, "×", atMost(2));
}

/// In millions, from two sweeps over these sling lengths, so that the program's start cancels.
double instructionsPerTrebuchet(const std::string& lengths) {
    const auto instructions = [&](int runs) {
        const test::ProcessResult result =
            test::runProgram({"valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null",
                              test::programPath("kinelab-cli"), "sweep", "trebuchet", "--jobs", "1", "--csv", "-",
                              "--vary", "sling_length=" + lengths + ":" + std::to_string(runs)});
        if (result.status != 0) {
            throw std::runtime_error(result.err);
        }
        const std::string label = "Collected : ";
        return std::stod(result.err.substr(result.err.find(label) + label.size()));
    };
    return (instructions(41) - instructions(21)) / 20 / 1e6;
}

void measureTrebuchet(Report& report) {
    report.row("Instructions for one trebuchet of a sweep", instructionsPerTrebuchet("0.2:0.8"), "million", atMost(30));
    report.row("For the default one alone", instructionsPerTrebuchet("0.499:0.501"), "million");
    const Experiment trebuchet(builtInScenarios().find("trebuchet"));
    const Scenario& scenario = *trebuchet.scenario;
    const Search search{.result = "range",
                        .ranges = {SearchRange::parse("sling_length=0.2:0.8", scenario),
                                   SearchRange::parse("hook_angle=0:90deg", scenario)}};
    Optimum optimum;
    report.row("Search for the trebuchet's best sling and hook",
               bestSecondsOf(2, [&] { optimum = optimize(trebuchet, search); }), "s", atMost(10));
    report.row("The range that it finds", optimum.summary.results[scenario.resultIndex("range")].value(), "m",
               atLeast(80.41), 6);
    report.row("Map of 50 × 50 trebuchets", timeSweep(trebuchet, {"sling_length=0.2:0.8:50", "hook_angle=0:90deg:50"}),
               "s", atMost(20));

    const std::vector<std::string> small{"sling_length=0.2:0.8:12", "hook_angle=0:90deg:12"};
    double oneJob = HUGE_VAL;
    double twoJobs = HUGE_VAL;
    for (int round = 0; round < 4; ++round) {
        oneJob = std::min(oneJob, timeSweep(trebuchet, small, 1));
        twoJobs = std::min(twoJobs, timeSweep(trebuchet, small, 2));
    }
    report.row("Two jobs against one", oneJob / twoJobs, "×", atLeast(1.7));
}

void measureExamples(Report& report) {
    const std::filesystem::path folder = KINELAB_EXAMPLES;
    double figures = 0;
    for (int figure = 2; figure <= 6; ++figure) {
        figures += timeExample(folder / ("gyrotower_figure_" + std::to_string(figure) + ".toml"));
    }
    report.row("The runs of the gyrotower paper's five figures", figures, "s", atMost(60));
    report.row("The stability map, 480 towers", timeExample(folder / "gyrotower_stability_map.toml"), "s");
}

}  // namespace
}  // namespace kinelab::bench

int main() {
    using namespace kinelab::bench;
    return exitCodeOf([](Report& report) {
        report.heading("Studies");
        measureMemory(report);
        measureScatterMemory(report);
        measureTrebuchet(report);
        measureExamples(report);
        measureDesigning(report);
    });
}
