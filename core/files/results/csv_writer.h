#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/units.h"

namespace kinelab {

/// Builds one row of CSV after another, the same in every locale.
class CsvRow {
public:
    /// With decimal commas, cells are parted by semicolons.
    explicit CsvRow(bool decimalComma = false) : decimalComma_(decimalComma), separator_(decimalComma ? ';' : ',') {}
    /// With tabs between the cells, where a spreadsheet splits pasted text.
    static CsvRow forClipboard(bool decimalComma);

    /// In quotes where needed. Text that a spreadsheet would take for a formula gets an apostrophe in front.
    CsvRow& text(std::string_view text);
    /// "name (unit)" in SI, or "name" where there is no unit.
    CsvRow& header(std::string_view name, const Unit& unit);
    /// It reads back exactly. The cell is empty unless the number exists and is finite.
    CsvRow& number(std::optional<double> value);

    /// Gives the row with its line feed, and starts the next.
    std::string finish();

private:
    bool decimalComma_;
    char separator_;
    std::string row_;  ///< each cell is followed by a separator
};

/// A time without the round-off of multiplying a step by a count: 0.006 for 0.006000000000000001.
double tidyTime(double time);

}  // namespace kinelab
