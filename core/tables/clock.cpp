#include "core/tables/clock.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>

#include "core/base/text.h"
#include "core/tables/table_header.h"

namespace kinelab {
namespace {

constexpr double secondsInDay = 86400;

std::optional<int> takeDigits(std::string_view& text, std::size_t least, std::size_t most) {
    const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
    int number = 0;
    if (length < least || length > most) {
        return std::nullopt;
    }
    std::from_chars(text.begin(), text.begin() + length, number);
    text.remove_prefix(length);
    return number;
}

/// "H:MM:SS" or "M:SS.s"; after a date also "HH:MM".
std::optional<double> takeTimeOfDay(std::string_view& text, bool afterDate) {
    const auto first = takeDigits(text, 1, 9);
    const auto second = first && takePrefix(text, ":") ? takeDigits(text, 2, 2) : std::nullopt;
    if (!second) {
        return std::nullopt;
    }
    double seconds = 60.0 * *first + *second;
    bool whole = false;
    if (takePrefix(text, ":")) {
        seconds = 60 * seconds + takeDigits(text, 2, 2).value_or(0);
        whole = true;
    }
    if (!takePrefix(text, ".") && !(whole && takePrefix(text, ","))) {
        return whole ? seconds : (afterDate ? std::optional(60 * seconds) : std::nullopt);
    }
    for (double place = 0.1; !text.empty() && text.front() >= '0' && text.front() <= '9'; place /= 10) {
        seconds += place * (text.front() - '0');
        text.remove_prefix(1);
    }
    return seconds;
}

bool holdsWord(const DataColumn& column, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(wordsOf(column.name),
                               [&](const std::string& word) { return std::ranges::count(words, word) > 0; });
}

bool holdsTimeWord(const DataColumn& column) {
    // Some scripts part no words, and only ASCII is put in lower case.
    const auto isIn = [&](std::string_view word) { return column.name.find(word) != std::string::npos; };
    const std::vector<std::string> words = wordsOf(column.name);
    return std::ranges::any_of(words, [](const std::string& word) { return word != "t" && isTimeName(word); }) ||
           (words.size() == 1 && words[0] == "t" && column.name.starts_with('t')) ||
           holdsWord(column, {"timestamp", "millis", "micros", "elapsed", "epoch", "clock", "uhrzeit", "zeitstempel",
                              "čas", "idő", "zaman", "waktu"}) ||
           std::ranges::any_of(std::array{"时间", "時間", "時刻", "시간", "ремя", "ρόνος"}, isIn);
}

/// Lower is more surely a clock; none is no clock. "T" may be a temperature, and "period (s)" is the time only if
/// nothing is named so.
std::optional<int> clockRank(const DataColumn& column) {
    if (!column.stamps && (column.name != "T" || isTimeUnit(column.unit)) && isTimeName(column.name)) {
        return 0;
    }
    if (!column.stamps && holdsTimeWord(column) && (column.unit.empty() || isTimeUnit(column.unit))) {
        return isTimeUnit(column.unit) ? 0 : 1;
    }
    if (!column.stamps && (isTimeUnit(column.unit) || isTimeName(column.alias) || isTimeUnit(column.name))) {
        return 1;
    }
    return column.stamps ? 2 : (column.name == "T" && column.unit.empty() ? std::optional(3) : std::nullopt);
}

}  // namespace

std::optional<double> stampSeconds(std::string_view cell) {
    double seconds = 0;
    const bool dated = cell.size() >= 10 && (cell[4] == '-' || cell[4] == '/');
    if (dated) {
        const std::string_view mark = cell.substr(4, 1);
        const auto year = takeDigits(cell, 4, 4);
        const auto month = year && takePrefix(cell, mark) ? takeDigits(cell, 2, 2) : std::nullopt;
        const auto day = month && takePrefix(cell, mark) ? takeDigits(cell, 2, 2) : std::nullopt;
        if (!day) {
            return std::nullopt;
        }
        seconds = secondsInDay *
                  static_cast<double>(
                      std::chrono::sys_days(std::chrono::year(*year) / *month / *day).time_since_epoch().count());
        if (!takePrefix(cell, "T") && !takePrefix(cell, " ")) {
            return cell.empty() ? std::optional(seconds) : std::nullopt;
        }
    }
    const auto time = takeTimeOfDay(cell, dated);
    if (!time) {
        return std::nullopt;
    }
    cell = trimmed(cell);
    if (const bool afternoon = takePrefix(cell, "PM"); afternoon || takePrefix(cell, "AM")) {
        seconds += (afternoon ? secondsInDay / 2 : 0) - (*time >= secondsInDay / 2 ? secondsInDay / 2 : 0);
    }
    takePrefix(cell, "Z");
    takePrefix(cell, "UTC");
    if (const bool behind = takePrefix(cell, "-"); behind || takePrefix(cell, "+")) {
        const int digits = takeDigits(cell, 2, 4).value_or(0);
        const int minutes = digits > 23
                                ? digits / 100 * 60 + digits % 100
                                : 60 * digits + (takePrefix(cell, ":") ? takeDigits(cell, 2, 2).value_or(0) : 0);
        seconds += (behind ? 60 : -60) * minutes;
    }
    return cell.empty() ? std::optional(seconds + *time) : std::nullopt;
}

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    char before = ' ';
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0; };
    for (const char c : name) {
        if (isLetter(c) && (!isLetter(before) || (before >= 'a' && c >= 'A' && c <= 'Z'))) {
            words.emplace_back();
        }
        if (isLetter(c)) {
            words.back() += lowerCase({&c, 1});
        }
        before = c;
    }
    return words;
}

