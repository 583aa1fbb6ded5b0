#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace kinelab {

/// The stored values of one sheet, as lines with tabs. A date or a time of day is written as hours, minutes and
/// seconds.
struct SheetText {
    std::string text;
    std::string name;
    std::vector<std::string> allNames;
};

/// Reads an xlsx or ods workbook; nothing if the bytes are no zip archive. Without a sheet's name it takes the first
/// that has numbers. Formulas are never run. Throws InputError or Interrupted.
std::optional<SheetText> readWorkbook(std::string_view bytes, std::string_view source, const std::string& sheet,
                                      const std::stop_token& stop);

}  // namespace kinelab
