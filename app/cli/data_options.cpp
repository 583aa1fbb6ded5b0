#include "app/cli/data_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/terminal.h"
#include "app/shared/usage_error.h"
#include "core/base/text.h"
#include "core/base/unit_doubt.h"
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

DataTable tableOf(const Invocation& invocation) {
    const TableOptions options{markOption(invocation, "--delimiter"), markOption(invocation, "--decimal"),
                               invocation.value("--encoding"), invocation.value("--sheet")};
    DataTable table = readTable(invocation.value("--data"), options, invocation.stop);
    if (const Message note = readingNote(table, options); !note.empty()) {
        printNote("note", note.english());
    }
    if (invocation.has("--run")) {
        joinRuns(table);
    }
    return table;
}

std::optional<std::size_t> runOption(const Invocation& invocation) {
    if (!invocation.has("--run")) {
        return std::nullopt;
    }
    const Parameter number{
        .name = "--run (a number, or all)", .type = ParameterType::integer, .allowed = between(1, 1e6)};
    const std::string text = invocation.value("--run");
    return lowerCase(text) == "all" ? allRuns : static_cast<std::size_t>(std::get<double>(number.parse(text)));
}

/// A whole number is a column's, if the table has that many; a value then needs its unit or a decimal point.
std::optional<std::size_t> sigmaColumn(const DataTable& table, const std::string& text) {
    const bool isColumnNumber = text.size() < 5 && text.find_first_not_of("0123456789") == std::string::npos &&
                                std::stoul("0" + text) <= table.columns.size();
    return !unitOfQuantity(text) || isColumnNumber ? std::optional(findColumn(table, text)) : std::nullopt;
}

double sigmaValue(const std::string& text, const Unit& unit) {
    return std::get<double>(Parameter{.name = "--sigma", .unit = unit, .allowed = positive}.parse(text));
}

