#include "core/tables/table_layout.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/tables/clock.h"
#include "core/tables/table_records.h"

namespace kinelab {
namespace {

/// A short text whole; of a long one, pieces of whole lines from its start to its end.
std::string sampleOfLines(std::string_view text) {
    constexpr std::size_t pieces = 8;
    constexpr std::size_t pieceSize = 1 << 16;
    if (text.size() <= pieces * pieceSize) {
        return std::string(text);
    }
    std::string sample;
    for (std::size_t i = 0; i < pieces; ++i) {
        std::string_view piece = text.substr(i * ((text.size() - pieceSize) / (pieces - 1)), pieceSize);
        piece = piece.substr(0, piece.rfind('\n') + 1);
        sample += i == 0 ? piece : piece.substr(piece.find('\n') + 1);
    }
    return sample;
}

struct LayoutTrial {
    TableLayout layout;
    /// The digits read as numbers: in rows with a time and a value at least, and in all rows.
    std::pair<std::size_t, std::size_t> score;

    /// Spaces also part what tabs part, and find the numbers in titles besides, so they must win clearly.
    bool beats(const LayoutTrial& other) const {
        const bool handicapped = layout.delimiter == ' ' && other.layout.delimiter != ' ' && other.score.first > 0;
        return handicapped ? score.first > 1.5 * other.score.first : score > other.score;
    }
};

/// Whether the cell speaks for a layout. "1,234" does so for a decimal point only if the user has chosen that, and
/// "5 123" never for commas, as it may be the middle of "0,5 123,4".
bool isEvidence(const std::string& cell, const TableLayout& layout, bool decimalGiven) {
    return plainNumber(cell, layout.decimal) || stampSeconds(cell) ||
           (groupedNumber(cell, layout.decimal) && (decimalGiven || !plainNumber(cell, otherDecimal(layout.decimal))) &&
            (layout.delimiter != ',' || cell.find(' ') == std::string::npos));
}

LayoutTrial tryLayout(std::string_view sample, char delimiter, char decimal, bool decimalGiven) {
    LayoutTrial trial{.layout = {delimiter, decimal}};
    std::vector<int> lead;  // of numbers over words, in each column
    std::map<std::size_t, std::size_t> widths;
    RecordReader reader(sample, delimiter);
    while (const TableRecord* record = reader.next()) {
        if (record->comment) {
            continue;
        }
        std::size_t numbers = 0;
        std::size_t digits = 0;
        std::vector<int> votes;
        for (const std::string& cell : record->cells) {
            const bool counts = isEvidence(cell, trial.layout, decimalGiven);
            numbers += counts ? 1 : 0;
            digits += counts ? std::ranges::count_if(cell, [](char c) { return c >= '0' && c <= '9'; }) : 0;
            const bool isNumber = counts || groupedNumber(cell, decimal) || plainNumber(cell, otherDecimal(decimal));
            votes.push_back(isNumber ? 1 : (isBlankCell(cell) ? 0 : -1));
        }
        if (numbers > 0) {
            lead.resize(std::max(lead.size(), votes.size()));
            std::ranges::transform(votes, lead, lead.begin(), std::plus());
            widths[votes.size()] += numbers;
            trial.score.first += numbers > 1 ? digits : 0;
            trial.score.second += digits;
        }
    }
    for (const int votes : lead) {
        trial.layout.numeric.push_back(votes > 0);
    }
    if (!widths.empty()) {
        trial.layout.width = std::ranges::max_element(widths, {}, [](const auto& w) { return w.second; })->first;
    }
    return trial;
}

/// Whether pairs such as "2,0627" are single numbers. They are not if two names stand over them, or if the first parts
/// advance as a clock's would.
bool isLoneColumn(std::string_view sample) {
    std::vector<double> firstParts;
    RecordReader reader(sample, ',');
    while (const TableRecord* record = reader.next()) {
        const auto isWhole = [](const std::string& cell) {
            return plainNumber(cell, '.') && cell.find('.') == std::string::npos;
        };
        if (record->cells.size() > 1 && !record->comment) {
            if (record->cells.size() > 2 || !std::ranges::all_of(record->cells, isWhole)) {
                return false;
            }
            firstParts.push_back(plainNumber(record->cells[0], '.').value());
        }
    }
    return firstParts.size() > 2 && clockLikeness(firstParts) == ClockLikeness::none;
}

}  // namespace

TableLayout findLayout(std::string_view text, const TableOptions& options) {
    const std::string delimiters = "\t;,| ";  // The first wins a tie.
    const std::string decimals = ".,";
    if (options.delimiter && (delimiters + ':').find(*options.delimiter) == std::string::npos) {
        throw InputError({KL_TEXT("{} = {}. Allowed: ',', ';', '|', ':', tab or space"),
                          Field{"--delimiter", KL_TEXT("Delimiter")}, inQuotes(std::string(1, *options.delimiter))});
    }
    if (options.decimal && decimals.find(*options.decimal) == std::string::npos) {
        throw InputError({KL_TEXT("{} = {}. Allowed: '.' or ','"), Field{"--decimal", KL_TEXT("Decimal mark")},
                          inQuotes(std::string(1, *options.decimal))});
    }
    const std::string sample = sampleOfLines(text);
    std::optional<LayoutTrial> best;
    for (const char delimiter : options.delimiter ? std::string(1, *options.delimiter) : delimiters) {
        if (best && sample.find(delimiter) == std::string::npos) {
            continue;
        }
        for (const char decimal : options.decimal ? std::string(1, *options.decimal) : decimals) {
            LayoutTrial trial = tryLayout(sample, delimiter, decimal, options.decimal.has_value());
            if (!best || trial.beats(*best)) {
                best = std::move(trial);
            }
        }
    }
    if (best->layout.delimiter == ',' && !options.delimiter && options.decimal != '.' && isLoneColumn(sample)) {
        return tryLayout(sample, '\t', ',', true).layout;
    }
    return best->layout;
}

}  // namespace kinelab
