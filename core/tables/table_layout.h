#pragma once

#include <string_view>
#include <vector>

#include "core/tables/data_table.h"

namespace kinelab {

/// How a table is written.
struct TableLayout {
    char delimiter = ',';
    char decimal = '.';
    /// Which columns hold numbers more often than words.
    std::vector<bool> numeric;
    /// The most common number of cells in a row of numbers.
    std::size_t width = 0;
};

/// Tries each delimiter and decimal mark on a sample of the lines, and takes the pair that makes sense of the most
/// digits. Throws InputError for an option that is not allowed.
TableLayout findLayout(std::string_view text, const TableOptions& options);

}  // namespace kinelab
