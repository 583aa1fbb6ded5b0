#include "ui/charts/reading_plots.h"

#include <QCoreApplication>
#include <cmath>

#include "core/base/text.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct ReadingPlots {
    Q_DECLARE_TR_FUNCTIONS(ReadingPlots)
};

/// A little beyond the last frequency at which it has a hundredth of its greatest amplitude.
double reachOf(const Spectrum& spectrum) {
    const std::vector<double>& all = spectrum.amplitudes;
    if (all.empty()) {
        return 0;
    }
    const double floor = std::ranges::max(all) / 100;
    const auto last = std::find_if(all.rbegin(), all.rend(), [&](double amplitude) { return amplitude > floor; });
    const double frequency = spectrum.peaks.empty() ? 0 : spectrum.step * static_cast<double>(all.rend() - last);
    return std::min(std::max(1.4 * frequency, 10 * spectrum.resolution),
                    spectrum.step * static_cast<double>(all.size()));
}

/// The highest of each narrow column.
QList<QPointF> outlineOf(const Spectrum& spectrum, double reach, const ShownUnit& unit, double pixels) {
    QList<QPointF> points;
    const std::vector<double>& all = spectrum.amplitudes;
    const std::size_t count =
        all.empty() ? 0 : std::min(all.size(), 2 + static_cast<std::size_t>(reach / spectrum.step));
    const std::size_t stride = 1 + count / static_cast<std::size_t>(4 * pixels + 1);
    for (std::size_t first = 0; first < count; first += stride) {
        const double* highest = std::max_element(all.data() + first, all.data() + std::min(count, first + stride));
        points.append({spectrum.step * static_cast<double>(highest - all.data()), unit.fromSi(*highest)});
    }
    return points;
}

}  // namespace

void addCursors(Plot& plot, const Cursors& cursors, const Readings* readings, const ChartSpec& spec,
                const Recording& run, const DotStyle& style) {
    plot.cursors = {{cursors.times[0]}, {cursors.times[1]}};
    const Scenario& scenario = *run.experiment.scenario;
    const std::size_t channel = scenario.channelIndex(cursors.channel);
    if (readings == nullptr || !readings->cursors || readings->cursors->cursors.channel != cursors.channel ||
        std::ranges::count(spec.channels, channel) == 0) {
        return;
    }
    const CursorReading& reading = *readings->cursors;
    const ShownUnit unit = shownUnit(scenario.channels[channel].unit, style.units);
    const auto shown = [&](double value) {
        return unit.fromSi(value - (spec.chart.fromStart ? run.initial(channel) : 0));
    };
    for (std::size_t i = 0; i < 2; ++i) {
        plot.cursors[i].y = reading.cursors.times[i] == cursors.times[i] ? shown(reading.values[i]) : missing;
    }
    if (!reading.fit) {
        return;
    }
    const Hue hue = scenario.channels[channel].hue;
    Series& curve = plot.series.emplace_back(Series{
        .name =
            ReadingPlots::tr("%1 fit").arg(translated(curveKinds()[static_cast<std::size_t>(reading.fit->kind)].label)),
        .color = style.theme.color(hue == Hue::red || hue == Hue::orange ? Hue::blue : Hue::red),
        .width = 1.8,
        .dashes = Qt::DashLine,
        .key = "fit"});
    const double from = std::max(plot.x.low, reading.cursors.span().low);
    const double to = std::min(plot.x.high, reading.cursors.span().high);
    const int count = from < to ? static_cast<int>(4 * style.pixels) + 1 : -1;
    for (int i = 0; i <= count; ++i) {
        const double time = std::lerp(from, to, 1.0 * i / count);
        curve.points.append({time, shown(reading.fit->valueAt(time))});
    }
}

