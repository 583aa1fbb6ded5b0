#pragma once

#include <span>

#include "core/tables/data_table.h"
#include "core/tables/table_layout.h"
#include "core/tables/table_records.h"

namespace kinelab {

struct TableHeader {
    std::size_t line = 0;             ///< 0 if there is none
    std::vector<DataColumn> columns;  ///< named, and without values
};

/// Picks the names and units out of the rows above the numbers, passing over titles and comments.
TableHeader findHeader(std::span<const TableRecord> above, const TableLayout& layout);

/// Whether the row has words over the columns of numbers, and one of them names the time.
bool isPlainlyAHeader(const TableRecord& row, const TableLayout& layout);

/// Gives the column this header, and the name and unit in it.
void nameColumn(DataColumn& column, const std::string& header);

/// "t", "Time", "Zeit" and the like.
bool isTimeName(std::string_view name);

bool isTimeUnit(std::string_view symbol);

}  // namespace kinelab
