#include "core/tables/table_header.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"
#include "core/base/unit_symbols.h"
#include "core/base/units.h"
#include "core/tables/clock.h"

namespace kinelab {
namespace {

using HeaderCells = std::vector<std::string>;
constexpr std::size_t nowhere = std::string_view::npos;

template <std::size_t Count>
bool isAmong(std::string_view word, const std::array<std::string_view, Count>& words) {
    return std::ranges::find(words, word) != words.end();
}

bool isBracketed(std::string_view text) {
    return (text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'));
}

/// Without brackets, and in lower case if only that makes it known: "(Seconds)" is "seconds".
std::string unitSymbolOf(std::string_view text) {
    text = trimmed(isBracketed(text) ? text.substr(1, text.size() - 2) : text);
    if (text == "-" || text == "1") {
        return "";
    }
    // In a short symbol such as "Mm" the case has a meaning, unless it is all in capitals.
    const bool caseless = text.size() > 2 || std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    return caseless && !sizeOfUnit(text) && sizeOfUnit(lowerCase(text)) ? lowerCase(text) : std::string(text);
}

/// Where the last outermost pair of brackets starts, and its length; a pair around a known unit is preferred.
std::pair<std::size_t, std::size_t> unitBrackets(std::string_view header) {
    std::pair<std::size_t, std::size_t> found{nowhere, 0};
    bool known = false;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t i = 0; i < header.size(); ++i) {
        if ((header[i] == '(' || header[i] == '[') && depth++ == 0) {
            start = i;
        } else if ((header[i] == ')' || header[i] == ']') && depth > 1) {
            --depth;
        } else if ((header[i] == ')' || header[i] == ']') && depth == 1) {
            depth = 0;
            if (const bool isUnit = sizeOfUnit(unitSymbolOf(header.substr(start, i + 1 - start))).has_value();
                isUnit || !known) {
                found = {start, i + 1 - start};
                known = isUnit;
            }
        }
    }
    return found;
}

/// Takes the unit off "y / cm", "y in cm", "y, cm", "y_cm" or "y cm". The last two take only symbols that are
/// unlikely to be a name's last part, as "min" would be.
std::string takeTrailingUnit(std::string_view& name) {
    static constexpr auto plainSymbols =
        std::to_array<std::string_view>({"s", "sec", "ms", "us", "m", "cm", "mm", "ft", "deg", "rad"});
    for (const std::string_view joint : {" in ", ",", "/", "_", " "}) {
        const bool loose = joint == "_" || joint == " ";
        const std::size_t at = loose ? name.rfind(joint) : name.find(joint);
        const std::string_view symbol = at == nowhere || at == 0 ? "" : trimmed(name.substr(at + joint.size()));
        const bool known = !symbol.empty() && sizeOfUnit(unitSymbolOf(symbol)).has_value();
        const bool spelledOut = symbol.size() > 5 && symbol.ends_with('s');
        if (known && (!loose || isAmong(symbol, plainSymbols) || spelledOut)) {
            name = name.substr(0, at);
            return unitSymbolOf(symbol);
        }
    }
    return "";
}

/// What follows a slash or "in", or a word that is a unit of length, time or angle, where no unit was found.
std::string doubtfulUnitIn(std::string_view name) {
    for (const std::string_view joint : {"/", " in "}) {
        if (const std::size_t at = name.rfind(joint); at != nowhere && at > 0) {
            return std::string(trimmed(name.substr(at + joint.size())));
        }
    }
    static constexpr auto hints = std::to_array<std::string_view>(
        {"cm", "mm", "km", "ft", "in", "inch", "feet", "ms", "deg", "px", "pixel", "pixels", "rpm"});
    const std::vector<std::string> words = wordsOf(name);
    const auto hint = std::ranges::find_if(words, [](const std::string& word) { return isAmong(word, hints); });
    return hint != words.end() ? *hint : "";
}

/// With full-width brackets made plain, and without an uncertainty such as "± 0.1".
std::string plainHeader(std::string header) {
    for (const auto& [wide, plain] : {std::pair<std::string_view, const char*>("（", "("),
                                      {"）", ")"},
                                      {"［", "["},
                                      {"］", "]"},
                                      {"【", "["},
                                      {"】", "]"},
                                      {"／", "/"}}) {
        for (std::size_t at = header.find(wide); at != nowhere; at = header.find(wide)) {
            header.replace(at, wide.size(), plain);
        }
    }
    for (const std::string_view sign : {"±", "+/-", "+-"}) {
        if (const std::size_t at = header.find(sign); at != nowhere && at > 0) {
            const std::size_t end = header.find_first_not_of("0123456789., ", at + sign.size());
            // In "y / cm ± 0.1 cm" the unit comes twice.
            const bool named = header.find('/') < at;
            header.erase(at, end == nowhere || named ? nowhere : end - at);
        }
    }
    if (const std::size_t at = header.find("()"); at != nowhere) {
        header.erase(at, 2);
    }
    return std::string(trimmed(header));
}

DataColumn columnNamed(std::string header) {
    std::ranges::replace_if(header, [](char c) { return c == '\n' || c == '\t'; }, ' ');
    DataColumn column{.header = header};
    header = plainHeader(header);
    std::string_view name = header;
    if (const auto [start, length] = unitBrackets(name); start != nowhere && start > 0) {
        column.unit = unitSymbolOf(name.substr(start, length));
        name = name.substr(0, start);
    } else {
        column.unit = takeTrailingUnit(name);
    }
    column.name = trimmed(name.substr(name.rfind(':') + 1));
    column.doubtfulUnit = column.unit.empty() ? doubtfulUnitIn(column.name) : "";
    return column;
}

/// Where spaces part the columns, they may also part a header's words. They are joined up to each unit if that gives
/// the table's width, and otherwise each unit is joined to the word before it.
HeaderCells joinedWords(const HeaderCells& words, std::size_t width) {
    HeaderCells byUnit;
    HeaderCells byWord;
    for (const std::string& word : words) {
        const bool afterUnit = byUnit.empty() || byUnit.back().ends_with(')') || byUnit.back().ends_with(']');
        afterUnit ? byUnit.emplace_back(word) : byUnit.back().append(" ").append(word);
        const bool continues =
            !byWord.empty() && (word.starts_with('(') || word.starts_with('[') ||
                                std::ranges::count(byWord.back(), '(') > std::ranges::count(byWord.back(), ')'));
        continues ? byWord.back().append(" ").append(word) : byWord.emplace_back(word);
    }
    if (words.size() == width && std::ranges::all_of(words, isBracketed)) {
        return words;
    }
    return byUnit.size() == width ? byUnit : byWord;
}

bool hasTimeName(const HeaderCells& cells) {
    return std::ranges::any_of(cells, [](const std::string& cell) { return isTimeName(columnNamed(cell).name); });
}

bool isUnitRow(const HeaderCells& cells) {
    const auto blankOrBracketed = [](const std::string& cell) { return cell.empty() || isBracketed(cell); };
    return std::ranges::all_of(cells, blankOrBracketed) ||
           (std::ranges::any_of(cells, [](const std::string& cell) { return isTimeUnit(unitSymbolOf(cell)); }) &&
            !hasTimeName(cells)) ||
           std::ranges::all_of(cells, [](const std::string& cell) {
               return sizeOfUnit(unitSymbolOf(cell)) && cell != "t" && cell != "h";
           });
}

/// Whether it has words over at least two of the columns of numbers, as a title has not.
bool spansTheNumbers(const HeaderCells& cells, const TableLayout& layout) {
    std::ptrdiff_t named = 0;
    for (std::size_t i = 0; i < std::min(cells.size(), layout.numeric.size()); ++i) {
        named += layout.numeric[i] && !cells[i].empty() && !plainNumber(cells[i], layout.decimal) ? 1 : 0;
    }
    return named >= std::clamp<std::ptrdiff_t>(std::ranges::count(layout.numeric, true), 1, 2);
}

/// The row above the names holds longer names, or the runs or bodies that equal names belong to.
void addUpperRow(std::vector<DataColumn>& columns, const HeaderCells& upper, const TableLayout& layout) {
    const bool hasNames = spansTheNumbers(upper, layout);
    std::string group;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::string own = i < upper.size() ? upper[i] : "";
        group = own.empty() ? group : own;
        columns[i].alias = hasNames ? own : "";
        columns[i].group = group;
    }
}

TableHeader headerIn(const std::vector<TableRecord>& rows, const TableLayout& layout) {
    for (std::size_t at = rows.size(); at-- > 0;) {
        const bool unitsOfRowAbove = at > 0 && spansTheNumbers(rows[at - 1].cells, layout) && isUnitRow(rows[at].cells);
        if (unitsOfRowAbove || !spansTheNumbers(rows[at].cells, layout)) {
            continue;
        }
        TableHeader header{.line = rows[at].line};
        const HeaderCells units =
            at + 1 < rows.size() && isUnitRow(rows[at + 1].cells) ? rows[at + 1].cells : HeaderCells();
        for (std::size_t i = 0; i < rows[at].cells.size(); ++i) {
            DataColumn& column = header.columns.emplace_back(columnNamed(rows[at].cells[i]));
            if (i < units.size() && !units[i].empty()) {
                column.unit = unitSymbolOf(units[i]);
                column.doubtfulUnit.clear();
            }
        }
        if (at > 0) {
            addUpperRow(header.columns, rows[at - 1].cells, layout);
        }
        return header;
    }
    return {};
}

}  // namespace

