#pragma once

#include <string>
#include <vector>

namespace kinelab::cli {

/// Rows of cells.
using TextTable = std::vector<std::vector<std::string>>;

/// In columns that line up, for a terminal.
std::string alignedText(const TextTable& table, std::size_t indent = 0);

/// The first row is the header.
std::string markdownText(const TextTable& table);

}  // namespace kinelab::cli
