#include "ui/measurements/import/match_guess.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/text.h"
#include "core/tables/table_header.h"

namespace kinelab::ui {
namespace {

/// From an even sample, as a guess needs no more.
Extent sampledExtent(const DataColumn& column) {
    Extent extent;
    for (std::size_t i = 0; i < column.values.size(); i += 1 + column.values.size() / 2000) {
        extent.include(column.values[i]);
    }
    return extent;
}

/// Empty if the column's unit is of another kind than the channel's.
std::optional<double> sizeAs(const DataColumn& column, const Channel& channel) {
    try {
        return column.unit.empty() ? 1 : sizeOfUnit(column.unit, channel.unit);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool namedAlike(const DataColumn& column, const Channel& channel) {
    const std::string name = lowerCase(column.name);
    // A motion sensor has one axis, which most labs point up.
    const bool isUpward = channel.name == "y" && (name == "position" || name == "height");
    return isUpward || name == channel.name || name == lowerCase(channel.label.english());
}

/// Those that vary and are no clock, in their order.
std::vector<std::size_t> measuredColumns(const DataTable& table) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const DataColumn& column = table.columns[i];
        const Extent extent = sampledExtent(column);
        const bool counts = isTimeName(column.name) || isTimeUnit(column.unit) || lowerCase(column.name) == "frame";
        const auto clock = timeColumnFor(table, i);
        const auto clockOfNext = i + 1 < table.columns.size() ? timeColumnFor(table, i + 1) : std::nullopt;
        if (extent.low < extent.high && !counts && !column.stamps && (clock || !clockOfNext) && clockOfNext != i) {
            found.push_back(i);
        }
    }
    return found;
}

bool isTaken(std::span<const ColumnMatch> taken, const Channel& channel) {
    return std::ranges::count(taken, channel.name, &ColumnMatch::channel) > 0;
}

/// By unit, then by name, then by how nearly the two span the same values.
const Channel& likeliestChannel(const DataColumn& column, const Scenario& scenario, const Recording* run,
                                std::span<const ColumnMatch> taken) {
    const Extent measured = sampledExtent(column);
    const auto doubt = [&](std::size_t index) {
        const Channel& channel = scenario.channels[index];
        const auto size = sizeAs(column, channel);
        // Without a unit to go by, a length is what people track.
        const bool unusual = column.unit.empty() && channel.unit != units::meters;
        double distance = std::numeric_limits<double>::infinity();
        if (size && run != nullptr && !run->extents[index].empty() && !measured.empty()) {
            const Extent& computed = run->extents[index];
            distance = std::abs(*size * measured.low - computed.low) + std::abs(*size * measured.high - computed.high);
        }
        return std::tuple(isTaken(taken, channel), !size, !namedAlike(column, channel), unusual, distance);
    };
    return scenario.channels[std::ranges::min(scenario.publicChannels(), {}, doubt)];
}

}  // namespace

std::vector<ColumnMatch> guessMatches(const DataTable& table, const Scenario& scenario, const Recording* run) {
    constexpr std::size_t mostGuessed = 2;  // A tracked point has two coordinates; the rest is derived from them.
    std::vector<ColumnMatch> matches;
    for (const std::size_t index : measuredColumns(table)) {
        const DataColumn& column = table.columns[index];
        const Channel& channel = likeliestChannel(column, scenario, run, matches);
        if (namedAlike(column, channel) && sizeAs(column, channel) && !isTaken(matches, channel) &&
            (matches.empty() || scenario.channels[scenario.channelIndex(matches[0].channel)].unit == channel.unit)) {
            matches.push_back({.channel = channel.name, .column = index});
        }
        if (matches.size() == mostGuessed) {
            break;
        }
    }
    return matches.empty() ? std::vector{guessNextMatch(table, scenario, run, {})} : matches;
}

ColumnMatch guessNextMatch(const DataTable& table, const Scenario& scenario, const Recording* run,
                           std::span<const ColumnMatch> taken) {
    std::vector<std::size_t> columns = measuredColumns(table);
    std::erase_if(columns, [&](std::size_t i) { return std::ranges::count(taken, i, &ColumnMatch::column) > 0; });
    const std::size_t column = columns.empty() ? std::min<std::size_t>(1, table.columns.size() - 1) : columns.front();
    return {.channel = likeliestChannel(table.columns[column], scenario, run, taken).name, .column = column};
}

}  // namespace kinelab::ui
