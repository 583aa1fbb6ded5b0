#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv's

namespace kinelab {

inline constexpr std::size_t maxColumns = 2000;

/// One row of a table, as text.
struct TableRecord {
    std::size_t line = 0;
    bool comment = false;            ///< it began with # or //, which is not in its cells
    std::vector<std::string> cells;  ///< trimmed; at most one more than `maxColumns`
};

/// Splits text whose lines end in line feeds into records, with libcsv.
class RecordReader {
public:
    RecordReader(std::string_view text, char delimiter);
    ~RecordReader();
    RecordReader(const RecordReader&) = delete;
    RecordReader& operator=(const RecordReader&) = delete;

    /// The next one that has any text, valid until the next call; null at the end.
    const TableRecord* next();

private:
    std::string_view takeLine();
    void feed(std::string_view line);
    void addCell(std::string_view cell);

    std::string_view rest_;
    std::size_t line_ = 0;
    char delimiter_;
    std::unique_ptr<csv_parser> parser_;
    TableRecord record_;
    std::size_t cellCount_ = 0;
    bool complete_ = false;
};

/// A finite number with this decimal mark, an optional sign and exponent, and nothing else.
std::optional<double> plainNumber(std::string_view cell, char decimal);

/// A number whose thousands are set apart: "1,234.5", "1.234,5", "1 234" or "1'234".
std::optional<double> groupedNumber(std::string_view cell, char decimal);

/// Whether the cell is empty, or one of the ways in which programs write "no value".
bool isBlankCell(std::string_view cell);

constexpr char otherDecimal(char decimal) {
    return decimal == '.' ? ',' : '.';
}

}  // namespace kinelab
