#include "tests/benchmarks/report/report.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <string>

#include "core/base/text.h"

namespace kinelab::bench {

void Report::heading(std::string_view title) {
    fmt::print("\n{}\n", title);
}

void Report::row(std::string_view what, double value, std::string_view unit, Target target, int digits) {
    const auto figure = [&](double number, int precision) {
        return fmt::format("{}{}{}", shortNumber(number, precision), unit == "×" || unit.empty() ? "" : " ", unit);
    };
    std::string verdict;
    if (std::isfinite(target.least) || std::isfinite(target.most)) {
        const bool met = target.least <= value && value <= target.most;
        const std::string wanted =
            std::isfinite(target.least) ? "at least " + figure(target.least, 6) : "at most " + figure(target.most, 6);
        verdict = fmt::format("   {:<20}{}", wanted, met ? "met" : "MISSED");
        missed_ = missed_ || !met;
    }
    fmt::print("  {:<58}{:>12}{}\n", what, figure(value, digits), verdict);
    std::fflush(stdout);
}

int exitCodeOf(const std::function<void(Report&)>& measure) {
    try {
        Report report;
        measure(report);
        return report.exitCode();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}

double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double bestSecondsOf(int repeats, const std::function<void()>& work) {
    double best = std::numeric_limits<double>::infinity();
    for (int i = 0; i < repeats; ++i) {
        best = std::min(best, secondsOf(work));
    }
    return best;
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

}  // namespace kinelab::bench
