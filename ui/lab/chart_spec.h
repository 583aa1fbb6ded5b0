#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/scenario.h"

namespace kinelab::ui {

inline constexpr std::size_t maxCharts = 12;

/// A chart, as `--charts` and `[view]` name it: one of the scenario's, a channel, or "Y:X" for one against another.
struct ChartSpec {
    Chart chart;
    std::vector<std::size_t> channels;
    std::optional<std::size_t> against;  ///< the channel along x, if that is not time

    /// Throws InputError, with the nearest name.
    static ChartSpec parse(const Scenario& scenario, std::string_view name);
    static bool exists(const Scenario& scenario, std::string_view name);
};

}  // namespace kinelab::ui
