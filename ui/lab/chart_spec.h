#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/scenario.h"

namespace kinelab::ui {

inline constexpr std::size_t maxCharts = 12;
inline constexpr std::string_view spectrumPrefix = "spectrum:";

/// A chart, as `--charts` and `[view]` name it: one of the scenario's, a channel, "Y:X" for one against another, or
/// "spectrum:CHANNEL".
struct ChartSpec {
    Chart chart;
    std::vector<std::size_t> channels;
    std::optional<std::size_t> against;  ///< the channel along x, if that is not time

    bool spectrum = false;

    bool inTime() const { return !against && !spectrum; }

    /// Throws InputError, with the nearest name.
    static ChartSpec parse(const Scenario& scenario, std::string_view name);
    static bool exists(const Scenario& scenario, std::string_view name);
};

}  // namespace kinelab::ui
