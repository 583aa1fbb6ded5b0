// The speed of the scenarios that are solved as equations with events.

#include <sys/resource.h>

#include "core/run/simulate.h"
#include "core/scenarios/registry.h"
#include "tests/benchmarks/report/report.h"

namespace kinelab::bench {
namespace {

double secondsToRun(int repeats, const char* scenario, const std::vector<Setting>& settings = {}) {
    const Experiment experiment(builtInScenarios().find(scenario), settings);
    return bestSecondsOf(repeats, [&] {
        if (const Summary summary = simulate(experiment); summary.diverged()) {
            throw Failure(summary.message);
        }
    });
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

void measureScenarios(Report& report) {
    report.heading("Trebuchet, slinky and square");
    for (const char* scenario : {"trebuchet", "slinky", "square"}) {
        report.row(std::string("Default ") + scenario, 1e3 * secondsToRun(10, scenario), "ms", atMost(50));
    }
    report.row("Square of 1 mm",
               1e3 * secondsToRun(5, "square", {{"width", 1e-3}, {"pin_x", 3.75e-4}, {"pin_y", 3.75e-4}}), "ms",
               atMost(2000));
    report.row("Slinky of 1,000 masses with contact",
               secondsToRun(2, "slinky", {{"masses", 1000.0}, {"coil_contact", true}}), "s", atMost(5));
    report.row("Peak memory of all these runs", peakMegabytes(), "MB", atMost(100));
}

}  // namespace
}  // namespace kinelab::bench

int main() {
    using namespace kinelab::bench;
    return exitCodeOf(measureScenarios);
}
