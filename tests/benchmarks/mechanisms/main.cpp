// Whole runs of mechanisms beside Simbody's integration alone, at equal error.

#include <fmt/format.h>

#include <sstream>

#include "core/files/experiment/experiment_file.h"
#include "core/run/recorder.h"
#include "core/scenarios/registry.h"
#include "tests/benchmarks/report/report.h"
#include "tests/support/process.h"
#include "tests/support/random_machines.h"

namespace kinelab::bench {
namespace {

Experiment experimentIn(const std::string& text) {
    return parseDocument(text, builtInScenarios(), "benchmark").experiment;
}

/// The loosest tolerance, in half decades, from which the next two finer ones are within 1e-6 too.
void compare(Report& report, const char* title, const char* problem, Experiment experiment,
             const std::vector<std::pair<std::string, double>>& answer, double target) {
    const auto errorAt = [&](int level) {
        experiment.set("tolerance", std::pow(10.0, -level / 2.0));
        const Summary summary = simulate(experiment);
        double error = 0;
        for (const auto& [channel, value] : answer) {
            error = std::hypot(error, summary.final[experiment.scenario->channelIndex(channel)] - value);
        }
        return error;
    };
    int level = 6;
    while (level < 26 && std::max({errorAt(level), errorAt(level + 1), errorAt(level + 2)}) > 1e-6) {
        ++level;
    }
    report.heading(fmt::format("{}, at a tolerance of {:.0e}", title, std::pow(10.0, -level / 2.0)));
    report.row("error", errorAt(level), "", atMost(1e-6), 2);
    const double ours = bestSecondsOf(9, [&] { simulate(experiment); });
    std::istringstream peer(test::runProgram({test::programPath("simbody_peer"), problem}).out);
    std::string word;
    double theirs = 0;
    peer >> word >> theirs;
    report.row("our whole run", 1e3 * ours, "ms");
    report.row("Simbody's integration", 1e3 * theirs, "ms");
    report.row("its time, over ours", theirs / ours, "×", atLeast(target));
}

/// The steps are held equal by the duration, which is far shorter than the tolerance asks for.
double secondsOfSteps(int bars) {
    Experiment chain = experimentIn(test::hangingChain(bars));
    chain.set("duration", 1e-4);
    return bestSecondsOf(5, [&] { simulate(chain); });
}

void measure(Report& report) {
    const auto reference = [](const std::string& name) {
        return experimentIn(test::readFile(test::sourcePath("tests/cases/mechanisms/" + name + ".toml")));
    };
    compare(report, "Andrews' squeezer", "andrews", reference("andrews_squeezer"), {{"axle.angle", 15.8724850863133}},
            10);
    compare(report, "The double four-bar", "fourbar", reference("double_four_bar"),
            {{"top1.x", 0.3284581115}, {"top1.y", 0.9445185382}}, 15);
    compare(report, "A chain of 100 bars", "chain100", experimentIn(test::hangingChain(100)),
            {{"p100.x", 0.055032871736}, {"p100.y", -0.997692422347}}, 1.5);
    report.heading("Cost of a step");
    report.row("400 bars, over 100", secondsOfSteps(400) / secondsOfSteps(100), "×", atMost(4.8));
    report.heading("The library: building and recording a run");
    for (const LibraryMachine& machine : builtInScenarios().machines) {
        const Experiment experiment = documentOf(machine, builtInScenarios()).experiment;
        report.row(machine.name, 1e3 * bestSecondsOf(3, [&] { record(experiment); }), "ms");
    }
}

}  // namespace
}  // namespace kinelab::bench

int main() {
    return kinelab::bench::exitCodeOf(kinelab::bench::measure);
}
