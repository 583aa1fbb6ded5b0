#include "ui/studies/scatter/scatter_plots.h"

#include <QCoreApplication>

#include "core/base/text.h"
#include "core/run/differences.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct Builds {
    Q_DECLARE_TR_FUNCTIONS(Builds)
};

struct Bar {
    QString label;
    double part = 0;
    QColor color;
    std::size_t example = 0;
};

/// Each bar has its label over it, where long ones have room.
Plot barPlot(const QString& title, const std::vector<Bar>& bars) {
    const auto count = static_cast<double>(std::max<std::size_t>(bars.size(), 2));
    Plot plot{.title = title,
              .x = {.high = 100, .namedTicks = {{0, "0"}, {25, "25%"}, {50, "50%"}, {75, "75%"}, {100, "100%"}}},
              .y = {.high = count, .reversed = true, .namedTicks = {{0, ""}}}};
    for (double row = 0; const Bar& bar : bars) {
        plot.fills.push_back(
            Fill::box(withOpacity(bar.color, 0.35), 0, std::max(100 * bar.part, 0.4), row + 0.08, row + 0.92));
        plot.captions.push_back(
            {{1.5, row + 0.5},
             bar.label + ": " + qString(formatQuantity(std::round(1000 * bar.part) / 1000, units::fraction))});
        ++row;
    }
    return plot;
}

std::vector<Bar> outcomeBars(const ScatterPlots& plots) {
    const Tally& tally = plots.state.tally;
    std::vector<Bar> bars;
    const auto partOf = [&](std::size_t runs) { return static_cast<double>(runs) / static_cast<double>(tally.runs()); };
    for (const auto& [name, count] : tally.outcomes()) {
        const bool asDrawn = plots.state.nominal && plots.state.nominal->outcome == name;
        bars.push_back({translated(count.label), partOf(count.runs), plots.theme.color(asDrawn ? Hue::green : Hue::red),
                        count.example});
        if (asDrawn && tally.clean(name) < count.runs) {
            bars.push_back({Builds::tr("%1, without a warning").arg(bars.back().label), partOf(tally.clean(name)),
                            bars.back().color, count.example});
        }
    }
    std::ranges::stable_sort(bars, std::greater(), &Bar::part);
    for (const auto& [code, count] : tally.warnings()) {
        bars.push_back({Builds::tr("Warned: %1").arg(translated(count.label)), partOf(count.runs),
                        plots.theme.color(Hue::orange), count.example});
    }
    return bars;
}

Plot sharePlot(const ScatterPlots& plots, const Statistics& statistics) {
    const Scenario& scenario = plots.state.scenario();
    std::vector<Bar> bars;
    for (std::size_t i = 0; const Tolerance& tolerance : plots.state.tally.scatter().settings().tolerances) {
        if (const double share = statistics.shares[i++]; !std::isnan(share)) {
            bars.push_back({fullLabel(scenario.parameters[scenario.parameterIndex(tolerance.name)]) + " " +
                                translated(tolerance.shown(scenario), plots.units),
                            share, plots.theme.color(Hue::purple)});
        }
    }
    std::ranges::stable_sort(bars, std::greater(), &Bar::part);
    bars.resize(std::min<std::size_t>(bars.size(), 6));
    return barPlot(bars.empty() ? Builds::tr("No tolerance is known to change it")
                                : Builds::tr("Which tolerance matters: its part of the variance"),
                   bars);
}

Plot histogram(const ScatterPlots& plots, const Statistics& statistics) {
    const Result& result = plots.state.scenario().results[plots.result];
    const ShownUnit unit = shownUnit(result.unit, plots.units);
    const std::vector<double>& values = plots.state.tally.values(plots.result);
    const auto shown = [&](double value, int digits) {
        return qString(formatQuantity(value, result.unit, plots.units, digits));
    };
    Plot plot{.title = statistics.count < 2 ? Builds::tr("Builds")
                                            : Builds::tr("Mean %1, σ %2; 90% within %3 and %4")
                                                  .arg(shown(statistics.mean, 4), shown(statistics.deviation, 2),
                                                       shown(statistics.p5, 4), shown(statistics.p95, 4)),
              .x = {.title = withUnit(fullLabel(result), result.unit, plots.units)},
              .y = {.title = Builds::tr("Builds")}};
    Extent extent;
    std::ranges::for_each(values, [&](double value) { extent.include(unit.fromSi(value)); });
    if (const auto nominal = plots.state.nominal ? plots.state.nominal->results[plots.result] : std::nullopt) {
        extent.include(unit.fromSi(*nominal));
        plot.markers.push_back({unit.fromSi(*nominal), Builds::tr("As drawn")});
    }
    plot.x.fit(extent);
    std::vector<double> bins(static_cast<std::size_t>(std::clamp(std::sqrt(statistics.count), 8.0, 50.0)));
    const auto count = static_cast<double>(bins.size());
    for (const double value : values) {
        if (!std::isnan(value)) {
            ++bins[static_cast<std::size_t>(std::clamp(plot.x.part(unit.fromSi(value)) * count, 0.0, count - 1))];
        }
    }
    for (double bin = 0; const double height : bins) {
        plot.fills.push_back(Fill::box(withOpacity(plots.theme.accent, 0.7), plot.x.value((bin + 0.04) / count),
                                       plot.x.value((bin + 0.96) / count), 0, height));
        ++bin;
    }
    plot.y.high = std::max(4.0, 1.2 * std::ranges::max(bins));
    return plot;
}

