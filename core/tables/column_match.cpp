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

double secondsIn(const std::string& unit, const std::string& label) {
    try {
        return unit.empty() ? 1 : sizeOfUnit(unit, units::seconds);
    } catch (const InputError& error) {
        throw unitRefusal(label, error, "time");
    }
}

/// The rows that have a time, with those times in s, and where among them each later run begins.
struct TimedRows {
    std::vector<std::uint32_t> rows;
    std::vector<double> times;
    std::vector<std::size_t> restarts;
};

TimedRows timedRows(const TableBlock& block, const std::vector<double>& seconds) {
    TimedRows timed;
    for (std::size_t row = 0; row < seconds.size(); ++row) {
        if (!std::isnan(seconds[row])) {
            timed.rows.push_back(row);
            timed.times.push_back(seconds[row]);
        }
    }
    for (const std::size_t row : block.joinedAt) {
        timed.restarts.push_back(std::ranges::lower_bound(timed.rows, row) - timed.rows.begin());
    }
    timed.restarts = block.joinedAt.empty() ? restartsOf(timed.times) : timed.restarts;
    return timed;
}

/// A line that could not be read still took its moment.
std::vector<double> secondsAtRate(const TableBlock& block, double rate) {
    std::vector<double> seconds(block.lines.size());
    const auto skippedBefore = [&](std::size_t row) {
        return std::ranges::lower_bound(block.skippedLines, block.lines[row]) - block.skippedLines.begin();
    };
    for (std::size_t row = 0, first = 0; row < seconds.size(); ++row) {
        first = std::ranges::binary_search(block.joinedAt, row) ? row : first;
        seconds[row] = static_cast<double>(row - first + skippedBefore(row) - skippedBefore(first)) / rate;
    }
    return seconds;
}

/// Keeps the run that was chosen, and counts each from its first time if the clock's origin means nothing.
void chooseRun(TimedRows& timed, const DataTable& table, const TableBlock& block, std::optional<std::size_t> run,
               bool countsFromFirst) {
    const std::size_t runs = timed.restarts.size() + 1;
    if (runs > 1 && !run) {
        throw InputError({KL_TEXT("{}, line {}: the clock starts again, so the table holds {} runs. Allowed: {}"),
                          table.source, block.lines[timed.rows[timed.restarts.front()]], runs,
                          PerFrontEnd{.commandLine = KL_TEXT("--run N for one of them, or --run all to pool them"),
                                      .window = KL_TEXT("one of them, or all, as the Run")}});
    }
    if (run > runs) {
        throw InputError({KL_TEXT("{} has no run {}. Allowed: 1 to {}, or all"), table.source, *run, runs});
    }
    TimedRows kept;
    for (std::size_t i = 0; i < runs; ++i) {
        const std::size_t begin = i == 0 ? 0 : timed.restarts[i - 1];
        const std::size_t end = i + 1 == runs ? timed.rows.size() : timed.restarts[i];
        if (begin == end || (run.value_or(allRuns) != allRuns && run != i + 1)) {
            continue;
        }
        const double origin = std::ranges::min(std::span(timed.times).subspan(begin, end - begin));
        for (std::size_t j = begin; j < end; ++j) {
            kept.rows.push_back(timed.rows[j]);
            // Seconds since 1970 are held to a quarter of a microsecond.
            kept.times.push_back(countsFromFirst ? std::round((timed.times[j] - origin) * 1e6) / 1e6 : timed.times[j]);
        }
    }
    kept.restarts = std::move(timed.restarts);
    timed = std::move(kept);
}

void doubtUnit(MatchedColumn& matched, const DataColumn& column, std::string_view taken, std::string_view option) {
    if (!column.doubtfulUnit.empty()) {
        matched.doubts.emplace_back(
            KL_TEXT("In {}, {} may be a unit, but was not understood. The numbers are taken as {}{}."),
            inQuotes(column.header), inQuotes(column.doubtfulUnit), taken.empty() ? "1" : taken,
            PerFrontEnd{.commandLine = {KL_TEXT("; --unit {}=UNIT says otherwise"), option}});
    }
}

TimedRows readClock(const DataTable& table, const ColumnMatch& match, MatchedColumn& matched) {
    const DataColumn& values = table.columns[match.column];
    const TableBlock& block = table.blocks[values.block];
    if (match.rate) {
        TimedRows timed = timedRows(block, secondsAtRate(block, *match.rate));
        chooseRun(timed, table, block, match.run, false);
        return timed;
    }
    matched.timeColumn = match.timeColumn ? match.timeColumn : timeColumnFor(table, match.column);
    if (!matched.timeColumn || *matched.timeColumn == match.column ||
        table.columns.at(*matched.timeColumn).block != values.block) {
        const std::string others =
            listColumns(table, [&](const DataColumn& c) { return c.block == values.block && &c != &values; });
        const Message rate = PerFrontEnd{.commandLine = KL_TEXT("--rate HZ"), .window = KL_TEXT("a rate")};
        throw InputError({KL_TEXT("{} has no time column for {}. Allowed: {}"), table.source,
                          inQuotes(columnLabel(table, match.column)),
                          others.empty() ? rate
                                         : Message(KL_TEXT("{} {}; or {}"),
                                                   PerFrontEnd{.commandLine = KL_TEXT("--time with one of"),
                                                               .window = KL_TEXT("one of")},
                                                   others, rate)});
    }
    const DataColumn& clock = usableColumn(table, *matched.timeColumn);
    const ClockReading reading = match.timeColumn ? ClockReading{clock.unit, clock.stamps} : readingOf(clock);
    const std::string unit = match.timeUnit.value_or(reading.unit);
    if (unit.empty() && !clock.stamps) {
        doubtUnit(matched, clock, "s", "time");
    }
    TimedRows timed =
        timedRows(block, secondsOf(clock, clock.stamps ? 1 : secondsIn(unit, columnLabel(table, *matched.timeColumn))));
    chooseRun(timed, table, block, match.run, match.countsFromFirst.value_or(reading.countsFromFirst));
    return timed;
}

}  // namespace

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
            const bool areRuns = table.columns[found[0]].block != table.columns[found[1]].block;
            throw InputError(
                {KL_TEXT("{}, line {}: {} fits more than one column. Allowed: a whole header or a number: {}{}"),
                 table.source, table.blocks[table.columns[found[1]].block].headerLine, inQuotes(wanted),
                 listColumns(table, test),
                 PerFrontEnd{.commandLine = areRuns ? KL_TEXT("; or --run N, or --run all") : Message()}});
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

