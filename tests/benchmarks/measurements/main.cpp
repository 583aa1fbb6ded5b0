// Reading large tables, and fitting bounces.

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <random>

#include "core/scenarios/registry.h"
#include "core/study/fit/fit.h"
#include "core/system/output_file.h"
#include "core/tables/column_match.h"
#include "tests/benchmarks/report/report.h"
#include "tests/support/process.h"

namespace kinelab::bench {
namespace {

Measurement readHeights(const std::filesystem::path& path) {
    const DataTable table = readTable(path);
    return matchColumn(table, {.channel = "y", .column = findColumn(table, "y")}, builtInScenarios().find("square"))
        .measurement;
}

/// Of a file of just under so many megabytes, whose rows `rowOf` gives.
double secondsToLoad(std::size_t megabytes, const std::string& header, const std::function<std::string(int)>& rowOf) {
    const auto path = std::filesystem::temp_directory_path() / fmt::format("kinelab-bench-{}.csv", getpid());
    std::string text = header;
    for (int i = 0; text.size() + 200 < megabytes << 20; ++i) {
        text += rowOf(i);
    }
    writeWholeFile(path, text);
    std::string().swap(text);
    const double seconds = bestSecondsOf(2, [&] { readHeights(path); });
    std::filesystem::remove(path);
    return seconds;
}

void loadTables(Report& report) {
    const auto tracked = [](int i) {
        return fmt::format("{:.6E},{:.6E},{:.6E}\r\n", i / 1000.0, std::sin(i), std::cos(i));
    };
    const double small = secondsToLoad(10, "t,x,y\r\n", tracked);
    const double large = secondsToLoad(100, "t,x,y\r\n", tracked);
    report.heading("Loading a table, and matching one column");
    report.row("100 MB, three columns of seven digits", large, "s", atMost(5));
    report.row("The same, over 10 MB", large / small, "×", atMost(12));
    report.row("Peak memory", peakMegabytes(), "MB", atMost(1000));
    const auto brief = [](int i) { return fmt::format("{};{},{}\n", i, i % 7, i % 10); };
    report.row("100 MB, two short columns with decimal commas", secondsToLoad(100, "t;y\n", brief), "s", atMost(5));
    report.row("Peak memory", peakMegabytes(), "MB", atMost(1000));
}

void fitBounce(Report& report) {
    const Experiment square(builtInScenarios().find("square"),
                            {{"pin_x", 0.0}, {"pin_y", 0.0}, {"x0", 0.0}, {"y0", -0.2}});
    const std::vector data{readHeights(KINELAB_SOURCE_DIR "/tests/measurements/bounce_plain.csv")};
    const std::vector<Unknown> unknowns{{"spring_stiffness", 5, 60}, {"linear_damping", 0, 2}};
    report.heading("Fitting");
    report.row("The bounce: 181 points, two unknowns", bestSecondsOf(3, [&] { fit(square, data, unknowns); }), "s",
               atMost(5));
}

/// 250 g on 12 N/m and 0.015 N s/m, from mid-swing, at 50 points a second with 1 mm of noise.
void writeSwing(const std::filesystem::path& path, int points) {
    std::mt19937 random(1);
    std::normal_distribution noise(0.0, 0.001);
    const double rate = std::sqrt(48 - 0.03 * 0.03);
    std::string text = "t (s),y (m)\n";
    for (int i = 0; i < points; ++i) {
        const double t = 0.02 * i;
        const double swing = 0.03 * std::cos(rate * t) + (0.3 + 0.03 * 0.03) / rate * std::sin(rate * t);
        text += fmt::format("{},{}\n", t + 2, 0.6 + std::exp(-0.03 * t) * swing + noise(random));
    }
    writeWholeFile(path, text);
}

double secondsToAlign(const std::filesystem::path& path) {
    const Experiment mass(builtInScenarios().find("square"),
                          {{"mass", 0.25}, {"pin_x", 0.0}, {"pin_y", 0.0}, {"x0", 0.0}, {"y0", 0.35}, {"theta0", 0.0}});
    const std::vector data{readHeights(path)};
    const auto unknown = [&](const char* name) {
        return suggestedUnknown(fittableParameter(*mass.scenario, {}, name), mass);
    };
    const std::vector unknowns{unknown("spring_stiffness"), unknown("linear_damping")};
    return bestSecondsOf(3, [&] {
        if (std::abs(fitAligned(mass, data, unknowns).estimates[0].value / 12 - 1) > 1e-3) {
            throw std::runtime_error("The aligned fit found another stiffness");
        }
    });
}

void fitSwing(Report& report) {
    const test::ScratchFolder folder;
    writeSwing(folder / "short.csv", 2000);
    writeSwing(folder / "long.csv", 8000);
    const std::string script = KINELAB_SOURCE_DIR "/tests/benchmarks/measurements/scipy_peer.py";
    const test::ProcessResult peer = test::runProgram(
        {"/usr/bin/python3", script, (folder / "short.csv").string(), "12", "0.015", "0.03", "0.3", "0.6"});
    if (peer.status != 0) {
        throw std::runtime_error(peer.err);
    }
    const double ours = secondsToAlign(folder / "short.csv");
    report.row("Aligned, from no guess: 2,000 points, five unknowns", ours, "s");
    report.row("SciPy, from 1% off", std::stod(peer.out), "s");
    report.row("SciPy's time, over ours", std::stod(peer.out) / ours, "×", atLeast(2));
    report.row("Four times as long a recording", secondsToAlign(folder / "long.csv") / ours, "×", atMost(4.8));
}

}  // namespace
}  // namespace kinelab::bench

int main() {
    using namespace kinelab::bench;
    return exitCodeOf([](Report& report) {
        loadTables(report);
        fitBounce(report);
        fitSwing(report);
    });
}