Plot bandPlot(const ScatterPlots& plots) {
    const ScatterState& state = plots.state;
    if (plots.channel >= state.nominalCurves.size()) {
        return {};
    }
    const Channel& channel = state.scenario().channels[state.sampling.channels[plots.channel]];
    const ShownUnit unit = shownUnit(channel.unit, plots.units);
    const QColor color = plots.theme.color(channel.hue);
    Plot plot{.title = withUnit(fullLabel(channel), channel.unit, plots.units),
              .x = {.title = Builds::tr("Time (s)"), .high = state.sampling.times.back()},
              .series = {{.name = Builds::tr("As drawn"), .color = color},
                         {.name = Builds::tr("90% of the builds"), .color = withOpacity(color, 0.3)}}};
    Fill band{withOpacity(color, 0.3)};
    Extent heights;
    for (std::size_t i = 0; const double time : state.sampling.times) {
        std::vector<double> values;
        std::ranges::for_each(state.curves,
                              [&](const auto& curves) { values.push_back(unit.fromSi(curves[plots.channel][i])); });
        plot.series[0].points << QPointF(time, unit.fromSi(state.nominalCurves[plots.channel][i++]));
        heights.include(plot.series[0].points.back().y());
        if (const double low = quantileOf(values, 0.05); !std::isnan(low)) {
            band.outline.prepend({time, low});
            band.outline.append({time, quantileOf(values, 0.95)});
            heights.include(low);
            heights.include(band.outline.back().y());
        }
    }
    plot.fills = {band};
    plot.y.fit(heights);
    return plot;
}

}  // namespace

std::vector<Plot> ScatterPlots::all() const {
    const Statistics statistics = state.tally.statistics(result);
    return {histogram(*this, statistics), barPlot(Builds::tr("How the builds end"), outcomeBars(*this)),
            sharePlot(*this, statistics), bandPlot(*this)};
}

Figure ScatterPlots::figure() const {
    const Scatter& scatter = state.tally.scatter();
    const Scenario& scenario = state.scenario();
    QStringList tolerances;
    for (const Tolerance& tolerance : scatter.settings().tolerances) {
        tolerances << fullLabel(scenario.parameters[scenario.parameterIndex(tolerance.name)]) + " " +
                          translated(tolerance.shown(scenario), units);
    }
    const Message changed = differences(scatter.nominal(), Experiment(scenario), SIZE_MAX);
    return {.title = translated(scenario.title),
            .subtitle = (changed.empty() ? Builds::tr("Default settings") : translated(changed, units)) + ". " +
                        Builds::tr("%L1 builds, with %2").arg(state.tally.runs()).arg(tolerances.join(", ")),
            .plots = all(),
            .columns = 2};
}

std::optional<std::size_t> ScatterPlots::runAt(std::size_t plot, QPointF value) const {
    if (plot == 0) {
        return runNearest(shownUnit(state.scenario().results[result].unit, units).toSi(value.x()));
    }
    const std::vector<Bar> bars = outcomeBars(*this);
    return plot == 1 && value.y() >= 0 && value.y() < static_cast<double>(bars.size())
               ? std::optional(bars[static_cast<std::size_t>(value.y())].example)
               : std::nullopt;
}

std::optional<std::size_t> ScatterPlots::runNearest(double value) const {
    const std::vector<double>& values = state.tally.values(result);
    const auto distance = [&](double own) {
        return std::isnan(own) ? INFINITY : (std::isinf(value) ? (value > 0 ? -own : own) : std::abs(own - value));
    };
    const auto nearest = std::ranges::min_element(values, {}, distance);
    return nearest == values.end() || std::isnan(*nearest) ? std::nullopt
                                                           : std::optional<std::size_t>(nearest - values.begin());
}

}  // namespace kinelab::ui
