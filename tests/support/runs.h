#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/run/simulate.h"

namespace kinelab::test {

/// A finished run with all its scan points, read by name.
struct FinishedRun {
    explicit FinishedRun(Experiment toRun);

    /// Throws if the result does not exist.
    double result(std::string_view name) const { return maybeResult(name).value(); }
    std::optional<double> maybeResult(std::string_view name) const;
    double final(std::string_view channel) const;
    std::vector<double> history(std::string_view channel) const;
    /// Sorted.
    std::vector<std::string> warningCodes() const;

    Experiment experiment;
    Summary summary;
    std::vector<double> times;
    std::vector<std::vector<double>> rows;
};

/// Whether two summaries agree to the bit.
bool identical(const Summary& a, const Summary& b);

}  // namespace kinelab::test
