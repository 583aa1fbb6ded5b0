#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace kinelab {

/// Any form of table, as lines of cells in UTF-8. The lines keep their numbers.
struct TableText {
    std::string text;
    bool tabbed = false;              ///< its cells are known to be parted by tabs
    std::vector<std::string> labels;  ///< the columns' names, where they stood in every line
    std::string encoding = "UTF-8";   ///< that it was read in
    std::string sheet;                ///< of a workbook
    std::vector<std::string> sheets;
};

/// The encoding and the sheet may be left empty. Throws InputError or Interrupted.
TableText tableTextOf(std::string bytes, std::string_view source, const std::string& encoding, const std::string& sheet,
                      const std::stop_token& stop = {});

}  // namespace kinelab