Plot spectrumPlot(const ChannelSpectra* spectra, const Channel& channel, const DotStyle& style) {
    Plot plot{.x = {.title = ReadingPlots::tr("Frequency (Hz)")}};
    if (spectra == nullptr) {
        return plot;
    }
    double reach = std::max(reachOf(spectra->run), spectra->measured ? reachOf(*spectra->measured) : 0);
    for (const Spectrum& pin : spectra->pins) {
        reach = std::max(reach, reachOf(pin));
    }
    plot.x.high = reach > 0 ? reach : 1;
    const ShownUnit unit = shownUnit(channel.unit, style.units);
    const QColor color = style.theme.color(channel.hue);
    const auto add = [&](const Spectrum& spectrum, Series series, bool labeled) {
        series.points = outlineOf(spectrum, reach, unit, style.pixels);
        plot.series.push_back(std::move(series));
        for (const auto& [frequency, amplitude] : labeled ? spectrum.peaks : std::vector<SpectralPeak>()) {
            if (amplitude > spectrum.peaks.front().amplitude / 50) {
                plot.notes.push_back(
                    {{frequency, unit.fromSi(amplitude)}, qString(formatQuantity(frequency, units::hertz))});
            }
        }
    };
    for (std::size_t i = 0; i < spectra->pins.size(); ++i) {
        add(spectra->pins[i],
            {.name = spectra->pins[i].amplitudes.empty() ? QString() : pinTag(i),
             .color = blend(color, style.theme.surface, 0.25),
             .width = 1,
             .dashes = pinDashes(i),
             .key = pinKey(i)},
            false);
    }
    if (spectra->measured) {
        add(*spectra->measured,
            {.name = ReadingPlots::tr("Measured"),
             .color = blend(color, style.theme.text, 0.7),
             .width = 1,
             .key = "measured"},
            true);
    }
    add(spectra->run, {.color = color}, true);
    return plot;
}

QString measuredCurveName(const Channel& channel, bool onData) {
    return onData ? ReadingPlots::tr("%1, measured").arg(fullLabel(channel)) : fullLabel(channel);
}

std::vector<LabeledValue> spanValues(const CursorReading& reading, const Unit& unit, UnitSystem units) {
    const auto& statistics = reading.statistics;
    const double size = statistics ? std::max(-statistics->lowest, statistics->highest) : 0;
    const auto shown = [&](double value, const Unit& its, double roundOff = 0) {
        return std::isfinite(value) ? qString(formatQuantity(std::abs(value) < roundOff ? 0 : value, its, units)) : "–";
    };
    const auto statistic = [&](double SpanStatistics::* member, const Unit& its) {
        return shown(statistics ? (*statistics).*member : missing, its,
                     member == &SpanStatistics::area ? 0 : 1e-9 * size);
    };
    const double time = reading.cursors.times[1] - reading.cursors.times[0];
    const double rise = reading.values[1] - reading.values[0];
    return {{ReadingPlots::tr("Δt"), shown(time, units::seconds)},
            {ReadingPlots::tr("Δy"), shown(rise, unit, 1e-9 * size)},
            {ReadingPlots::tr("Slope"), shown(rise / time, perSecond(unit), 1e-9 * size / std::abs(time))},
            {ReadingPlots::tr("Period"),
             shown(statistics ? statistics->period.value_or(missing) : missing, units::seconds)},
            {ReadingPlots::tr("Mean"), statistic(&SpanStatistics::mean, unit)},
            {ReadingPlots::tr("Rms"), statistic(&SpanStatistics::rms, unit)},
            {ReadingPlots::tr("Min"), statistic(&SpanStatistics::lowest, unit)},
            {ReadingPlots::tr("Max"), statistic(&SpanStatistics::highest, unit)},
            {ReadingPlots::tr("Area"), statistic(&SpanStatistics::area, timesSecond(unit))}};
}

std::vector<LabeledValue> curveValues(const CurveFit& fit, const Unit& unit, UnitSystem units) {
    std::vector<LabeledValue> values;
    for (const auto& [symbol, label, its, value, error] : fit.terms) {
        QString text = qString(formatQuantity(value, its, units, 6));
        // A computed curve can fit to the last digits, and then the error tells nothing.
        if (!error) {
            text = ReadingPlots::tr("not determined");
        } else if (*error > 1e-7 * std::abs(value)) {
            text = qString(formatWithError(value, *error, its, units));
        }
        values.push_back({symbol.empty() ? translated(label) : translated(label) + " " + qString(symbol), text});
    }
    values.push_back({ReadingPlots::tr("Residual, rms"), qString(formatQuantity(fit.rms, unit, units, 2))});
    return values;
}

QString equationOf(const CurveFit& fit) {
    return ReadingPlots::tr("%1, with t from %2")
        .arg(qString(fit.equation), qString(formatQuantity(fit.origin, units::seconds)));
}

}  // namespace kinelab::ui
