#include "ui/charts/data_plots.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>

#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct DataPlots {
    Q_DECLARE_TR_FUNCTIONS(DataPlots)
};

/// Of the curve's hue, but nearer the text's color, so that they stand out on it.
Series dotsOf(const Channel& channel, const DotStyle& style, QList<QPointF> points, double zero = 0) {
    const ShownUnit unit = shownUnit(channel.unit, style.units);
    for (QPointF& point : points) {
        point.setY(unit.fromSi(point.y() - zero));
    }
    return {.color = blend(style.theme.color(channel.hue), style.theme.text, 0.55),
            .shape = Series::Shape::dots,
            .width = 0.9,
            .points = std::move(points)};
}

/// For dots that were picked from the trace, by their times.
Series withErrorBars(Series dots, const Trace& trace, const ShownUnit& unit) {
    for (qsizetype i = 0; i < dots.points.size() && !trace.sigmas.empty(); ++i) {
        const std::size_t place = std::ranges::lower_bound(trace.times, dots.points[i].x()) - trace.times.begin();
        dots.errors << unit.fromSi(trace.sigmas[std::min(place, trace.sigmas.size() - 1)]);
    }
    return dots;
}

std::pair<std::size_t, std::size_t> indicesWithin(std::span<const double> times, const Extent& span) {
    return {std::ranges::lower_bound(times, span.low) - times.begin(),
            std::ranges::upper_bound(times, span.high) - times.begin()};
}

/// One trace against another, where both were measured at once.
QList<QPointF> pairedPoints(const Trace& across, const Trace& up, const Extent& span, double pixels) {
    const auto [first, end] = indicesWithin(up.times, span);
    const auto stride = 1 + static_cast<std::size_t>((end - first) / (4 * pixels + 1));
    QList<QPointF> points;
    for (std::size_t i = first; i < end; i += stride) {
        if (const auto [same, after] = indicesWithin(across.times, {up.times[i], up.times[i]}); same < after) {
            points.append({across.values[same], up.values[i]});
        }
    }
    return points;
}

/// From the run's start, so that a wrong time shift shows.
Axis timeAxisOf(const Trace& trace) {
    const double low = trace.times.empty() ? 0 : std::min(0.0, trace.times.front());
    const double high = trace.times.empty() ? 0 : std::max(0.0, trace.times.back());
    return {.title = DataPlots::tr("Time (s)"), .low = low, .high = high > low ? high + 0.01 * (high - low) : 1};
}

/// The points within the span. Where they crowd, each narrow column keeps its highest, its lowest and an even sample,
/// so that their number is bounded and no outlier is hidden.
QList<QPointF> thinnedPoints(std::span<const double> times, std::span<const double> values, const Extent& span,
                             double pixels) {
    constexpr std::size_t mostInColumn = 6;
    const int columns = std::max(1, static_cast<int>(pixels / 2));
    const auto [first, last] = indicesWithin(times, span);
    QList<QPointF> points;
    const auto keep = [&](std::size_t i) { points.append({times[i], values[i]}); };
    std::size_t begin = first;
    for (int column = 1; column <= columns; ++column) {
        const double edge = std::lerp(span.low, span.high, 1.0 * column / columns);
        const std::size_t end = indicesWithin(times, {edge, edge}).second;
        const std::size_t count = end - begin;
        if (count <= mostInColumn || last - first <= mostInColumn * columns) {
            for (std::size_t i = begin; i < end; ++i) {
                keep(i);
            }
        } else {
            const auto [lowest, highest] = std::ranges::minmax_element(values.subspan(begin, count));
            keep(lowest - values.begin());
            keep(highest - values.begin());
            for (std::size_t sample = 0; sample < mostInColumn - 2; ++sample) {
                keep(begin + sample * count / (mostInColumn - 2));
            }
        }
        begin = end;
    }
    return points;
}

}  // namespace

