#include "ui/charts/run_plots.h"

#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/text.h"
#include "core/run/differences.h"
#include "core/run/recorder.h"
#include "ui/charts/reading_plots.h"
#include "ui/lab/lab.h"
#include "ui/lab/pins.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct RunPlots {
    Q_DECLARE_TR_FUNCTIONS(RunPlots)
};

/// Differences below this part of a quantity's size, or of its SI unit, are round-off and not a signal.
constexpr double roundOff = 1e-9;
constexpr std::size_t mostMarkers = 40;

QList<QPointF> pointsOf(const Recording& run, const ChartSpec& spec, std::size_t channel, const Extent& span,
                        double pixels, UnitSystem units) {
    const auto& channels = run.experiment.scenario->channels;
    const ShownUnit unit = shownUnit(channels[channel].unit, units);
    const double zero = spec.chart.fromStart ? run.initial(channel) : 0;
    QList<QPointF> points;
    if (spec.against) {
        const ShownUnit across = shownUnit(channels[*spec.against].unit, units);
        for (const Position& point : run.path({spec.against, channel, std::nullopt}, span.low, span.high,
                                              static_cast<std::size_t>(8 * pixels))) {
            points.append({across.fromSi(point[0]), unit.fromSi(point[1])});
        }
    } else {
        for (const CurvePoint& point : run.curve(channel, span.low, span.high, static_cast<std::size_t>(pixels))) {
            points.append({point.time, unit.fromSi(point.value - zero)});
        }
    }
    return points;
}

Series styled(const Channel& channel, const Theme& theme) {
    Series series{.name = translated(channel.label), .color = theme.color(channel.hue)};
    if (channel.stroke == Stroke::faint) {
        series = {.color = withOpacity(series.color, 0.55), .width = 1};
    }
    series.width = channel.stroke == Stroke::bold ? 2.4 : series.width;
    series.dashes = channel.stroke == Stroke::dashed ? Qt::DashLine : Qt::SolidLine;
    return series;
}

void addPins(Plot& plot, const ChartSources& sources, const ChartSpec& spec, const Look& look, const Extent& span,
             double pixels, bool named) {
    const Experiment& shown = sources.run->experiment;
    for (std::size_t i = 0; i < sources.pins.size(); ++i) {
        const RecordingPtr& pin = sources.pins[i];
        if (!pin || pin->experiment == shown) {
            continue;
        }
        for (const std::size_t index : spec.channels) {
            const Channel& channel = shown.scenario->channels[index];
            if (!channel.drawnOnly && channel.layer == Layer::always && !pin->extents[index].empty()) {
                plot.series.insert(plot.series.begin(),
                                   {.color = blend(look.theme.color(channel.hue), look.theme.surface, 0.25),
                                    .width = 1,
                                    .dashes = pinDashes(i),
                                    .tag = pinTag(i),
                                    .points = pointsOf(*pin, spec, index, span, pixels / 2, look.units),
                                    .key = pinKey(i)});
            }
        }
        if (named) {
            plot.series.push_back(
                {.name = pinLabel(i, {pin->experiment, i < sources.pinNames.size() ? sources.pinNames[i] : ""}, shown,
                                  look.units),
                 .color = look.theme.muted,
                 .dashes = pinDashes(i),
                 .key = pinKey(i)});
        }
    }
}

void addTimeAxis(Plot& plot, const ChartSources& sources, const Extent& span, bool named) {
    const Scenario& scenario = *sources.run->experiment.scenario;
    plot.x = {.title = RunPlots::tr("Time (s)"), .low = span.low, .high = span.high, .labeled = false};
    for (const Event& event : sources.run->events) {
        const auto known = findNamed(scenario.events, event.name);
        if (plot.markers.size() < mostMarkers) {
            plot.markers.push_back(
                {event.time, named && known ? translated(scenario.events[*known].label) : QString()});
        }
    }
    plot.shadedFrom = sources.trustedUntil;
    plot.shadeLabel = RunPlots::tr("not to be trusted");
}

void hideCurves(Plot& plot, const ScenarioView& view) {
    for (Series& series : plot.series) {
        series.hidden = view.hiddenCurves.contains(series.key);
        if (series.hidden) {
            series.points.clear();
        }
    }
}

