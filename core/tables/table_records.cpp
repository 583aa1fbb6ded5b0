#include "core/tables/table_records.h"

#include <csv.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <new>

#include "core/base/text.h"

namespace kinelab {
namespace {

constexpr std::size_t longestCell = 200;
constexpr std::size_t longestNumber = 64;

bool isFigure(char letter) {
    return letter >= '0' && letter <= '9';
}

/// The length of the mark that starts a comment, or 0. "#N/A" is a spreadsheet's cell, and "#," heads row numbers.
std::size_t commentMarkOf(std::string_view line, char delimiter) {
    if (line.starts_with('#')) {
        const bool isCell = line.starts_with("#N/A") || (line.size() > 1 && line[1] == delimiter && delimiter != ' ');
        return isCell ? 0 : 1;
    }
    return line.starts_with("//") ? 2 : (line.starts_with("% ") ? 1 : 0);
}

}  // namespace

RecordReader::RecordReader(std::string_view text, char delimiter)
    : rest_(text), delimiter_(delimiter), parser_(std::make_unique<csv_parser>()) {
    csv_init(parser_.get(), CSV_REPALL_NL);
    csv_set_delim(parser_.get(), delimiter);
    csv_set_blk_size(parser_.get(), 1 << 20);  // It grows its buffer by adding, not by doubling.
}

RecordReader::~RecordReader() {
    csv_free(parser_.get());
}

std::string_view RecordReader::takeLine() {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
    ++line_;
    return line;
}

void RecordReader::addCell(std::string_view cell) {
    if (!cell.empty() && !((isFigure(cell.front()) || cell.front() == '-') && isFigure(cell.back()))) {
        cell = trimmed(cell);
    }
    std::size_t length = std::min(cell.size(), longestCell);
    while (length < cell.size() && length > 0 && (static_cast<unsigned char>(cell[length]) & 0xc0) == 0x80) {
        --length;
    }
    if (cellCount_ > maxColumns || (delimiter_ == ' ' && cell.empty())) {
        return;
    }
    if (cellCount_ == record_.cells.size()) {
        record_.cells.emplace_back();
    }
    record_.cells[cellCount_++] = cell.substr(0, length);
}

void RecordReader::feed(std::string_view line) {
    const auto onCell = [](void* bytes, std::size_t size, void* self) {
        static_cast<RecordReader*>(self)->addCell({size > 0 ? static_cast<const char*>(bytes) : "", size});
    };
    const auto onEnd = [](int /*terminator*/, void* self) { static_cast<RecordReader*>(self)->complete_ = true; };
    std::string spaced;
    if (delimiter_ == ' ' && line.find('\t') != std::string_view::npos) {
        std::ranges::replace_copy(line, std::back_inserter(spaced), '\t', ' ');
        line = spaced;
    }
    for (const std::string_view piece : {line, std::string_view("\n")}) {
        if (csv_parse(parser_.get(), piece.data(), piece.size(), onCell, onEnd, this) != piece.size()) {
            throw std::bad_alloc();
        }
    }
}

const TableRecord* RecordReader::next() {
    while (!rest_.empty()) {
        std::string_view line = takeLine();
        if (line.empty()) {
            continue;
        }
        const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
        const std::size_t mark = commentMarkOf(line.substr(indent), delimiter_);
        line.remove_prefix(indent + mark);
        record_.line = line_;
        record_.comment = mark > 0;
        cellCount_ = 0;
        complete_ = false;
        feed(line);

        // A cell in quotes may hold a few line breaks. A quote that is never closed must not swallow the rows below.
        constexpr int mostBreaks = 4;
        const std::string_view below = rest_;
        for (int i = 0; !complete_ && !record_.comment && i < mostBreaks && !rest_.empty(); ++i) {
            feed(takeLine());
        }
        if (!complete_) {
            csv_fini(parser_.get(), nullptr, nullptr, nullptr);
            rest_ = below;
            line_ = record_.line;
            cellCount_ = 0;
            addCell(line);
        }
        record_.cells.resize(cellCount_);
        if (!std::ranges::all_of(record_.cells, &std::string::empty)) {
            return &record_;
        }
    }
    return nullptr;
}

std::optional<double> plainNumber(std::string_view cell, char decimal) {
    constexpr std::string_view minusSign = "−";
    const bool negative = cell.starts_with('-') || cell.starts_with(minusSign);
    cell.remove_prefix(cell.starts_with(minusSign) ? minusSign.size() : (negative || cell.starts_with('+') ? 1 : 0));
    if (cell.empty() || cell.size() > longestNumber || cell.front() == '-' || cell.back() == ',') {
        return std::nullopt;
    }
    if (const std::size_t at = cell.find(minusSign); at != std::string_view::npos) {
        const auto size = plainNumber(std::string(cell).replace(at, minusSign.size(), "-"), decimal);
        return size && at > 0 ? std::optional(negative ? -*size : *size) : std::nullopt;
    }
    std::array<char, longestNumber> swapped;
    if (decimal == ',') {
        std::ranges::transform(cell, swapped.begin(),
                               [](char c) { return c == '.' || c == ',' ? otherDecimal(c) : c; });
        cell = {swapped.data(), cell.size()};
    }
    double number = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    if (error != std::errc() || end != cell.data() + cell.size() || !std::isfinite(number)) {
        return std::nullopt;
    }
    return negative ? -number : number;
}

std::optional<double> groupedNumber(std::string_view cell, char decimal) {
    const std::size_t first = cell.find_first_of("0123456789");
    const std::size_t end = cell.find_first_not_of("0123456789", first);
    if (end == std::string_view::npos || end - first > 3 || cell[first] == '0' ||
        cell.substr(0, first).ends_with(decimal)) {
        return std::nullopt;
    }
    const std::array<std::string_view, 7> marks{
        decimal == '.' ? "," : ".", " ", "'", "’", "\u00a0", "\u2009", "\u202f"};
    std::string digits(cell.substr(0, end));
    cell.remove_prefix(end);
    const auto mark = std::ranges::find_if(marks, [&](std::string_view m) { return cell.starts_with(m); });
    if (mark == marks.end()) {
        return std::nullopt;
    }
    while (cell.starts_with(*mark)) {
        cell.remove_prefix(mark->size());
        if (std::ranges::find_if_not(cell, isFigure) - cell.begin() != 3) {
            return std::nullopt;
        }
        digits += cell.substr(0, 3);
        cell.remove_prefix(3);
    }
    return cell.empty() || cell.front() == decimal ? plainNumber(digits.append(cell), decimal) : std::nullopt;
}

bool isBlankCell(std::string_view cell) {
    static constexpr auto words =
        std::to_array<std::string_view>({"nan", "-nan", "na", "n/a", "#n/a", "null", "none", "-", "--", "—", "?", "inf",
                                         "-inf", "infinity", "-infinity"});
    return cell.empty() || (cell.size() <= 9 && std::ranges::find(words, lowerCase(cell)) != words.end());
}

}  // namespace kinelab