TableHeader findHeader(std::span<const TableRecord> above, const TableLayout& layout) {
    std::vector<TableRecord> plain;
    std::vector<TableRecord> comments;
    for (TableRecord row : above) {
        if (layout.delimiter == ' ') {
            row.cells = joinedWords(row.cells, layout.width);
        }
        // A comment is taken for the header only if it fits, names a time, and there is no other.
        if (!row.comment || row.cells.size() == layout.width) {
            (row.comment ? comments : plain).push_back(std::move(row));
        }
    }
    if (TableHeader header = headerIn(plain, layout); header.line != 0) {
        return header;
    }
    const TableHeader header = headerIn(comments, layout);
    const auto isTime = [](const DataColumn& column) { return isTimeName(column.name) || isTimeUnit(column.unit); };
    return std::ranges::any_of(header.columns, isTime) ? header : TableHeader();
}

void nameColumn(DataColumn& column, const std::string& header) {
    const DataColumn named = columnNamed(header);
    std::tie(column.header, column.name, column.unit, column.doubtfulUnit) =
        std::tie(named.header, named.name, named.unit, named.doubtfulUnit);
}

bool isPlainlyAHeader(const TableRecord& row, const TableLayout& layout) {
    return !row.comment && spansTheNumbers(row.cells, layout) && hasTimeName(row.cells);
}

bool isTimeName(std::string_view name) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"t", "time", "times", "elapsed time", "zeit", "temps", "tiempo", "tempo", "tijd", "tid", "czas", "aika"});
    return isAmong(lowerCase(name), names);
}

bool isTimeUnit(std::string_view symbol) {
    const auto measure = parseUnit(symbol);
    return measure && measure->dimension == parseUnit("s").value().dimension && symbol != "h" && symbol != "hour";
}

}  // namespace kinelab