std::vector<Measurement> readMatches(const Invocation& invocation, const Scenario& scenario) {
    const DataTable table = tableOf(invocation);
    std::vector<ColumnMatch> matches;
    std::vector<std::string> channels{"time"};
    for (const std::string& text : invocation.values("--match")) {
        const auto [channel, column] = splitAt('=', text, "--match", "CHANNEL=COLUMN");
        channels.push_back(scenario.channels[scenario.channelIndex(channel)].name);
        matches.push_back({.channel = channel, .column = findColumn(table, column)});
    }
    const ByChannel units = byChannel(invocation, "--unit", channels);
    const ByChannel sigmas = byChannel(invocation, "--sigma", {channels.begin() + 1, channels.end()});
    std::vector<Measurement> data;
    for (ColumnMatch& match : matches) {
        match.run = runOption(invocation);
        match.rate = invocation.quantity("--rate", units::hertz, positive);
        const auto sigma = lookUp(sigmas, match.channel);
        match.sigmaColumn = sigma ? sigmaColumn(table, *sigma) : std::nullopt;
        if (invocation.has("--time")) {
            match.timeColumn = findColumn(table, invocation.value("--time"));
        }
        match.unit = lookUp(units, match.channel);
        match.timeUnit = lookUp(units, "time");
        MatchedColumn matched = matchColumn(table, match, scenario);
        printNote(match.channel, describeMatch(table, matched).english());
        std::ranges::for_each(matched.doubts, UnitDoubtListener::report);
        if (sigma && !match.sigmaColumn) {
            matched.measurement.sigma =
                sigmaValue(*sigma, scenario.channels[scenario.channelIndex(match.channel)].unit);
        }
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
    const ByChannel sigmas = invocation.has("--data") ? ByChannel() : byChannel(invocation, "--sigma", channels);
    const ByChannel scales = byChannel(invocation, "--scale", channels);
    const ByChannel offsets = byChannel(invocation, "--offset", channels);
    for (Measurement& measurement : data) {
        measurement.unit = lookUp(units, measurement.channel).value_or(measurement.unit);
        if (const auto sigma = lookUp(sigmas, measurement.channel)) {
            measurement.sigma = sigmaValue(*sigma, scenario.channels[scenario.channelIndex(measurement.channel)].unit);
            measurement.sigmas = {};
        }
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
        {"--given", "PARAMETER=COLUMN",
         "Each row is a trial with this setting, and --match takes results; may be repeated"},
        {"--rate", "HZ", "Rows a second, for a table with no clock"},
        {"--run", "N|all", "Which of several runs, one under another"},
        {"--sigma", "CHANNEL=COLUMN|VALUE", "The standard uncertainty, which weights the points"},
        {"--unit", "CHANNEL=UNIT", "The column's unit, in place of the header's; time=UNIT for the times"},
        {"--scale", "CHANNEL=FACTOR", "Multiply the column's values; -1 turns its axis around"},
        {"--offset", "CHANNEL=VALUE", "Add this to the column's values, after the scale"},
        {"--time-shift", "T", "Add this to the data's times"},
        {"--window", "FROM:TO", "Use only these times, by the data's own clock; either may be left out"},
        {"--delimiter", "C", "What parts the cells: a character, tab or space"},
        {"--decimal", "C", "The decimal mark: . or ,"},
        {"--sheet", "NAME", "The workbook's sheet; by default the first with numbers"},
        {"--encoding", "NAME", "The text's encoding, such as Windows-1251"},
    };
}

std::vector<Measurement> loadData(const Invocation& invocation, const Document& document) {
    for (const char* option :
         {"--match", "--time", "--delimiter", "--decimal", "--rate", "--run", "--sheet", "--encoding"}) {
        if (invocation.has(option) && !invocation.has("--data")) {
            throw usageError(fmt::format("{} has no table to read. Allowed: with --data FILE", option));
        }
    }
    if (invocation.has("--data") && !invocation.has("--match")) {
        throw usageError("no column is matched. Allowed: --data with one or more of --match CHANNEL=COLUMN");
    }
    if (invocation.has("--rate") && invocation.has("--time")) {
        throw usageError("--rate and --time were both given. Allowed: one of them");
    }
    const Scenario& scenario = *document.experiment.scenario;
    std::vector<Measurement> data = invocation.has("--data") ? readMatches(invocation, scenario) : document.data;
    alignData(invocation, scenario, data);
    return data;
}

Trials loadTrials(const Invocation& invocation, const Scenario& scenario) {
    for (const char* option :
         {"--time", "--rate", "--run", "--scale", "--offset", "--time-shift", "--window", "--align"}) {
        if (invocation.has(option)) {
            throw usageError(
                fmt::format("{} is for a recording, and --given for trials. Allowed: one of them", option));
        }
    }
    if (!invocation.has("--data") || !invocation.has("--match")) {
        throw usageError("--given needs a table and a result. Allowed: with --data FILE and --match RESULT=COLUMN");
    }
    const DataTable table = tableOf(invocation);
    std::vector<TrialMatch> matches;
    for (const auto& [option, role] :
         {std::pair("--given", TrialMatch::Role::given), {"--match", TrialMatch::Role::measured}}) {
        for (const std::string& text : invocation.values(option)) {
            const auto [name, column] = splitAt('=', text, option, "NAME=COLUMN");
            matches.push_back({role, name, findColumn(table, column)});
        }
    }
    const ByChannel units = byChannel(invocation, "--unit", namesOf(matches));
    std::ranges::for_each(matches, [&](TrialMatch& match) { match.unit = lookUp(units, match.name); });
    ByChannel values;
    for (const auto& [name, text] : byChannel(invocation, "--sigma", namesOf(matches))) {
        if (const auto column = sigmaColumn(table, text)) {
            matches.push_back({TrialMatch::Role::sigma, name, *column});
        } else {
            values[name] = text;
        }
    }
    auto [trials, note] = matchTrials(table, matches, scenario);
    for (const auto& [name, text] : values) {
        trials.sigmas.push_back(
            {name, std::vector(trials.size(), sigmaValue(text, scenario.results[scenario.resultIndex(name)].unit))});
    }
    printNote("note", note.english());
    return trials;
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
