// Whole runs of the gyrotower, with their results, on one core.

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "core/run/simulate.h"
#include "core/scenarios/gyrotower/gyrotower.h"
#include "core/scenarios/gyrotower/kernels.h"
#include "tests/benchmarks/kernel/lammps.h"
#include "tests/benchmarks/report/report.h"
#include "tests/support/paths.h"

namespace kinelab::bench {
namespace {

using gyrotower::availableKernels;

constexpr int rounds = 10;

Experiment sevenWheels(const Scenario& tower, const std::vector<Setting>& changes = {}) {
    Experiment experiment(tower, {{"gyroscopes", 7.0}, {"spin_rate", 30.0}, {"time_step", 2e-4}});
    experiment.apply(changes);
    return experiment;
}

double timeRun(const Experiment& experiment, int repeats = 3) {
    return bestSecondsOf(repeats, [&] {
        if (const Summary summary = simulate(experiment); summary.diverged()) {
            throw Failure(summary.message);
        }
    });
}

void compareKernels(Report& report) {
    // The contestants take turns, so that a slow spell of the machine falls on all of them.
    double lammps = HUGE_VAL;
    std::vector<double> seconds(availableKernels().size(), HUGE_VAL);
    for (int round = 0; round < rounds; ++round) {
        lammps = std::min(lammps, runInLammps({.gyroscopes = 7, .spinRate = 30, .timeStep = 2e-4}).seconds);
        for (std::size_t i = 0; i < seconds.size(); ++i) {
            const ScenarioPtr made = gyrotower::scenario(availableKernels()[i]);
            const Scenario& tower = *made;
            seconds[i] = std::min(seconds[i], timeRun(sevenWheels(tower)));
        }
    }
    report.heading("Seven alternating wheels at 30 rad/s: 50,000 steps");
    report.row("LAMMPS, its loop alone", 1e3 * lammps, "ms");
    for (std::size_t i = 0; i < seconds.size(); ++i) {
        report.row("Kinelab, " + availableKernels()[i].name, 1e3 * seconds[i], "ms");
    }
    for (std::size_t i = 0; i < seconds.size(); ++i) {
        if (const std::string& name = availableKernels()[i].name; name == "AVX-512" || name == "AVX2") {
            report.row(name + " against LAMMPS", lammps / seconds[i], "×", atLeast(name == "AVX2" ? 10 : 12));
            report.row(name + " against the plain kernel", seconds.back() / seconds[i], "×", atLeast(4));
        }
    }
    const ScenarioPtr made = gyrotower::scenario();
    const Scenario& tower = *made;
    const double ours = simulate(sevenWheels(tower, {{"gyroscopes", 1.0}})).final[tower.channelIndex("top_height")];
    const double theirs = runInLammps({.gyroscopes = 1, .spinRate = 30, .timeStep = 2e-4}).topHeight;
    report.row("One wheel's top height, less that in LAMMPS", std::abs(ours - theirs), "m", atMost(1e-4), 2);
}

void compareProcesses(Report& report) {
    gyrotower::Parameters tower{.gyroscopes = 7, .spinRate = 30, .timeStep = 2e-4};
    tower.duration = 40;
    const auto runCli = [] {
        const std::string program = test::programPath("kinelab-cli");
        if (std::system(("'" + program +
                         "' run gyrotower --set gyroscopes=7 --set spin_rate=30 --set time_step=2e-4 --set duration=40 "
                         ">/dev/null 2>&1")
                            .c_str()) != 0) {
            throw std::runtime_error("kinelab-cli failed");
        }
    };
    double theirs = HUGE_VAL;
    double ours = HUGE_VAL;
    for (int round = 0; round < rounds; ++round) {
        theirs = std::min(theirs, runInLammps(tower).process);
        ours = std::min(ours, bestSecondsOf(3, runCli));
    }
    report.heading("The same for 40 s, as whole processes");
    report.row("kinelab-cli", 1e3 * ours, "ms");
    report.row("Against LAMMPS", theirs / ours, "×", atLeast(availableKernels().front().name == "AVX-512" ? 11 : 9));
}

void compareSizes(Report& report, std::size_t kernel) {
    const ScenarioPtr made = gyrotower::scenario(availableKernels()[kernel]);
    const Scenario& tower = *made;
    double base = HUGE_VAL;
    double taller = HUGE_VAL;
    double longer = HUGE_VAL;
    double rigid = HUGE_VAL;
    double unequal = HUGE_VAL;
    const std::vector<Setting> wheels{{"wheel1.radius", 1.2}, {"wheel4.rim_mass", 0.9}, {"wheel7.radius", 0.9}};
    for (int round = 0; round < rounds; ++round) {
        base = std::min(base, timeRun(sevenWheels(tower)));
        taller = std::min(taller, timeRun(sevenWheels(tower, {{"gyroscopes", 70.0}}), 1));
        longer = std::min(longer, timeRun(sevenWheels(tower, {{"duration", 100.0}}), 1));
        rigid = std::min(rigid, timeRun(sevenWheels(tower, {{"wheel_model", "rigid"}})));
        unequal = std::min(unequal, timeRun(sevenWheels(tower, wheels)));
    }
    report.heading("Other towers, with " + availableKernels()[kernel].name);
    report.row("Ten times the wheels", taller / base, "×", atMost(12));
    report.row("Ten times the steps", longer / base, "×", atMost(12));
    report.row("Rigid wheels, against springs", rigid / base, "×", atMost(2));
    report.row("Unequal wheels, against equal ones", unequal / base, "×", atMost(1.5));
    report.row("Seven wheels with damping", 1e3 * timeRun(sevenWheels(tower, {{"damping", 1.0}}), rounds), "ms");
    report.row("The default tower", 1e3 * timeRun(Experiment(tower), 3 * rounds), "ms");
}

}  // namespace
}  // namespace kinelab::bench

int main() {
    using namespace kinelab::bench;
    return exitCodeOf([](Report& report) {
        compareKernels(report);
        compareProcesses(report);
        compareSizes(report, 0);
        if (availableKernels().front().name == "AVX-512") {
            compareSizes(report, 1);
        }
    });
}
