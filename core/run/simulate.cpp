#include "core/run/simulate.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <random>

#include "core/base/text.h"
#include "core/run/channel_reader.h"
#include "core/run/cursor.h"
#include "core/run/extremes.h"
#include "core/run/user_results.h"

namespace kinelab {
namespace {

constexpr std::size_t leastScanPoints = 1000;
constexpr double driftLimit = 0.01;

using Kind = Arrival::Kind;

/// One pass through a run, from a checkpoint to the end.
class Pass {
public:
    /// `scanCap` bounds the model's scan interval. See RunOptions for `samplesOnly`.
    Pass(const Experiment& experiment, const std::shared_ptr<const Model>& model, const Checkpoint& from, Sink& sink,
         double scanCap, bool samplesOnly = false)
        : model_(*model),
          sink_(sink),
          reader_(experiment, *model),
          cursor_(model, experiment.drags, from.state),
          scanCap_(scanCap),
          samplesOnly_(samplesOnly),
          last_(from.state),
          totals_(from.totals) {
        if (!reader_.read(last_)) {
            throw tooExtreme(experiment);
        }
        lastChannels_.assign(reader_.channels().begin(), reader_.channels().end());
        if (totals_.points == 0) {
            totals_.extents.resize(lastChannels_.size());
            scan(from.state);
            sink_.checkpoint(last_, totals_);
        }
    }

    /// Runs until the arrival that ends it: finished, failed or stopped.
    Arrival run(const std::stop_token& stop) {
        sampleUpTo(last_);
        for (;;) {
            Arrival arrival = advanceSampling(nextScanTime(), stop);
            if (arrival.kind == Kind::failed || arrival.kind == Kind::stopped) {
                return arrival;
            }
            if ((arrival.before && !scan(*arrival.before)) || !scan(cursor_.state())) {
                return {.kind = Kind::failed, .message = KL_TEXT("the energy grew without bound")};
            }
            for (const std::string& name : arrival.events) {
                const Event event{name, last_.time};
                totals_.events.add(event);
                sink_.happened(event);
            }
            if (arrival.kind != Kind::event) {
                sampleUpTo(last_);
            }
            if (arrival.kind == Kind::finished) {
                return arrival;
            }
            if (hasAllThatIsWanted()) {
                return {.kind = Kind::finished};
            }
            if (cursor_.atCheckpoint()) {
                sink_.checkpoint(last_, totals_);
            }
        }
    }

    const State& last() const { return last_; }
    const std::vector<double>& lastChannels() const { return lastChannels_; }
    const RunTotals& totals() const { return totals_; }

private:
    bool hasAllThatIsWanted() const { return samplesOnly_ && (!sampling_ || std::isinf(sink_.nextSampleTime())); }

    double nextScanTime() const {
        if (samplesOnly_) {
            return cursor_.legEnd();
        }
        const double interval = std::min(scanCap_, model_.cadence(last_).scan);
        const double onGrid = cursor_.nextOnGrid(last_.time, interval);
        return onGrid > cursor_.legEnd() - 1e-6 * interval ? cursor_.legEnd() : onGrid;
    }

    /// Moves to the scan point or an earlier event, and serves the sink's samples on the way.
    Arrival advanceSampling(double scanTime, const std::stop_token& stop) {
        for (;;) {
            const double sampleTime = sampling_ ? cursor_.snap(sink_.nextSampleTime()) : scanTime;
            Arrival arrival = cursor_.advance(std::min(std::max(sampleTime, last_.time), scanTime), stop);
            if (arrival.kind != Kind::onTime || sampleTime >= scanTime) {
                return arrival;
            }
            // A sample that has diverged ends the sampling but not the run: only scan points decide its summary.
            sampling_ = reader_.read(cursor_.state());
            if (sampling_) {
                sink_.sampled(cursor_.state(), reader_.channels());
            }
            if (hasAllThatIsWanted()) {
                return arrival;
            }
        }
    }

    void sampleUpTo(const State& state) {
        while (sampling_ && cursor_.snap(sink_.nextSampleTime()) <= state.time) {
            sink_.sampled(state, lastChannels_);
        }
    }

    bool scan(const State& state) {
        if (!reader_.read(state)) {
            return false;
        }
        last_ = state;
        std::ranges::copy(reader_.channels(), lastChannels_.begin());
        for (std::size_t i = 0; i < lastChannels_.size(); ++i) {
            totals_.extents[i].include(lastChannels_[i]);
        }
        totals_.largestEnergyInPlay = std::max(totals_.largestEnergyInPlay, reader_.energyInPlay());
        ++totals_.points;
        sink_.scanned(last_, lastChannels_);
        return true;
    }

