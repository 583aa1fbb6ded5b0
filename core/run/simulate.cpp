#include "core/run/simulate.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "core/model/text.h"
#include "core/run/cursor.h"
#include "core/run/extremes.h"
#include "core/run/gauge.h"

namespace kinelab {
namespace {

constexpr std::size_t leastScanPoints = 1000;
constexpr double driftLimit = 0.01;

using Kind = Arrival::Kind;

/// One pass through a run, from a checkpoint to the end.
class Pass {
public:
    /// `scanCap` bounds the model's scan interval.
    Pass(const Experiment& experiment, const std::shared_ptr<const Model>& model, const Checkpoint& from, Sink& sink,
         double scanCap)
        : model_(*model),
          sink_(sink),
          gauge_(*experiment.scenario, *model),
          cursor_(model, experiment.drags, from.state),
          scanCap_(scanCap),
          last_(from.state),
          tally_(from.tally) {
        if (!gauge_.read(last_)) {
            throw tooExtreme(experiment);
        }
        lastChannels_.assign(gauge_.channels().begin(), gauge_.channels().end());
        if (tally_.points == 0) {
            tally_.extents.resize(lastChannels_.size());
            scan(from.state);
            sink_.checkpoint(last_, tally_);
        }
    }

    /// Runs until the arrival that ends it: finished, failed or stopped.
    Arrival run(const std::stop_token& stop) {
        sampleUpTo(last_);
        for (;;) {
            const double interval = std::min(scanCap_, model_.cadence(last_).scan);
            double scanTime = cursor_.nextOnGrid(last_.time, interval);
            if (scanTime > cursor_.legEnd() - 1e-6 * interval) {
                scanTime = cursor_.legEnd();
            }
            Arrival arrival = advanceSampling(scanTime, stop);
            if (arrival.kind == Kind::failed || arrival.kind == Kind::stopped) {
                return arrival;
            }
            if ((arrival.before && !scan(*arrival.before)) || !scan(cursor_.state())) {
                return {.kind = Kind::failed, .message = "the energy grew without bound"};
            }
            for (const std::string& name : arrival.events) {
                sink_.happened(tally_.events.emplace_back(Event{name, last_.time}));
            }
            if (arrival.kind != Kind::event) {
                sampleUpTo(last_);
            }
            if (arrival.kind == Kind::finished) {
                return arrival;
            }
            if (cursor_.atCheckpoint()) {
                sink_.checkpoint(last_, tally_);
            }
        }
    }

    const State& last() const { return last_; }
    const std::vector<double>& lastChannels() const { return lastChannels_; }
    const Tally& tally() const { return tally_; }

private:
    /// Moves to the scan point or an earlier event, and serves the sink's samples on the way.
    Arrival advanceSampling(double scanTime, const std::stop_token& stop) {
        for (;;) {
            const double sampleTime = sampling_ ? cursor_.snap(sink_.nextSampleTime()) : scanTime;
            Arrival arrival = cursor_.advance(std::min(std::max(sampleTime, last_.time), scanTime), stop);
            if (arrival.kind != Kind::onTime || sampleTime >= scanTime) {
                return arrival;
            }
            // A sample that has diverged ends the sampling but not the run: only scan points decide its summary.
            sampling_ = gauge_.read(cursor_.state());
            if (sampling_) {
                sink_.sampled(cursor_.state(), gauge_.channels());
            }
        }
    }

    void sampleUpTo(const State& state) {
        while (sampling_ && cursor_.snap(sink_.nextSampleTime()) <= state.time) {
            sink_.sampled(state, lastChannels_);
        }
    }

    bool scan(const State& state) {
        if (!gauge_.read(state)) {
            return false;
        }
        last_ = state;
        std::ranges::copy(gauge_.channels(), lastChannels_.begin());
        for (std::size_t i = 0; i < lastChannels_.size(); ++i) {
            tally_.extents[i].include(lastChannels_[i]);
        }
        tally_.largestEnergyInPlay = std::max(tally_.largestEnergyInPlay, gauge_.energyInPlay());
        ++tally_.points;
        sink_.scanned(last_, lastChannels_);
        return true;
    }

