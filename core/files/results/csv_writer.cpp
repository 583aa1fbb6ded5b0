#include "core/files/results/csv_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

namespace kinelab {

CsvRow CsvRow::forClipboard(bool decimalComma) {
    CsvRow row(decimalComma);
    row.separator_ = '\t';
    return row;
}

CsvRow& CsvRow::text(std::string_view text) {
    const bool quoted = text.find_first_of(separator_ == '\t' ? "\"\r\n\t" : ",;\"\r\n\t") != std::string_view::npos;
    row_ += quoted ? "\"" : "";
    row_ += text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char letter : text) {
        row_.append(letter == '"' ? 2 : 1, letter);
    }
    row_ += quoted ? "\"" : "";
    row_ += separator_;
    return *this;
}

CsvRow& CsvRow::header(std::string_view name, const Unit& unit) {
    return text(unit.si.empty() ? std::string(name) : fmt::format("{} ({})", name, unit.si));
}

CsvRow& CsvRow::number(std::optional<double> value) {
    if (value && std::isfinite(*value)) {
        std::array<char, 32> digits{};
        char* end = fmt::format_to(digits.data(), "{}", *value == 0 ? 0.0 : *value);  // never "-0"
        if (decimalComma_) {
            std::replace(digits.data(), end, '.', ',');
        }
        row_.append(digits.data(), end);
    }
    row_ += separator_;
    return *this;
}

std::string CsvRow::finish() {
    if (!row_.empty()) {
        row_.pop_back();
    }
    return std::exchange(row_, {}) + '\n';
}

double tidyTime(double time) {
    // The step, the product and the round time are each off by at most half a unit in the last place.
    constexpr double roundOff = 2 * std::numeric_limits<double>::epsilon();
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), time, std::chars_format::scientific, 10).ptr;
    double rounded = time;
    std::from_chars(digits.data(), end, rounded);
    return std::abs(rounded - time) <= roundOff * std::abs(time) ? rounded : time;
}

}  // namespace kinelab
