#include "ui/lab/instruments.h"

#include <cmath>

#include "ui/lab/chart_spec.h"
#include "ui/lab/session.h"
#include "ui/lab/view_options.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

ChannelSpectra spectraOf(std::size_t channel, const InstrumentSetup& setup, const std::stop_token& stop) {
    const Extent span = setup.cursors ? setup.cursors->span() : Extent{-INFINITY, INFINITY};
    ChannelSpectra spectra{.run = spectrumOf(sampleChannel(*setup.run, channel, span, stop))};
    for (const RecordingPtr& pin : setup.pins) {
        const bool differs = pin && pin->experiment != setup.run->experiment;
        spectra.pins.push_back(differs ? spectrumOf(sampleChannel(*pin, channel, span, stop)) : Spectrum());
    }
    if (const Trace* trace = traceOf(setup.traces, channel)) {
        spectra.measured = spectrumOf(partOf(*trace, span));
    }
    return spectra;
}

/// The recorded rows around a time.
Signal rowsNear(const Recording& run, std::size_t channel, double time, double reach) {
    Signal signal;
    for (const CurvePoint& point : run.curve(channel, time - 2 * reach, time + 2 * reach, 2000)) {
        if (!std::isnan(point.value)) {
            signal.times.push_back(point.time);
            signal.values.push_back(point.value);
        }
    }
    return signal;
}

}  // namespace

const Trace* traceOf(const TracesPtr& traces, std::size_t channel) {
    if (!traces) {
        return nullptr;
    }
    const auto found = std::ranges::find(*traces, channel, &Trace::channel);
    return found == traces->end() ? nullptr : &*found;
}

ReadingsPtr takeReadings(const InstrumentSetup& setup, const std::stop_token& stop) {
    const Scenario& scenario = *setup.run->experiment.scenario;
    Readings readings;
    if (setup.cursors) {
        const Trace* data =
            setup.cursors->onData ? traceOf(setup.traces, scenario.channelIndex(setup.cursors->channel)) : nullptr;
        readings.cursors = readCursors(*setup.cursors, *setup.run, data, stop);
        readings.cursors->cursors.onData = data != nullptr;
    }
    for (const std::string& name : setup.charts) {
        if (const ChartSpec spec = ChartSpec::parse(scenario, name); spec.spectrum) {
            readings.spectra[spec.channels.front()] = spectraOf(spec.channels.front(), setup, stop);
        }
    }
    return readings.cursors || !readings.spectra.empty() ? std::make_shared<Readings>(std::move(readings)) : nullptr;
}

Instruments::Instruments(Session& session, const ViewOptions& options, const Runs& runs, const Comparison& comparison)
    : session_(session), options_(options), runs_(runs), comparison_(comparison) {
    connect(&runs, &Runs::changed, this, &Instruments::follow);  // It follows every change of the document too.
    connect(&runs, &Runs::stopped, this, [this] { job_.cancel(); });
    connect(&runs, &Runs::resumed, this, [this] {
        setup_.charts.emplace_back();
        follow();
    });
    connect(&options, &ViewOptions::changed, this, &Instruments::follow);
    connect(&session, &Session::gestureEnded, this, [this] { job_.hurry(); });
}

void Instruments::follow() {
    using namespace std::chrono_literals;
    InstrumentSetup setup{runs_.current(), runs_.pins(), comparison_.traces(), session_.document().cursors,
                          options_.of(session_.workspace()).charts};
    std::erase_if(setup.charts, [](const std::string& name) { return !name.starts_with(spectrumPrefix); });
    if (!setup.run || setup.run->experiment.scenario != session_.experiment().scenario ||
        (!setup.cursors && setup.charts.empty())) {
        job_.cancel();
        setup_ = {};
        show(nullptr);
        return;
    }
    if (setup == setup_ || (!setup.run->summary && runs_.computing())) {
        return;
    }
    setup_ = setup;
    job_.follow({.work = [setup](const JobContext& job) { return takeReadings(setup, job.stop()); },
                 .done = [this](const ReadingsPtr& readings) { show(readings); },
                 .failed =
                     [this](const std::exception& error) {
                         show(nullptr);
                         Q_EMIT session_.notice(tr("Nothing could be measured. %1").arg(sentence(messageOf(error))));
                     }},
                session_.inGesture() ? 300ms : 0ms);
}

void Instruments::show(const ReadingsPtr& readings) {
    if (std::exchange(readings_, readings) != readings) {
        Q_EMIT changed();
    }
}

void Instruments::setCursors(std::optional<Cursors> cursors) {
    Document document = session_.document();
    document.cursors = std::move(cursors);
    session_.changeDocument(std::move(document), tr("Cursors"));
}

void Instruments::moveCursor(std::size_t which, double time, double reach,
                             const std::vector<std::size_t>& chartChannels) {
    std::optional<Cursors> cursors = session_.document().cursors;
    if (!cursors || !runs_.current()) {
        return;
    }
    const Scenario& scenario = session_.scenario();
    if (std::ranges::count(chartChannels, scenario.channelIndex(cursors->channel)) == 0) {
        const auto own =
            std::ranges::find_if(chartChannels, [&](std::size_t i) { return !scenario.channels[i].drawnOnly; });
        cursors->channel = own == chartChannels.end() ? cursors->channel : scenario.channels[*own].name;
    }
    const std::size_t channel = scenario.channelIndex(cursors->channel);
    const Trace* data = cursors->onData ? traceOf(comparison_.traces(), channel) : nullptr;
    cursors->onData = data != nullptr;
    const auto landmark = data != nullptr ? landmarkNear(*data, time, reach)
                                          : landmarkNear(rowsNear(*runs_.current(), channel, time, reach), time, reach);
    cursors->times.at(which) = landmark.value_or(time);
    setCursors(std::move(cursors));
}

}  // namespace kinelab::ui
