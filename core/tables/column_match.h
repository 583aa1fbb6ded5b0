#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/tables/clock.h"
#include "core/tables/measurement.h"

namespace kinelab {

/// The header, or "column 3" if it has none.
std::string columnLabel(const DataTable& table, std::size_t column);

/// By its whole header, by its name without prefix or unit (in any letter case, if only one matches), or by its number
/// from 1. Throws InputError, which lists the columns.
std::size_t findColumn(const DataTable& table, std::string_view wanted);

/// Throws InputError if its numbers cannot be used.
const DataColumn& usableColumn(const DataTable& table, std::size_t index);

/// For ColumnMatch::run.
inline constexpr std::size_t allRuns = 0;

struct ColumnMatch {
    std::string channel;
    std::size_t column = 0;
    std::optional<std::size_t> timeColumn;  ///< by default, timeColumnFor
    std::optional<std::string> unit;        ///< by default, the header's
    std::optional<std::string> timeUnit;
    /// By default, as `readingOf` says for a clock that was found, and only for dates in one that was named.
    std::optional<bool> countsFromFirst;
    std::optional<double> rate;      ///< rows a second, in place of a clock
    std::optional<std::size_t> run;  ///< from 1; needed if the clock starts again
    std::optional<std::size_t> sigmaColumn;
};

struct MatchedColumn {
    Measurement measurement;                ///< in the order of time
    std::optional<std::size_t> timeColumn;  ///< none with a rate
    std::size_t runs = 1;
    std::string assumedUnit;  ///< if neither the header nor the user gave one
    /// What was taken for granted, such as SI for a unit that was not understood.
    std::vector<Message> doubts;
    /// The rows under the header that lack the time or the value, and the first of their lines.
    std::size_t skippedRows = 0;
    std::size_t firstSkippedLine = 0;
};

/// How many runs stand one under another, by the match's clock.
std::size_t runCount(const DataTable& table, const ColumnMatch& match);

/// Throws InputError if a column is ambiguous, has no numbers, or has a unit of the wrong kind.
MatchedColumn matchColumn(const DataTable& table, const ColumnMatch& match, const Scenario& scenario);

/// For people: "'y (m)' against 'time (s)': 180 rows used, 1 skipped (line 12)".
Message describeMatch(const DataTable& table, const MatchedColumn& matched);

}  // namespace kinelab
