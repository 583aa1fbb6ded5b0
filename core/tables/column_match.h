#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/tables/data_table.h"
#include "core/tables/measurement.h"

namespace kinelab {

/// The header, or "column 3" if it has none.
std::string columnLabel(const DataTable& table, std::size_t column);

/// By its whole header, by its name without prefix or unit (in any letter case, if only one matches), or by its number
/// from 1. Throws InputError, which lists the columns.
std::size_t findColumn(const DataTable& table, std::string_view wanted);

/// The nearest time column to its left, or else to its right; in a table without a header, the first.
std::optional<std::size_t> timeColumnFor(const DataTable& table, std::size_t column);

struct ColumnMatch {
    std::string channel;
    std::size_t column = 0;
    std::optional<std::size_t> timeColumn;  ///< by default, timeColumnFor
    std::optional<std::string> unit;        ///< by default, the header's
    std::optional<std::string> timeUnit;
};

struct MatchedColumn {
    Measurement measurement;  ///< in the order of time
    std::size_t timeColumn = 0;
    /// The rows under the header that lack the time or the value, and the first of their lines.
    std::size_t skippedRows = 0;
    std::size_t firstSkippedLine = 0;
};

/// Throws InputError if a column is ambiguous, has no numbers, or has a unit of the wrong kind.
MatchedColumn matchColumn(const DataTable& table, const ColumnMatch& match, const Scenario& scenario);

/// For people: "'y (m)' against 'time (s)': 180 rows used, 1 skipped (line 12)".
Message describeMatch(const DataTable& table, const MatchedColumn& matched);

}  // namespace kinelab