    const Model& model_;
    Sink& sink_;
    ChannelReader reader_;
    Cursor cursor_;
    double scanCap_;
    bool samplesOnly_;
    bool sampling_ = true;
    State last_;
    std::vector<double> lastChannels_;
    RunTotals totals_;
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

double energyError(const Scenario& scenario, const Plan& plan, const RunTotals& totals) {
    if (!(totals.largestEnergyInPlay > 1e-12 * plan.energyScale)) {
        return 0;
    }
    const Extent& residual = totals.extents[scenario.channelIndex(EnergyChannel::residual)];
    return std::max(std::abs(residual.low), std::abs(residual.high)) / totals.largestEnergyInPlay;
}

}  // namespace

Message finerStepAdvice(const Scenario& scenario) {
    const auto step = scenario.parameterWith(ParameterRole::timeStep);
    return step ? Message(KL_TEXT("a shorter {}"), fieldOf(scenario.parameters[*step]))
                : KL_TEXT("finer settings of the solver");
}

Summary simulate(const Experiment& experiment, Sink& sink, const std::stop_token& stop, const RunOptions& options) {
    assert(experiment.scenario && "an experiment needs a scenario");
    const Scenario& scenario = *experiment.scenario;
    const auto model =
        scenario.build(experiment.values, {.drags = experiment.drags, .resultsOnly = options.resultsOnly});
    checkDrawable(experiment, *model);
    const Plan plan = model->plan();
    sink.begin(model);

    Pass pass(experiment, model, options.resume != nullptr ? *options.resume : startOf(*model, options.nudge), sink,
              std::numeric_limits<double>::infinity(), options.samplesOnly);
    const Arrival end = pass.run(stop);
    RunTotals totals = pass.totals();
    Summary summary{.endTime = pass.last().time,
                    .resolved = plan.resolved,
                    .final = pass.lastChannels(),
                    .events = totals.events.list()};

    // A run of unknown length may have ended after only a few scan points. It is short, so it is scanned again.
    if (end.kind == Kind::finished && std::isinf(plan.duration) && totals.points < leastScanPoints &&
        summary.endTime > 0 && !options.resultsOnly && !options.samplesOnly) {
        Sink nobody;
        Pass finer(experiment, model, startOf(*model, options.nudge), nobody, summary.endTime / leastScanPoints);
        finer.run(stop);
        totals = finer.totals();
    }

    Conclusion conclusion{.results = std::vector<std::optional<double>>(scenario.base().energyErrorIndex())};
    if (!stop.stop_requested() && !options.samplesOnly) {
        conclusion = model->conclude({pass.last(), summary.events, totals.extents}, stop);
    }
    if (stop.stop_requested()) {
        summary.stopped = true;
        return summary;
    }
    assert(conclusion.results.size() == scenario.base().energyErrorIndex() &&
           "a model gives each of its scenario's results");
    assert(findNamed(scenario.outcomes, conclusion.outcome) && "a model's outcome is one of its scenario's");
    summary.outcome = conclusion.outcome;
    summary.warnings = std::move(conclusion.warnings);
    summary.results = std::move(conclusion.results);
    const double error = options.samplesOnly ? missing : energyError(scenario, plan, totals);
    summary.results.emplace_back(error);
    if (end.kind == Kind::failed) {
        summary.outcome = "diverged";
        summary.message = {KL_TEXT("The solver diverged after {}: {}. Try {}, or less extreme values."),
                           Quantity{summary.endTime, units::seconds}, end.message, finerStepAdvice(scenario)};
        summary.results.assign(summary.results.size(), std::nullopt);
    } else if (error > driftLimit) {
        summary.warnings.push_back(
            Warning::disqualifying("energy_drift", KL_TEXT("energy drift"),
                                   {KL_TEXT("The solver gained or lost {} of the energy. A shorter time step "
                                            "or a finer tolerance gives a truer answer."),
                                    Quantity{error, units::fraction, 2}}));
    }
    for (auto& result : summary.results) {
        if (result && !std::isfinite(*result)) {
            result.reset();
        }
    }
    if (scenario.extension() != nullptr) {
        addUserResults(summary, experiment, model,
                       options.samplesOnly ? std::nullopt : std::optional(startOf(*model, options.nudge).state), stop);
        summary.stopped = stop.stop_requested();
    }
    return summary;
}

Summary simulate(const Experiment& experiment, const std::stop_token& stop) {
    Sink nobody;
    return simulate(experiment, nobody, stop);
}

}  // namespace kinelab