Qt::PenStyle pinDashes(std::size_t index) {
    static constexpr std::array styles{Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return styles[index % styles.size()];
}

std::string pinKey(std::size_t index) {
    return "pin " + pinTag(index).toStdString();
}

void addTraces(Plot& plot, std::span<const Trace> traces, const ChartSpec& spec, const Recording& run,
               const Extent& span, const DotStyle& style) {
    const auto& channels = run.experiment.scenario->channels;
    for (const Trace& trace : traces) {
        if (std::ranges::count(spec.channels, trace.channel) == 0) {
            continue;
        }
        QList<QPointF> points;
        if (!spec.against) {
            points = thinnedPoints(trace.times, trace.values, span, style.pixels);
        } else if (const auto across = std::ranges::find(traces, *spec.against, &Trace::channel);
                   across != traces.end()) {
            points = pairedPoints(*across, trace, span, style.pixels);
            const ShownUnit unit = shownUnit(channels[across->channel].unit, style.units);
            std::ranges::for_each(points, [&](QPointF& point) { point.setX(unit.fromSi(point.x())); });
        } else {
            continue;
        }
        const Channel& channel = channels[trace.channel];
        Series& dots = plot.series.emplace_back(
            dotsOf(channel, style, std::move(points), spec.chart.fromStart ? run.initial(trace.channel) : 0));
        if (!spec.against) {
            dots = withErrorBars(std::move(dots), trace, shownUnit(channel.unit, style.units));
        }
        dots.key = spec.chart.name + " " + channel.name + " measured";
        dots.name = spec.channels.size() == 1 ? DataPlots::tr("Measured")
                                              : DataPlots::tr("%1, measured").arg(translated(channel.label));
    }
}

Plot tracePlot(const Trace& trace, const Scenario& scenario, const Recording* run, const DotStyle& style) {
    const Channel& channel = scenario.channels[trace.channel];
    Plot plot{.title = withUnit(fullLabel(channel), channel.unit, style.units), .x = timeAxisOf(trace)};
    if (run != nullptr) {
        const ShownUnit unit = shownUnit(channel.unit, style.units);
        Series& curve =
            plot.series.emplace_back(Series{.name = DataPlots::tr("Model"), .color = style.theme.color(channel.hue)});
        for (const CurvePoint& point :
             run->curve(trace.channel, plot.x.low, plot.x.high, static_cast<std::size_t>(style.pixels))) {
            curve.points.append({point.time, unit.fromSi(point.value)});
        }
    }
    plot.series.push_back(
        dotsOf(channel, style, thinnedPoints(trace.times, trace.values, {plot.x.low, plot.x.high}, style.pixels)));
    plot.series.back() = withErrorBars(std::move(plot.series.back()), trace, shownUnit(channel.unit, style.units));
    plot.series.back().name = DataPlots::tr("Measured");
    plot.y.fit(plot.heights());
    return plot;
}

Plot residualPlot(const Trace& trace, const Residuals& residuals, const Scenario& scenario, const DotStyle& style) {
    const Channel& channel = scenario.channels[trace.channel];
    Plot plot{.title = withUnit(DataPlots::tr("Measured less model"), channel.unit, style.units),
              .x = timeAxisOf(trace)};
    plot.series.push_back(dotsOf(
        channel, style, thinnedPoints(residuals.times, residuals.values, {plot.x.low, plot.x.high}, style.pixels)));
    plot.series.back() = withErrorBars(std::move(plot.series.back()), trace, shownUnit(channel.unit, style.units));
    const Extent heights = plot.heights();
    const double reach = heights.empty() ? 0 : std::max(-heights.low, heights.high);
    plot.y.fit({-reach, reach}, 1e-9);
    return plot;
}

QString residualText(const Channel& channel, const Residuals& residuals, UnitSystem units) {
    const QString label = fullLabel(channel);
    return residuals.rms ? DataPlots::tr("Residual of %1: %2 rms")
                               .arg(label, qString(formatQuantity(*residuals.rms, channel.unit, units, 3)))
                         : DataPlots::tr("No point of %1 lies within the run").arg(label);
}

}  // namespace kinelab::ui
