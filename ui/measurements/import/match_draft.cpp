#include "ui/measurements/import/match_draft.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

/// Empty for the value that an empty box stands for.
QString draftText(double value, double unset, const Unit& unit, UnitSystem units) {
    return value == unset ? QString() : qString(formatQuantity(value, unit, units, 6));
}

}  // namespace

MatchDraft MatchDraft::of(const ColumnMatch& match, const DataTable& table) {
    MatchDraft draft{.match = match};
    const DataColumn& column = table.columns[match.column];
    draft.match.timeColumn = timeColumnFor(table, match.column);
    draft.match.unit = column.unit;
    draft.match.sigmaColumn.reset();
    if (draft.match.timeColumn) {
        const ClockReading reading = readingOf(table.columns[*draft.match.timeColumn]);
        draft.match.timeUnit = reading.unit;
        draft.match.countsFromFirst = reading.countsFromFirst;
    }
    return draft;
}

MatchDraft MatchDraft::of(std::shared_ptr<const Measurement> imported, const Scenario& scenario, UnitSystem units) {
    const Measurement& data = *imported;
    const Measurement unset;
    const Unit& unit = scenario.channels[scenario.channelIndex(data.channel)].unit;
    return {.match = {.channel = data.channel, .unit = data.unit},
            .imported = std::move(imported),
            .scale = draftText(data.scale, unset.scale, units::none, units),
            .offset = draftText(data.offset, unset.offset, unit, units),
            .timeShift = draftText(data.timeShift, unset.timeShift, units::seconds, units),
            .from = draftText(data.windowFrom, unset.windowFrom, units::seconds, units),
            .to = draftText(data.windowTo, unset.windowTo, units::seconds, units),
            .sigma = draftText(data.sigma, unset.sigma, unit, units)};
}

bool MatchDraft::sharesClockWith(const MatchDraft& other) const {
    if (!imported) {
        return match.timeColumn == other.match.timeColumn;
    }
    // The first and last times tell one recording from another, though either column may lack a few rows between.
    const Measurement& a = *imported;
    const Measurement& b = *other.imported;
    return a.times.front() == b.times.front() && a.times.back() == b.times.back() && a.timeShift == b.timeShift &&
           a.windowFrom == b.windowFrom && a.windowTo == b.windowTo;
}

void MatchDraft::takeClockOf(const MatchDraft& other) {
    match.timeUnit = other.match.timeUnit;
    match.run = other.match.run;
    rate = other.rate;
    timeShift = other.timeShift;
    from = other.from;
    to = other.to;
}

MatchedColumn MatchDraft::read(const DataTable* table, const Scenario& scenario, UnitSystem units) const {
    ColumnMatch timed = match;
    if (!imported && !match.timeColumn) {
        if (rate.trimmed().isEmpty()) {
            throw InputError(KL_TEXT("There is no clock. Choose a time column, or type the rate of the rows"));
        }
        timed.rate = std::get<double>(
            Parameter{.label = KL_TEXT("Rate"), .unit = units::hertz, .allowed = positive}.parse(typedNumber(rate)));
    }
    MatchedColumn matched = imported ? MatchedColumn{.measurement = *imported} : matchColumn(*table, timed, scenario);
    Measurement& data = matched.measurement;
    data.channel = match.channel;
    data.unit = match.unit.value_or("");
    const Measurement unset;
    const auto take = [&](double Measurement::* field, const QString& text, const Message& label, const Unit& unit) {
        if (text.trimmed().isEmpty()) {
            data.*field = unset.*field;
        } else if (text != draftText(data.*field, unset.*field, unit, units)) {
            const Parameter box{.label = label, .unit = unit};
            data.*field = std::get<double>(box.parse(typedNumber(text), shownUnit(unit, units).size));
        }
    };
    take(&Measurement::scale, scale, KL_TEXT("Scale"), units::none);
    take(&Measurement::offset, offset, KL_TEXT("Offset"), scenario.channels[scenario.channelIndex(data.channel)].unit);
    take(&Measurement::timeShift, timeShift, KL_TEXT("Time shift"), units::seconds);
    take(&Measurement::windowFrom, from, KL_TEXT("From"), units::seconds);
    take(&Measurement::windowTo, to, KL_TEXT("To"), units::seconds);
    take(&Measurement::sigma, match.sigmaColumn ? QString() : sigma, KL_TEXT("Uncertainty"),
         scenario.channels[scenario.channelIndex(data.channel)].unit);
    data.sigmas = data.sigma != 0 ? SharedNumbers() : data.sigmas;
    data.check(scenario);
    if (std::ranges::lower_bound(data.times, data.windowFrom) == std::ranges::upper_bound(data.times, data.windowTo)) {
        throw InputError({KL_TEXT("No row lies in the time window. The times run from {} to {}"),
                          Quantity{data.times.front(), units::seconds}, Quantity{data.times.back(), units::seconds}});
    }
    return matched;
}

std::size_t pointCount(std::span<const Measurement> data) {
    std::size_t points = 0;
    for (const Measurement& measurement : data) {
        points += measurement.times.size();
    }
    return points;
}

void thinForSaving(std::vector<Measurement>& data) {
    const std::size_t stride = (pointCount(data) + mostSavedPoints - 1) / mostSavedPoints;
    for (Measurement& measurement : data) {
        for (SharedNumbers* numbers : {&measurement.times, &measurement.values, &measurement.sigmas}) {
            std::vector<double> kept;
            for (std::size_t i = 0; i < numbers->size(); i += stride) {
                kept.push_back((*numbers)[i]);
            }
            *numbers = std::move(kept);
        }
    }
}

}  // namespace kinelab::ui
