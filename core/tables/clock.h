#pragma once

#include <span>

#include "core/tables/data_table.h"

/// Which column of a table is a clock, and how it counts.
namespace kinelab {

/// In s: a time of day such as "09:41:07.05", or an ISO date, perhaps with a time and a zone.
std::optional<double> stampSeconds(std::string_view cell);

/// In lower case, parted at anything but letters, and where a capital follows a small letter.
std::vector<std::string> wordsOf(std::string_view name);

enum class ClockLikeness { none, unsorted, advances };

ClockLikeness clockLikeness(std::span<const double> values);

/// The nearest clock to its left, or else to its right; in a table without a header, the first column. A clock's name
/// holds a word for time, or it holds dates, and its values advance.
std::optional<std::size_t> timeColumnFor(const DataTable& table, std::size_t column);

/// How a clock's numbers are meant.
struct ClockReading {
    std::string unit;  ///< empty for s
    bool countsFromFirst = false;
};

/// By its header and its values: `millis` is in ms, and its origin means nothing.
ClockReading readingOf(const DataColumn& clock);

/// A clock's values in s. Missing ones stay so.
std::vector<double> secondsOf(const DataColumn& clock, double unitSize);

/// The places at which the times start again and go over the same ground. Rows that are merely out of order have none.
std::vector<std::size_t> restartsOf(std::span<const double> times);

}  // namespace kinelab