Plot spectrumOf(const ChartSources& sources, const ChartSpec& spec, const Look& look, double pixels) {
    const std::size_t index = spec.channels.front();
    const Channel& channel = sources.run->experiment.scenario->channels[index];
    const bool known = sources.readings && sources.readings->spectra.contains(index);
    Plot plot =
        spectrumPlot(known ? &sources.readings->spectra.at(index) : nullptr, channel, {look.theme, look.units, pixels});
    plot.title = withUnit(translated(spec.chart.title), channel.unit, look.units);
    if (sources.cursors) {
        plot.title = RunPlots::tr("%1, between the cursors").arg(plot.title);
    }
    hideCurves(plot, look.view);
    const double highest = plot.notes.empty() ? 0 : plot.heights().high;
    if (look.view.shows(Layer::theory)) {
        for (const double frequency : sources.run->model->theoryFrequencies()) {
            plot.markers.push_back({frequency, plot.markers.empty() ? RunPlots::tr("Theory") : QString()});
        }
    }
    plot.y.high = highest > 0 ? 1.25 * highest : 1;  // Room for the highest peak's label.
    return plot;
}

Plot plotOf(const ChartSources& sources, const ChartSpec& spec, const Look& look, const Extent& span, double pixels,
            bool first) {
    const Recording& run = *sources.run;
    const Scenario& scenario = *run.experiment.scenario;
    const Unit& unit = scenario.channels[spec.channels.front()].unit;
    Plot plot{.title = withUnit(translated(spec.chart.title), unit, look.units),
              .y = {.reversed = spec.chart.downward}};
    double size = unit == units::joules ? run.model->plan().energyScale : 1;
    for (const std::size_t index : spec.channels) {
        const Channel& channel = scenario.channels[index];
        if ((look.view.shows(channel.layer) || spec.channels.size() == 1) && !run.extents[index].empty()) {
            Series& series = plot.series.emplace_back(styled(channel, look.theme));
            series.points =
                pointsOf(run, spec, index, span, channel.stroke == Stroke::faint ? pixels / 4 : pixels, look.units);
            series.key = spec.chart.name + " " + (channel.stroke == Stroke::faint ? "" : channel.name);
            size = std::max(size, std::abs(run.extents[index].high));
        }
    }
    const bool alone = plot.series.size() == 1;
    if (sources.traces) {
        addTraces(plot, *sources.traces, spec, run, span, {look.theme, look.units, pixels});
    }
    if (alone && plot.series.size() == 1) {
        plot.series.front().name.clear();  // The title says it.
        plot.series.front().key.clear();
    } else if (alone) {
        plot.series.front().name = RunPlots::tr("Model");
    }
    addPins(plot, sources, spec, look, span, pixels, first);
    if (spec.inTime()) {
        addTimeAxis(plot, sources, span, first);
        if (sources.cursors) {
            addCursors(plot, *sources.cursors, sources.readings.get(), spec, run, {look.theme, look.units, pixels});
        }
    }
    hideCurves(plot, look.view);

    if (spec.against) {
        const Channel& across = scenario.channels[*spec.against];
        Extent widths;
        for (const Series& series : plot.series) {
            std::ranges::for_each(series.points, [&](QPointF point) { widths.include(point.x()); });
        }
        plot.title = translated(spec.chart.title);
        plot.y.title = withUnit(fullLabel(scenario.channels[spec.channels.front()]), unit, look.units);
        plot.x.title = withUnit(fullLabel(across), across.unit, look.units);
        plot.x.fit(widths, roundOff);
        plot.equalScales = unit.si == units::meters.si && across.unit.si == unit.si &&
                           shownUnit(unit, look.units).size == shownUnit(across.unit, look.units).size;
    }
    const Extent heights = plot.heights();
    plot.y.fit(heights, shownUnit(unit, look.units).fromSi(roundOff * size));
    if (first && !plot.markers.empty() && heights.high - heights.low > (plot.y.high - plot.y.low) / 2) {
        // Room above the curves for the events' names.
        (plot.y.reversed ? plot.y.low : plot.y.high) = plot.y.value(1.18);
    }
    return plot;
}