ClockLikeness clockLikeness(std::span<const double> values) {
    std::vector<double> known;
    std::ranges::copy_if(values.first(std::min<std::size_t>(values.size(), 100'000)), std::back_inserter(known),
                         [](double x) { return !std::isnan(x); });
    std::size_t rises = 0;
    std::size_t falls = 0;
    for (std::size_t i = 1; i < known.size(); ++i) {
        rises += known[i] > known[i - 1] ? 1 : 0;
        falls += known[i] < known[i - 1] ? 1 : 0;
    }
    if (5 * rises >= 4 * (known.size() - 1) && !known.empty() && 4 * falls <= rises) {
        return ClockLikeness::advances;
    }
    std::ranges::sort(known);
    const auto repeats = std::ranges::unique(known).size();
    return 5 * repeats < known.size() ? ClockLikeness::unsorted : ClockLikeness::none;
}

std::optional<std::size_t> timeColumnFor(const DataTable& table, std::size_t column) {
    const std::size_t block = table.columns.at(column).block;
    const bool headed = table.blocks[block].headerLine != 0;
    // Without a header, the first column of numbers stands for a clock, if it is to the left.
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if(table.columns,
                                                      [&](const DataColumn& other) {
                                                          return other.block == block && !other.stamps &&
                                                                 !(other.values.empty() && other.ambiguity.empty());
                                                      }) -
                                 table.columns.begin());
    std::optional<std::size_t> best;
    std::tuple<bool, bool, int, bool, bool, std::size_t> leastDoubt;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const DataColumn& other = table.columns[i];
        const bool empty = other.values.empty() && other.ambiguity.empty();
        const auto rank =
            headed || other.stamps ? clockRank(other) : (i < column && i == first ? std::optional(0) : std::nullopt);
        // One without numbers is still named, which gives the user the cause.
        if (other.block != block || i == column || !rank || (empty && !isTimeName(other.name))) {
            continue;
        }
        const ClockLikeness likeness = clockLikeness(other.values);
        const std::tuple doubt(empty, likeness == ClockLikeness::none && other.ambiguity.empty(), *rank,
                               likeness != ClockLikeness::advances, i > column, headed && i < column ? column - i : i);
        if (!best || doubt < leastDoubt) {
            best = i;
            leastDoubt = doubt;
        }
    }
    return best;
}

ClockReading readingOf(const DataColumn& clock) {
    if (clock.stamps) {
        return {"", true};
    }
    const auto first = std::ranges::find_if_not(clock.values, [](double x) { return std::isnan(x); });
    const double start = first == clock.values.end() ? 0 : *first;
    // Since 1970 there have been between 1e9 and 1e10 seconds.
    const bool sinceEpoch = start > 1e9;
    if (!clock.unit.empty()) {
        return {clock.unit, sinceEpoch};
    }
    if (holdsWord(clock, {"millis"}) || holdsWord(clock, {"micros"})) {
        return {holdsWord(clock, {"millis"}) ? "ms" : "us", true};
    }
    if (isTimeUnit(clock.name) && clock.name.size() > 1) {
        return {clock.name, sinceEpoch};
    }
    return {start > 1e17 ? "ns" : (start > 1e14 ? "us" : (start > 1e11 ? "ms" : "")),
            sinceEpoch || holdsWord(clock, {"timestamp", "stamp", "zeitstempel"})};
}

std::vector<double> secondsOf(const DataColumn& clock, double unitSize) {
    std::vector<double> seconds = clock.values;
    double days = 0;
    double before = NAN;
    for (double& time : seconds) {
        if (clock.stamps && before < secondsInDay && before - time > secondsInDay / 2) {
            days += 1;  // Midnight has passed.
        }
        before = std::isnan(time) ? before : time;
        time = clock.stamps ? time + days * secondsInDay : time * unitSize;
    }
    return seconds;
}

std::vector<std::size_t> restartsOf(std::span<const double> times) {
    std::vector<std::size_t> restarts;
    std::size_t falls = 0;
    std::size_t start = 0;
    for (std::size_t i = 1; i < times.size(); ++i) {
        if (times[i] >= times[i - 1]) {
            continue;
        }
        // Shuffled rows are often in order for a short while, but do not repeat a time.
        const std::size_t leastRows = times[i] == times[start] ? 3 : 6;
        const auto next = times.subspan(i, std::min(leastRows, times.size() - i));
        const bool goesBack = times[i] < std::lerp(times[start], times[i - 1], 0.5);
        if (goesBack && i - start >= leastRows && next.size() == leastRows && std::ranges::is_sorted(next) &&
            next.back() <= times[i - 1]) {
            restarts.push_back(start = i);
        } else {
            ++falls;
        }
    }
    // Pieces of one run that stand in the wrong order do not overlap.
    const auto overlaps = [&](std::size_t run) {
        const std::size_t end = run + 1 < restarts.size() ? restarts[run + 1] : times.size();
        return times[end - 1] > times[run == 0 ? 0 : restarts[run - 1]];
    };
    bool anyOverlap = false;
    for (std::size_t run = 0; run < restarts.size(); ++run) {
        anyOverlap = anyOverlap || overlaps(run);
    }
    return anyOverlap && 10 * falls < times.size() ? restarts : std::vector<std::size_t>();
}

}  // namespace kinelab
