#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/run/simulate.h"
#include "core/study/sweep/axis.h"

namespace kinelab {

/// Every combination of some parameters' values. Runs count from 0, and the last axis changes fastest.
class Sweep {
public:
    /// Each run is computed `repeats` times, from starts that differ by round-off. Throws InputError for a faulty axis,
    /// a parameter varied twice, or too many runs.
    Sweep(Experiment base, std::vector<Axis> axes, std::size_t repeats = 1);

    const Experiment& base() const { return base_; }
    const std::vector<Axis>& axes() const { return axes_; }
    std::size_t size() const { return size_; }
    std::size_t repeats() const { return repeats_; }

    const Parameter& parameterOf(std::size_t axis) const;
    Value valueAt(std::size_t axis, std::size_t place) const { return axes_[axis].at(place, parameterOf(axis)); }

    /// A run's place along each axis.
    std::vector<std::size_t> placesOf(std::size_t run) const;
    Experiment experimentOf(std::size_t run) const;

    /// The largest power of two that divides all of a run's places. In the order `coarseToFine`, a run is the best
    /// guess for that many places onward along each axis, until those come.
    std::size_t strideOf(std::size_t run) const;

private:
    Experiment base_;
    std::vector<Axis> axes_;
    std::size_t size_ = 1;
    std::size_t repeats_;
};

/// What is allowed as a sweep's repeats, under this name.
Parameter repeatsParameter(std::string name);

/// Which runs to compute, in which order.
struct RunOrder {
    std::size_t count = 0;
    std::function<std::size_t(std::size_t)> runAt;

    /// The runs `first`, `first + step`, and so on to the end.
    static RunOrder stepping(const Sweep& sweep, std::size_t first = 0, std::size_t step = 1);
    static RunOrder coarseToFine(const Sweep& sweep);
    static RunOrder of(std::vector<std::size_t> runs);
};

struct HistoryPoint {
    double time = 0;
    double value = 0;  ///< may be `missing`
};

/// A result over the repeats that have it.
struct Spread {
    double mean = missing;
    double deviation = missing;  ///< the sample's standard deviation
};

struct SweepRun {
    std::size_t run = 0;
    /// Equal to the bit to that of the single run. If refused, it has only that outcome and the message.
    Summary summary;
    /// At most about 2,000 points, which keep the peaks.
    std::vector<HistoryPoint> history;
    /// One for each result, if the run was repeated.
    std::vector<Spread> spreads;

    bool refused() const { return summary.outcome == "refused"; }
    /// Empty if the run was refused, diverged, or has no such result.
    std::optional<double> result(std::size_t index) const { return refused() ? std::nullopt : summary.results[index]; }
};

struct SweepOptions {
    int jobs = 0;         ///< the most runs at once; 0 for one a core
    std::string channel;  ///< whose history each run keeps, if any
};

/// Computes runs in parallel, and hands each to `take`: in the given order, one at a time, from any thread.
/// Memory does not grow with their number. Throws Interrupted if it is stopped, and whatever `take` throws.
void runSweep(const Sweep& sweep, const RunOrder& order, const SweepOptions& options,
              const std::function<void(SweepRun)>& take, const std::stop_token& stop = {});

}  // namespace kinelab
