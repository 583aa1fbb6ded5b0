// Reading large tables, and fitting one bounce.

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>

#include "core/scenarios/registry.h"
#include "core/study/fit/fit.h"
#include "core/system/output_file.h"
#include "core/tables/column_match.h"
#include "tests/benchmarks/report/report.h"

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

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024.0;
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

}  // namespace
}  // namespace kinelab::bench

int main() {
    using namespace kinelab::bench;
    return exitCodeOf([](Report& report) {
        loadTables(report);
        fitBounce(report);
    });
}
