#include "app/cli/data_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/terminal.h"
#include "app/shared/usage_error.h"
#include "core/base/text.h"
#include "core/tables/column_match.h"

namespace kinelab::cli {
namespace {

using ByChannel = std::map<std::string, std::string>;

/// The values of an option such as --unit CHANNEL=UNIT.
ByChannel byChannel(const Invocation& invocation, const std::string& option, const std::vector<std::string>& channels) {
    ByChannel values;
    for (const std::string& text : invocation.values(option)) {
        const auto [channel, value] = splitAt('=', text, option, "CHANNEL=VALUE");
        if (std::ranges::find(channels, channel) == channels.end()) {
            throw usageError(
                fmt::format("{}: {}", option, unknownName(KL_TEXT("matched channel"), channel, channels).what()));
        }
        values[channel] = value;
    }
    return values;
}

std::optional<std::string> lookUp(const ByChannel& values, const std::string& channel) {
    return values.contains(channel) ? std::optional(values.at(channel)) : std::nullopt;
}

std::optional<char> markOption(const Invocation& invocation, const std::string& option) {
    static const std::map<std::string, char> names{{"tab", '\t'},  {"\\t", '\t'},      {"space", ' '}, {"comma", ','},
                                                   {"point", '.'}, {"semicolon", ';'}, {"dot", '.'}};
    if (!invocation.has(option)) {
        return std::nullopt;
    }
    const std::string text = lowerCase(invocation.value(option));
    if (text.size() != 1 && !names.contains(text)) {
        throw usageError(fmt::format("{} = {}. Allowed: one character, or tab, space, comma, semicolon or point",
                                     option, inQuotes(text)));
    }
    return text.size() == 1 ? text.front() : names.at(text);
}

std::vector<Measurement> readMatches(const Invocation& invocation, const Scenario& scenario) {
    const DataTable table =
        readTable(invocation.value("--data"),
                  {markOption(invocation, "--delimiter"), markOption(invocation, "--decimal")}, invocation.stop);
    std::vector<ColumnMatch> matches;
    std::vector<std::string> channels{"time"};
    for (const std::string& text : invocation.values("--match")) {
        const auto [channel, column] = splitAt('=', text, "--match", "CHANNEL=COLUMN");
        channels.push_back(scenario.channels[scenario.channelIndex(channel)].name);
        matches.push_back({.channel = channel, .column = findColumn(table, column)});
    }
    const ByChannel units = byChannel(invocation, "--unit", channels);
    std::vector<Measurement> data;
    for (ColumnMatch& match : matches) {
        if (invocation.has("--time")) {
            match.timeColumn = findColumn(table, invocation.value("--time"));
        }
        match.unit = lookUp(units, match.channel);
        match.timeUnit = lookUp(units, "time");
        MatchedColumn matched = matchColumn(table, match, scenario);
        printNote(match.channel, describeMatch(table, matched).english());
        data.push_back(std::move(matched.measurement));
    }
    return data;
}

double numberOf(const std::string& option, const std::string& text, const Unit& unit) {
    return std::get<double>(Parameter{.name = option, .unit = unit}.parse(text));
}

void alignData(const Invocation& invocation, const Scenario& scenario, std::vector<Measurement>& data) {
    std::vector<std::string> channels(data.size());
    std::ranges::transform(data, channels.begin(), &Measurement::channel);
    const ByChannel units = invocation.has("--data") ? ByChannel() : byChannel(invocation, "--unit", channels);
    const ByChannel scales = byChannel(invocation, "--scale", channels);
    const ByChannel offsets = byChannel(invocation, "--offset", channels);
    for (Measurement& measurement : data) {
        measurement.unit = lookUp(units, measurement.channel).value_or(measurement.unit);
        if (const auto scale = lookUp(scales, measurement.channel)) {
            measurement.scale = numberOf("--scale", *scale, units::none);
        }
        if (const auto offset = lookUp(offsets, measurement.channel)) {
            measurement.offset =
                numberOf("--offset", *offset, scenario.channels[scenario.channelIndex(measurement.channel)].unit);
        }
        measurement.timeShift = invocation.quantity("--time-shift", units::seconds).value_or(measurement.timeShift);
        if (invocation.has("--window")) {
            const auto [from, to] = splitAt(':', invocation.value("--window"), "--window", "FROM:TO");
            measurement.windowFrom =
                from.empty() ? Measurement().windowFrom : numberOf("--window", from, units::seconds);
            measurement.windowTo = to.empty() ? Measurement().windowTo : numberOf("--window", to, units::seconds);
        }
        measurement.check(scenario);
    }
}

}  // namespace

std::vector<Argument> dataArguments() {
    return {
        {"--data", "FILE", "A table of measurements; without it, the data saved in SOURCE"},
        {"--match", "CHANNEL=COLUMN", "Compare a channel with a column, by its name or number; may be repeated"},
        {"--time", "COLUMN", "The time column; by default the nearest to the left"},
        {"--unit", "CHANNEL=UNIT", "The column's unit, in place of the header's; time=UNIT for the times"},
        {"--scale", "CHANNEL=FACTOR", "Multiply the column's values; -1 turns its axis around"},
        {"--offset", "CHANNEL=VALUE", "Add this to the column's values, after the scale"},
        {"--time-shift", "T", "Add this to the data's times"},
        {"--window", "FROM:TO", "Use only these times, by the data's own clock; either may be left out"},
        {"--delimiter", "C", "What parts the cells: a character, tab or space"},
        {"--decimal", "C", "The decimal mark: . or ,"},
    };
}

std::vector<Measurement> loadData(const Invocation& invocation, const Document& document) {
    for (const char* option : {"--match", "--time", "--delimiter", "--decimal"}) {
        if (invocation.has(option) && !invocation.has("--data")) {
            throw usageError(fmt::format("{} has no table to read. Allowed: with --data FILE", option));
        }
    }
    if (invocation.has("--data") && !invocation.has("--match")) {
        throw usageError("no column is matched. Allowed: --data with one or more of --match CHANNEL=COLUMN");
    }
    const Scenario& scenario = *document.experiment.scenario;
    std::vector<Measurement> data = invocation.has("--data") ? readMatches(invocation, scenario) : document.data;
    alignData(invocation, scenario, data);
    return data;
}

std::pair<std::string, std::string> splitAt(char mark, std::string_view text, std::string_view option,
                                            std::string_view form) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos) {
        throw usageError(fmt::format("{} {} has no '{}'. Allowed: {}", option, inQuotes(text), mark, form));
    }
    return {std::string(trimmed(text.substr(0, at))), std::string(trimmed(text.substr(at + 1)))};
}

}  // namespace kinelab::cli
