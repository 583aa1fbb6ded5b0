#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include "core/run/experiment.h"

namespace kinelab {

/// A channel, and the rising times at which it is wanted.
struct Probe {
    std::size_t channel = 0;
    std::vector<double> times;
};

/// What a run gives at a probe's times.
struct Prediction {
    /// Always finite: where the run has no value, its first or its latest one stands in.
    std::vector<double> values;
    /// False before the run's start, after its end, and where the channel is missing.
    std::vector<bool> covered;
    bool diverged = false;
};

/// Runs only as far as the last time. Between a fixed-step model's steps it interpolates, so that a prediction
/// changes smoothly with its time. Throws InputError if the experiment is refused, and Interrupted if it is stopped.
std::vector<Prediction> predict(const Experiment& experiment, std::span<const Probe> probes,
                                const std::stop_token& stop);

}  // namespace kinelab