/// Calls `endOf` for the run and each pin, and spans them all.
template <class EndOf>
Extent spanOf(const ChartSources& sources, EndOf endOf) {
    double end = endOf(*sources.run);
    for (const RecordingPtr& pin : sources.pins) {
        end = std::max(end, pin ? endOf(*pin) : 0);
    }
    return {0, end > 0 ? end : 1};
}

}  // namespace

ChartSources ChartSources::of(const Lab& lab) {
    ChartSources sources{.run = lab.runs.current(),
                         .pins = lab.runs.pins(),
                         .traces = lab.comparison.traces(),
                         .pinNames = namesOf(lab.session.document().pins),
                         .cursors = lab.session.document().cursors,
                         .readings = lab.instruments.readings()};
    if (const auto& accuracy = lab.runs.accuracy(); accuracy && accuracy->trustedUntil < accuracy->endTime) {
        sources.trustedUntil = accuracy->trustedUntil;
    }
    return sources;
}

ChartSources ChartSources::of(const Document& document, const std::vector<std::string>& charts,
                              const std::stop_token& stop) {
    ChartSources sources{.run = record(document.experiment, stop),
                         .traces = tracesOf(document.data, *document.experiment.scenario),
                         .pinNames = namesOf(document.pins),
                         .cursors = document.cursors};
    for (const Pin& pin : document.pins) {
        sources.pins.push_back(record(pin, stop, pinBudget));
    }
    sources.readings = takeReadings({sources.run, sources.pins, sources.traces, sources.cursors, charts}, stop);
    return sources;
}

Extent ChartSources::openingSpan() const {
    return spanOf(*this, [](const Recording& recording) {
        const auto event = findNamed(recording.events, recording.experiment.scenario->chartsOpenUntil);
        return event ? std::min(recording.end(), 1.1 * recording.events[*event].time) : recording.end();
    });
}

Extent ChartSources::wholeSpan() const {
    return spanOf(*this, [](const Recording& recording) { return recording.end(); });
}

QPointF dotOf(const Frame& frame, const ChartSpec& spec, UnitSystem units) {
    const auto shown = [&](std::size_t channel) {
        return shownUnit(frame.recording->experiment.scenario->channels[channel].unit, units)
            .fromSi(frame.channels[channel]);
    };
    return {shown(spec.against.value()), shown(spec.channels.front())};
}

std::vector<Plot> runPlots(const ChartSources& sources, const Look& look, const Extent& span, double pixels) {
    std::vector<Plot> plots;
    std::optional<std::size_t> lastInTime;
    bool keyed = false;
    for (const std::string& name : look.view.charts) {
        const ChartSpec spec = ChartSpec::parse(*sources.run->experiment.scenario, name);
        if (!spec.inTime() && lastInTime) {
            plots[*lastInTime].x.labeled = true;
        }
        lastInTime = spec.inTime() ? plots.size() : lastInTime;
        plots.push_back(spec.spectrum ? spectrumOf(sources, spec, look, pixels)
                                      : plotOf(sources, spec, look, span, pixels, !std::exchange(keyed, true)));
        std::ranges::for_each(plots.back().series, [&](Series& series) { series.width *= look.lineWeight; });
    }
    if (lastInTime) {
        plots[*lastInTime].x.labeled = true;
    }
    return plots;
}

Figure runFigure(const ChartSources& sources, const Look& look, const Extent& span) {
    constexpr double pixels = 2500;
    const Experiment& experiment = sources.run->experiment;
    const Message changed = differences(experiment, Experiment(*experiment.scenario), SIZE_MAX);
    Figure figure{.title = translated(experiment.scenario->title),
                  .subtitle = changed.empty() ? RunPlots::tr("Default settings") : translated(changed, look.units),
                  .plots = runPlots(sources, look, span, pixels)};
    if (const Extent whole = sources.wholeSpan(); span.low > whole.low || span.high < whole.high * (1 - 1e-9)) {
        const auto seconds = [](double time) {
            return qString(formatQuantity(time, units::seconds, UnitSystem::metric, 3));
        };
        figure.subtitle += ". " + RunPlots::tr("From %1 to %2, of a run of %3")
                                      .arg(seconds(span.low), seconds(span.high), seconds(whole.high));
    }
    if (const auto& summary = sources.run->summary; summary && summary->diverged()) {
        figure.subtitle += ". " + sentence(summary->message, {experiment.scenario, look.units});
    }
    return figure;
}

}  // namespace kinelab::ui
