#pragma once

#include "core/run/recording.h"
#include "core/tables/column_match.h"

namespace kinelab::ui {

/// The columns whose names are those of channels. If there is none, the first that varies, with the channel that it
/// most resembles in the run, which may be null. Never empty.
std::vector<ColumnMatch> guessMatches(const DataTable& table, const Scenario& scenario, const Recording* run);

/// The same guess for one more column, among the columns and channels that are not taken.
ColumnMatch guessNextMatch(const DataTable& table, const Scenario& scenario, const Recording* run,
                           std::span<const ColumnMatch> taken);

}  // namespace kinelab::ui
