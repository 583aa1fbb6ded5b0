#include "core/tables/measurement.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/base/unit_symbols.h"

namespace kinelab {
namespace {

/// From a value in the file to SI.
double factorOf(const Measurement& measurement, const Scenario& scenario) {
    return measurement.scale * sizeAsChannel(measurement.unit, measurement.column, measurement.channel, scenario);
}

}  // namespace

double sizeAsChannel(const std::string& unit, const std::string& column, const std::string& channel,
                     const Scenario& scenario) {
    try {
        return unit.empty() ? 1 : sizeOfUnit(unit, scenario.channels[scenario.channelIndex(channel)].unit);
    } catch (const InputError& error) {
        const auto measure = parseUnit(unit);
        std::vector<Message> fitting;
        for (const std::size_t index : scenario.publicChannels()) {
            if (measure && parseUnit(scenario.channels[index].unit.si).value().dimension == measure->dimension) {
                fitting.emplace_back(fieldOf(scenario.channels[index]));
            }
        }
        const InputError refusal = unitRefusal(column, error, channel);
        throw fitting.empty() ? refusal
                              : InputError({KL_TEXT("{}. Or match it to a channel of that kind: {}"), refusal.message(),
                                            Message::list(fitting)});
    }
}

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
    const auto isUncertainty = [&](double value) { return value > 1e-100 && moderate(value); };
    require(sigma == 0 || isUncertainty(sigma), {KL_TEXT("sigma = {}. Allowed: a number above 0"), sigma});
    require(sigmas.empty() || (sigmas.size() == values.size() && std::ranges::all_of(sigmas, isUncertainty)),
            KL_TEXT("an uncertainty is missing or not positive. Allowed: one above 0 for each value"));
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
            if (measurement.hasSigma()) {
                points.sigmas.push_back(measurement.sigmas.empty() ? measurement.sigma
                                                                   : std::abs(factor) * measurement.sigmas[i]);
            }
        }
    }
    return points;
}

}  // namespace kinelab
