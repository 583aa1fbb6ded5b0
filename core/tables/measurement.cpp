#include "core/tables/measurement.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace kinelab {
namespace {

/// From a value in the file to SI.
double factorOf(const Measurement& measurement, const Scenario& scenario) {
    const Unit& kind = scenario.channels[scenario.channelIndex(measurement.channel)].unit;
    try {
        return measurement.scale * (measurement.unit.empty() ? 1 : sizeOfUnit(measurement.unit, kind));
    } catch (const InputError& error) {
        throw unitRefusal(measurement.column, error, measurement.channel);
    }
}

}  // namespace

InputError unitRefusal(std::string_view column, const InputError& cause, std::string_view option) {
    return InputError({KL_TEXT("the unit of column {}: {}{}"), inQuotes(column), cause.message(),
                       PerFrontEnd{.commandLine = {KL_TEXT(", with --unit {}=UNIT"), option}}});
}

void Measurement::check(const Scenario& scenario) const {
    const auto require = [&](bool holds, const Message& otherwise) {
        if (!holds) {
            throw InputError({KL_TEXT("the data for {}: {}"), field(scenario), otherwise});
        }
    };
    // Squares of such numbers can still be summed.
    const auto moderate = [](double number) { return std::abs(number) < 1e100; };
    const double factor = factorOf(*this, scenario);
    require(!times.empty() && times.size() == values.size(),
            {KL_TEXT("it has {} times and {} values. Allowed: equally many, and at least one"), times.size(),
             values.size()});
    require(scale != 0 && moderate(factor), {KL_TEXT("scale = {}. Allowed: a number other than 0"), scale});
    require(moderate(offset) && moderate(timeShift) && std::ranges::all_of(times, moderate) &&
                std::ranges::all_of(values, [&](double value) { return moderate(factor * value); }),
            KL_TEXT("a number is too large. Allowed: up to 1e100"));
    require(std::ranges::is_sorted(times), KL_TEXT("its times fall. Allowed: times in rising order"));
    require(windowFrom < windowTo,
            {KL_TEXT("the window is from {} s to {} s. Allowed: a start before its end"), windowFrom, windowTo});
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
