#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/run/simulate.h"

namespace kinelab {

inline constexpr double maxCsvRows = 1e8;

struct CsvOptions {
    std::vector<std::string> channels;  ///< empty for all public ones
    std::optional<double> interval;     ///< s; by default a round one that gives 1,000 to 5,000 rows
    bool decimalComma = false;
};

/// Runs the experiment, and hands its CSV to `write` piece by piece. The last row is the run's end.
/// `progress` gets the part that is done, from 0 to 1.
/// Throws InputError before anything is written, and Interrupted if it is stopped.
Summary writeRunCsv(const Experiment& experiment, const CsvOptions& options,
                    const std::function<void(std::string_view)>& write, const std::stop_token& stop = {},
                    const std::function<void(double)>& progress = {});

}  // namespace kinelab
