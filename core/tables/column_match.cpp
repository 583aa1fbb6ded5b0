#include "core/tables/column_match.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>
#include <numeric>

#include "core/base/text.h"
#include "core/tables/table_header.h"

namespace kinelab {
namespace {

using ColumnTest = std::function<bool(const DataColumn&)>;

std::vector<std::size_t> columnsWhere(const DataTable& table, const ColumnTest& test) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        if (test(table.columns[i])) {
            found.push_back(i);
        }
    }
    return found;
}

std::string listColumns(const DataTable& table, const ColumnTest& test = [](const DataColumn&) { return true; }) {
    constexpr std::size_t mostListed = 40;
    std::vector<std::string> items;
    for (const std::size_t i : columnsWhere(table, test)) {
        if (items.size() == mostListed) {
            items.emplace_back("...");
            break;
        }
        const std::string& header = table.columns[i].header;
        items.push_back(header.empty() ? std::to_string(i + 1) : fmt::format("{} {}", i + 1, inQuotes(header)));
    }
    return joined(items);
}

const DataColumn& usableColumn(const DataTable& table, std::size_t index) {
    const DataColumn& column = table.columns.at(index);
    if (!column.ambiguity.empty()) {
        throw InputError({KL_TEXT("{}, {}"), table.source, column.ambiguity});
    }
    if (column.values.empty()) {
        throw InputError({KL_TEXT("{}: {} has no plain numbers; a unit belongs in the header. Allowed: {}"),
                          table.source, inQuotes(columnLabel(table, index)),
                          listColumns(table, [](const DataColumn& c) { return !c.values.empty(); })});
    }
    return column;
}

double secondsIn(const std::string& unit, const std::string& label) {
    try {
        return unit.empty() ? 1 : sizeOfUnit(unit, units::seconds);
    } catch (const InputError& error) {
        throw unitRefusal(label, error, "time");
    }
}

void sortByTime(std::vector<double>& times, std::vector<double>& values) {
    if (std::ranges::is_sorted(times)) {
        return;
    }
    std::vector<std::pair<double, double>> points;
    points.reserve(times.size());
    for (std::size_t i = 0; i < times.size(); ++i) {
        points.emplace_back(times[i], values[i]);
    }
    std::ranges::sort(points);
    for (std::size_t i = 0; i < points.size(); ++i) {
        std::tie(times[i], values[i]) = points[i];
    }
}

}  // namespace

std::string columnLabel(const DataTable& table, std::size_t column) {
    const std::string& header = table.columns.at(column).header;
    return header.empty() ? fmt::format("column {}", column + 1) : header;
}

std::size_t findColumn(const DataTable& table, std::string_view wanted) {
    wanted = trimmed(wanted);
    const std::string lower = lowerCase(wanted);
    std::size_t number = 0;
    const bool numbered = std::from_chars(wanted.data(), wanted.data() + wanted.size(), number).ptr == wanted.end();
    if (numbered && number >= 1 && number <= table.columns.size()) {
        return number - 1;
    }
    for (const ColumnTest& test : std::initializer_list<ColumnTest>{
             [&](const DataColumn& c) { return c.header == wanted; },
             [&](const DataColumn& c) { return c.name == wanted; },
             [&](const DataColumn& c) { return lowerCase(c.header) == lower || lowerCase(c.name) == lower; },
             [&](const DataColumn& c) { return lowerCase(c.alias) == lower; }}) {
        const std::vector<std::size_t> found = wanted.empty() ? std::vector<std::size_t>() : columnsWhere(table, test);
        if (found.size() == 1) {
            return found.front();
        }
        if (found.size() > 1) {
            throw InputError(
                {KL_TEXT("{}, line {}: {} fits more than one column. Allowed: a whole header or a number: {}"),
                 table.source, table.blocks[table.columns[found[1]].block].headerLine, inQuotes(wanted),
                 listColumns(table, test)});
        }
    }
    std::vector<std::string> names = namesOf(table.columns);
    std::erase(names, "");
    const auto nearest = wanted.size() > 2 ? nearestName(wanted, names) : std::nullopt;
    const TableBlock& first = table.blocks.front();
    const Message cause = first.headerLine == 0 ? KL_TEXT("it has no header") : first.headerProblem;
    const Message lead = cause.empty()
                             ? Message(KL_TEXT("{} has no column {}"), table.source, inQuotes(wanted))
                             : Message(KL_TEXT("{} has no column {} ({})"), table.source, inQuotes(wanted), cause);
    if (nearest) {
        throw InputError({KL_TEXT("{}; did you mean {}? Allowed, by name or number: {}"), lead, inQuotes(*nearest),
                          listColumns(table)});
    }
    throw InputError({KL_TEXT("{}. Allowed, by name or number: {}"), lead, listColumns(table)});
}

