#include "core/study/measurement.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/model/text.h"

namespace kinelab {
namespace {

/// From a value in the file to SI.
double factorOf(const Measurement& measurement, const Scenario& scenario) {
    const Unit& kind = scenario.channels[scenario.channelIndex(measurement.channel)].unit;
    try {
        return measurement.scale * (measurement.unit.empty() ? 1 : sizeOfUnit(measurement.unit, kind));
    } catch (const InputError& error) {
        throw InputError(fmt::format("the unit of column {}: {}, with --unit {}=UNIT", inQuotes(measurement.column),
                                     error.what(), measurement.channel));
    }
}

}  // namespace

void Measurement::check(const Scenario& scenario) const {
    const auto require = [&](bool holds, const std::string& otherwise) {
        if (!holds) {
            throw InputError(fmt::format("the data for {}: {}", channel, otherwise));
        }
    };
    // Squares of such numbers can still be summed.
    const auto moderate = [](double number) { return std::abs(number) < 1e100; };
    const double factor = factorOf(*this, scenario);
    require(!times.empty() && times.size() == values.size(),
            fmt::format("it has {} times and {} values. Allowed: equally many, and at least one", times.size(),
                        values.size()));
    require(scale != 0 && moderate(factor), fmt::format("scale = {}. Allowed: a number other than 0", scale));
    require(moderate(offset) && moderate(timeShift) && std::ranges::all_of(times, moderate) &&
                std::ranges::all_of(values, [&](double value) { return moderate(factor * value); }),
            "a number is too large. Allowed: up to 1e100");
    require(std::ranges::is_sorted(times), "its times fall. Allowed: times in rising order");
    require(windowFrom < windowTo,
            fmt::format("the window is from {} s to {} s. Allowed: a start before its end", windowFrom, windowTo));
}

MeasuredPoints measuredPoints(const Measurement& measurement, const Scenario& scenario) {
    const double factor = factorOf(measurement, scenario);
    MeasuredPoints points;
    for (std::size_t i = 0; i < measurement.times.size(); ++i) {
        if (const double time = measurement.times[i]; time >= measurement.windowFrom && time <= measurement.windowTo) {
            points.times.push_back(time + measurement.timeShift);
            points.values.push_back(factor * measurement.values[i] + measurement.offset);
        }
    }
    return points;
}

}  // namespace kinelab