    const Model& model_;
    Sink& sink_;
    Gauge gauge_;
    Cursor cursor_;
    double scanCap_;
    bool sampling_ = true;
    State last_;
    std::vector<double> lastChannels_;
    Tally tally_;
};

Checkpoint startOf(const Model& model, double nudge) {
    Checkpoint start{.state = model.initialState()};
    if (nudge != 0) {
        std::minstd_rand random;  // Its sequence is fixed by the standard, so a nudged run repeats.
        for (double& value : start.state.y) {
            value *= 1 + nudge * (2.0 * static_cast<double>(random()) / std::minstd_rand::max() - 1);
        }
    }
    return start;
}

double energyError(const Scenario& scenario, const Plan& plan, const Tally& tally) {
    if (!(tally.largestEnergyInPlay > 1e-12 * plan.energyScale)) {
        return 0;
    }
    const Extent& residual = tally.extents[scenario.channelIndex(EnergyChannel::residual)];
    return std::max(std::abs(residual.low), std::abs(residual.high)) / tally.largestEnergyInPlay;
}

}  // namespace

Summary simulate(const Experiment& experiment, Sink& sink, const std::stop_token& stop, const RunOptions& options) {
    const Scenario& scenario = *experiment.scenario;
    const auto model =
        scenario.build(experiment.values, {.drags = experiment.drags, .resultsOnly = options.resultsOnly});
    checkDrawable(experiment, *model);
    const Plan plan = model->plan();
    sink.begin(model);

    Pass pass(experiment, model, options.resume != nullptr ? *options.resume : startOf(*model, options.nudge), sink,
              std::numeric_limits<double>::infinity());
    const Arrival end = pass.run(stop);
    Tally tally = pass.tally();
    Summary summary{
        .endTime = pass.last().time, .resolved = plan.resolved, .final = pass.lastChannels(), .events = tally.events};

    // A run of unknown length may have ended after only a few scan points. It is short, so it is scanned again.
    if (end.kind == Kind::finished && std::isinf(plan.duration) && tally.points < leastScanPoints &&
        summary.endTime > 0 && !options.resultsOnly) {
        Sink nobody;
        Pass finer(experiment, model, startOf(*model, options.nudge), nobody, summary.endTime / leastScanPoints);
        finer.run(stop);
        tally = finer.tally();
    }

    Conclusion conclusion;
    if (!stop.stop_requested()) {
        conclusion = model->conclude({pass.last(), summary.events, tally.extents}, stop);
    }
    if (stop.stop_requested()) {
        summary.stopped = true;
        return summary;
    }
    summary.outcome = conclusion.outcome;
    summary.warnings = std::move(conclusion.warnings);
    summary.results = std::move(conclusion.results);
    const double error = energyError(scenario, plan, tally);
    summary.results.emplace_back(error);
    if (end.kind == Kind::failed) {
        summary.outcome = "diverged";
        summary.message =
            fmt::format("The solver diverged after {} s: {}. Try a shorter time_step, or less extreme values.",
                        shortNumber(summary.endTime), end.message);
        summary.results.assign(summary.results.size(), std::nullopt);
    } else if (error > driftLimit) {
        summary.warnings.push_back(
            {"energy_drift", fmt::format("The solver gained or lost {}% of the energy. A shorter time step "
                                         "or a finer tolerance gives a truer answer.",
                                         shortNumber(100 * error, 2))});
    }
    for (auto& result : summary.results) {
        if (result && !std::isfinite(*result)) {
            result.reset();
        }
    }
    return summary;
}

Summary simulate(const Experiment& experiment, const std::stop_token& stop) {
    Sink nobody;
    return simulate(experiment, nobody, stop);
}

}  // namespace kinelab
