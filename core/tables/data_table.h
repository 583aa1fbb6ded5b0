#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/message.h"

namespace kinelab {

/// What the user says about a table. What is not said is found out.
struct TableOptions {
    std::optional<char> delimiter;  ///< a space stands for any run of spaces and tabs
    std::optional<char> decimal;    ///< '.' or ','
    std::string encoding;
    std::string sheet;
};

struct DataColumn {
    std::string header;        ///< whole, such as "Data Set 1:Position(cm)"; empty if there is none
    std::string name;          ///< without prefix or unit: "Position"
    std::string alias;         ///< the name in a second row of names, if there is one
    std::string group;         ///< the run or body named above it; it is put before a header that others share
    std::string unit;          ///< from the header or the row below it: "cm"
    std::string doubtfulUnit;  ///< what the header has that may be a unit, but was not understood
    bool stamps = false;       ///< its cells are dates or times of day, whose values are in s
    /// One for each row of its block, with `missing` where the cell has no number. Empty if no cell has one.
    std::vector<double> values;
    std::size_t block = 0;
    /// Why its numbers cannot be trusted, with the line and what settles it. It is refused only if it is used.
    Message ambiguity;
};

/// The rows under one header. A file has several if runs follow one another.
struct TableBlock {
    std::size_t headerLine = 0;        ///< 0 if there is no header
    std::vector<std::uint32_t> lines;  ///< the line of each row that has a number, from 1
    /// The lines among and after these rows that are neither empty nor read: notes, comments and broken rows.
    std::vector<std::uint32_t> skippedLines;
    /// The rows at which later runs begin, if several blocks were joined into this one.
    std::vector<std::size_t> joinedAt;
    /// Why the header's names were not used, if they do not line up with the numbers.
    Message headerProblem;
};

/// What was understood of a table of measurements.
struct DataTable {
    std::string source;  ///< its name, for messages
    char delimiter = ',';
    char decimal = '.';
    std::string encoding;
    std::string sheet;  ///< of a workbook
    std::vector<std::string> sheets;
    std::vector<DataColumn> columns;  ///< those of each block in turn
    std::vector<TableBlock> blocks;
};

/// Reads a table as lab software and spreadsheets save it, in time and memory that are linear in its size.
/// `progress` gets the part that is done.
/// Throws InputError if it is too large, is not text, has no numbers or is ambiguous; Interrupted if it is stopped.
DataTable parseTable(std::string bytes, std::string_view sourceName, const TableOptions& options = {},
                     const std::stop_token& stop = {}, const std::function<void(double)>& progress = {});

/// What the user should know of how it was read: which sheet of several, or that it was not UTF-8. Empty if nothing.
Message readingNote(const DataTable& table, const TableOptions& options);

/// Blocks that repeat one header become one block, whose runs can be chosen by number.
void joinRuns(DataTable& table);

/// A file's content, for `parseTable`. Throws InputError if it cannot be read, or is too large.
std::string readTableBytes(const std::filesystem::path& path);

DataTable readTable(const std::filesystem::path& path, const TableOptions& options = {},
                    const std::stop_token& stop = {}, const std::function<void(double)>& progress = {});

}  // namespace kinelab
