#pragma once

#include <functional>
#include <limits>
#include <string_view>

namespace kinelab::bench {

/// What a figure should be.
struct Target {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
};

constexpr Target atLeast(double value) {
    return {.least = value};
}

constexpr Target atMost(double value) {
    return {.most = value};
}

/// Prints a table of figures, row by row as they are measured.
class Report {
public:
    void heading(std::string_view title);

    /// `unit` is such as "ms", "MB" or "×".
    void row(std::string_view what, double value, std::string_view unit, Target target = {}, int digits = 3);

    /// For `main` to return: 1 if a target was missed.
    int exitCode() const { return missed_ ? 1 : 0; }

private:
    bool missed_ = false;
};

/// A whole `main`: 0 if every target is met, 1 if one is missed, and 2 after an error.
int exitCodeOf(const std::function<void(Report&)>& measure);

/// The wall-clock time of one call, in s.
double secondsOf(const std::function<void()>& work);

/// The shortest of several calls, in s: other programs only ever add time.
double bestSecondsOf(int repeats, const std::function<void()>& work);

/// The most memory that this process has held so far.
double peakMegabytes();

}  // namespace kinelab::bench