std::optional<std::size_t> timeColumnFor(const DataTable& table, std::size_t column) {
    const DataColumn& matched = table.columns.at(column);
    const auto beside = [&](const DataColumn& c) {
        return c.block == matched.block && &c != &matched && (!c.values.empty() || !c.ambiguity.empty());
    };
    // "T (°C)" is a temperature, and "period (s)" is the time only if nothing is named so.
    for (const ColumnTest& isTime : std::initializer_list<ColumnTest>{
             [](const DataColumn& c) {
                 return isTimeName(c.name) && (c.name != "T" || c.unit.empty() || isTimeUnit(c.unit));
             },
             [](const DataColumn& c) { return isTimeUnit(c.unit) || isTimeName(c.alias) || isTimeUnit(c.name); }}) {
        const auto found = columnsWhere(table, [&](const DataColumn& c) { return beside(c) && isTime(c); });
        if (!found.empty()) {
            const auto right = std::ranges::upper_bound(found, column);
            return right == found.begin() ? *right : *(right - 1);
        }
    }
    // It has no numbers, but naming it gives the user the cause.
    if (const auto named =
            columnsWhere(table, [&](const DataColumn& c) { return c.block == matched.block && isTimeName(c.name); });
        !named.empty()) {
        return named.front();
    }
    const auto others = columnsWhere(table, beside);
    return table.blocks[matched.block].headerLine == 0 && !others.empty() && others.front() < column
               ? std::optional(others.front())
               : std::nullopt;
}

MatchedColumn matchColumn(const DataTable& table, const ColumnMatch& match, const Scenario& scenario) {
    const DataColumn& values = usableColumn(table, match.column);
    const std::string label = columnLabel(table, match.column);
    const auto timeColumn = match.timeColumn ? match.timeColumn : timeColumnFor(table, match.column);
    if (!timeColumn || *timeColumn == match.column || table.columns.at(*timeColumn).block != values.block) {
        throw InputError(
            {KL_TEXT("{} has no time column for {}. Allowed: {} {}"), table.source, inQuotes(label),
             PerFrontEnd{.commandLine = KL_TEXT("--time with one of"), .window = KL_TEXT("one of")},
             listColumns(table, [&](const DataColumn& c) { return c.block == values.block && &c != &values; })});
    }
    const DataColumn& times = usableColumn(table, *timeColumn);
    const double seconds = secondsIn(match.timeUnit.value_or(times.unit), columnLabel(table, *timeColumn));

    const TableBlock& block = table.blocks[values.block];
    MatchedColumn matched{
        .measurement = {.channel = match.channel, .column = label, .unit = match.unit.value_or(values.unit)},
        .timeColumn = *timeColumn,
        .skippedRows = block.skippedLines.size(),
        .firstSkippedLine = block.skippedLines.empty() ? 0 : block.skippedLines.front()};
    Measurement& measurement = matched.measurement;
    std::vector<double> usedTimes;
    std::vector<double> usedValues;
    usedTimes.reserve(block.lines.size());
    usedValues.reserve(block.lines.size());
    for (std::size_t row = 0; row < block.lines.size(); ++row) {
        if (!std::isnan(times.values[row]) && !std::isnan(values.values[row])) {
            usedTimes.push_back(seconds * times.values[row]);
            usedValues.push_back(values.values[row]);
        } else if (matched.skippedRows++ == 0 || block.lines[row] < matched.firstSkippedLine) {
            matched.firstSkippedLine = block.lines[row];
        }
    }
    sortByTime(usedTimes, usedValues);
    measurement.times = std::move(usedTimes);
    measurement.values = std::move(usedValues);
    measurement.check(scenario);
    return matched;
}

Message describeMatch(const DataTable& table, const MatchedColumn& matched) {
    Message counts(KL_TEXT("{} against {}: {} rows used, {} skipped"), inQuotes(matched.measurement.column),
                   inQuotes(columnLabel(table, matched.timeColumn)), matched.measurement.times.size(),
                   matched.skippedRows);
    if (matched.skippedRows == 0) {
        return counts;
    }
    return {matched.skippedRows > 1 ? KL_TEXT("{} (the first is line {})") : KL_TEXT("{} (line {})"), counts,
            matched.firstSkippedLine};
}

}  // namespace kinelab
