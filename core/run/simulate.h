#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "core/run/event_log.h"
#include "core/run/experiment.h"

namespace kinelab {

/// What a run came to. Every number in it is finite, except that a channel's final value may be `missing`.
struct Summary {
    std::string outcome;
    Message message;       ///< if it diverged: when, and what to change
    bool stopped = false;  ///< it was cut short by the stop token, and has no outcome or results
    double endTime = 0;
    std::vector<Setting> resolved;
    std::vector<std::optional<double>> results;  ///< in the order of the scenario's
    std::vector<double> final;                   ///< every channel at `endTime`, for channelValue
    std::vector<Event> events;
    std::vector<Warning> warnings;

    bool diverged() const { return outcome == "diverged"; }
};

/// What has been gathered on the scan points so far.
struct RunTotals {
    std::vector<Extent> extents;  ///< of each channel
    EventLog events;
    double largestEnergyInPlay = 0;
    std::size_t points = 0;
};

/// All that is needed to go on from a moment.
struct Checkpoint {
    State state;
    RunTotals totals;
};

/// Watches a run. Nothing that a sink does changes the run, and it never sees a state that has diverged.
class Sink {
public:
    virtual ~Sink() = default;

    virtual void begin(const std::shared_ptr<const Model>& /*model*/) {}

    /// Every scan point, checkpoint and side of an event, from the start to the end.
    virtual void scanned(const State& /*state*/, std::span<const double> /*channels*/) {}

    virtual void happened(const Event& /*event*/) {}

    /// Follows `scanned` at the start and at the end of each leg.
    virtual void checkpoint(const State& /*state*/, const RunTotals& /*totals*/) {}

    /// The next time at which the sink wants `sampled`; never an earlier one than before.
    /// It is rounded to the model's quantum, and a time past the run's end is never served.
    virtual double nextSampleTime() const { return std::numeric_limits<double>::infinity(); }
    virtual void sampled(const State& /*state*/, std::span<const double> /*channels*/) {}
};

struct RunOptions {
    /// Go on from here, rather than from the start. The experiment differs from the checkpoint's own in later drags
    /// only.
    const Checkpoint* resume = nullptr;
    /// See ModelInputs. The energy error, the final values and the events are then not the whole run's.
    bool resultsOnly = false;
    /// Only the sink's samples are wanted, as in a fit's trials. The run ends after the last of them, is scanned only
    /// at events and at the ends of legs, and has no results or warnings.
    bool samplesOnly = false;
    /// Changes each number of the initial state by up to this part of itself, to tell chaos from solver error.
    double nudge = 0;
};

/// What to change when a run of this scenario diverges: "a shorter time_step".
Message finerStepAdvice(const Scenario& scenario);

/// Computes a run. Throws InputError, before any work, if the experiment is refused.
Summary simulate(const Experiment& experiment, Sink& sink, const std::stop_token& stop = {},
                 const RunOptions& options = {});

/// For those who want the summary alone.
Summary simulate(const Experiment& experiment, const std::stop_token& stop = {});

}  // namespace kinelab
