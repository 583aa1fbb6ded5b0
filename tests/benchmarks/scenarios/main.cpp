// The speed of the scenarios that are solved as equations with events.

#include "core/definition/extension.h"
#include "core/run/simulate.h"
#include "core/scenarios/registry.h"
#include "tests/benchmarks/report/report.h"

namespace kinelab::bench {
namespace {

double secondsToRun(int repeats, const Experiment& experiment) {
    return bestSecondsOf(repeats, [&] {
        if (const Summary summary = simulate(experiment); summary.diverged()) {
            throw Failure(summary.message);
        }
    });
}

double secondsToRun(int repeats, const char* scenario, const std::vector<Setting>& settings = {}) {
    return secondsToRun(repeats, Experiment(builtInScenarios().find(scenario), settings));
}

double costOfFiveChannels() {
    Definition definition;
    for (const char* text :
         {"a=vx^2+vy^2", "b=hypot(x,y)", "c=spring_force*vy", "d=sin(theta)*omega", "e=a*time/(1+b)"}) {
        definition.channels.push_back(parseUserChannel(text));
    }
    return secondsToRun(50, Experiment(*compile(builtInScenarios().find("square"), definition))) /
           secondsToRun(50, "square");
}

void measureScenarios(Report& report) {
    report.heading("Trebuchet, slinky and square");
    for (const char* scenario : {"trebuchet", "slinky", "square"}) {
        report.row(std::string("Default ") + scenario, 1e3 * secondsToRun(10, scenario), "ms", atMost(50));
    }
    report.row("Default square with five formula channels, against none", costOfFiveChannels(), "×", atMost(1.3));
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