std::size_t runCount(const DataTable& table, const ColumnMatch& match) {
    const TableBlock& block = table.blocks[table.columns.at(match.column).block];
    const auto clock = match.timeColumn ? match.timeColumn : timeColumnFor(table, match.column);
    return 1 +
           (match.rate || !clock ? block.joinedAt : timedRows(block, secondsOf(table.columns.at(*clock), 1)).restarts)
               .size();
}

MatchedColumn matchColumn(const DataTable& table, const ColumnMatch& match, const Scenario& scenario) {
    const DataColumn& values = usableColumn(table, match.column);
    const TableBlock& block = table.blocks[values.block];
    MatchedColumn matched{.measurement = {.channel = match.channel,
                                          .column = columnLabel(table, match.column),
                                          .unit = match.unit.value_or(values.unit)},
                          .skippedRows = block.skippedLines.size(),
                          .firstSkippedLine = block.skippedLines.empty() ? 0 : block.skippedLines.front()};
    Measurement& measurement = matched.measurement;
    const TimedRows timed = readClock(table, match, matched);
    matched.runs = timed.restarts.size() + 1;
    if (measurement.unit.empty()) {
        matched.assumedUnit = scenario.channels[scenario.channelIndex(match.channel)].unit.si;
        doubtUnit(matched, values, matched.assumedUnit, match.channel);
    }
    const DataColumn* sigmas = match.sigmaColumn ? &usableColumn(table, *match.sigmaColumn) : nullptr;
    if (sigmas != nullptr && sigmas->block != values.block) {
        throw InputError({KL_TEXT("{} belongs to another run than {}. Allowed: a column beside it"),
                          inQuotes(columnLabel(table, *match.sigmaColumn)), inQuotes(measurement.column)});
    }

    std::vector<std::uint32_t> used;
    const auto skip = [&](std::size_t row) {
        if (matched.skippedRows++ == 0 || block.lines[row] < matched.firstSkippedLine) {
            matched.firstSkippedLine = block.lines[row];
        }
    };
    for (std::size_t i = 0; i < timed.rows.size(); ++i) {
        const std::size_t row = timed.rows[i];
        if (std::isnan(values.values[row]) || (sigmas != nullptr && std::isnan(sigmas->values[row]))) {
            skip(row);
        } else if (sigmas != nullptr && sigmas->values[row] <= 0) {
            throw InputError({KL_TEXT("{}, line {}: the uncertainty is {}. Allowed: a number above 0"), table.source,
                              block.lines[row], sigmas->values[row]});
        } else {
            used.push_back(i);
        }
    }
    for (std::size_t row = 0; matched.timeColumn && row < block.lines.size(); ++row) {
        if (std::isnan(table.columns[*matched.timeColumn].values[row])) {
            skip(row);
        }
    }
    if (!std::ranges::is_sorted(timed.times)) {
        std::ranges::sort(used, {},
                          [&](std::size_t i) { return std::pair(timed.times[i], values.values[timed.rows[i]]); });
    }
    const auto gather = [&](const auto& numberAt) {
        std::vector<double> numbers(used.size());
        std::ranges::transform(used, numbers.begin(), numberAt);
        return numbers;
    };
    measurement.times = gather([&](std::size_t i) { return timed.times[i]; });
    measurement.values = gather([&](std::size_t i) { return values.values[timed.rows[i]]; });
    if (sigmas != nullptr) {
        const double factor = sigmas->unit.empty()
                                  ? 1
                                  : sizeAsChannel(sigmas->unit, sigmas->header, match.channel, scenario) /
                                        sizeAsChannel(measurement.unit, measurement.column, match.channel, scenario);
        measurement.sigmas = gather([&](std::size_t i) { return factor * sigmas->values[timed.rows[i]]; });
    }
    measurement.check(scenario);
    return matched;
}

Message describeMatch(const DataTable& table, const MatchedColumn& matched) {
    const Message column =
        matched.assumedUnit.empty()
            ? Message::verbatim(inQuotes(matched.measurement.column))
            : Message(KL_TEXT("{}, taken as {},"), inQuotes(matched.measurement.column), matched.assumedUnit);
    Message counts(
        KL_COUNTED("{} against {}: {} rows used, {} skipped", "{} against {}: {} row used, {} skipped",
                   matched.measurement.times.size()),
        column,
        matched.timeColumn ? Message::verbatim(inQuotes(columnLabel(table, *matched.timeColumn))) : KL_TEXT("the rate"),
        matched.measurement.times.size(), matched.skippedRows);
    if (matched.skippedRows == 0) {
        return counts;
    }
    return {matched.skippedRows > 1 ? KL_TEXT("{} (the first is line {})") : KL_TEXT("{} (line {})"), counts,
            matched.firstSkippedLine};
}

}  // namespace kinelab
