#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/run/experiment.h"

namespace kinelab {

/// How far a run can be trusted.
struct AccuracyReport {
    /// Until this time, in s, the scene's points are right to 1% of its size. It is `endTime` if they always are.
    double trustedUntil = 0;
    double endTime = 0;
    /// The estimated absolute error of each of the scenario's results; empty where a run has no such result.
    std::vector<std::optional<double>> resultErrors;
    /// From this time on, a start that differs only by round-off gives another motion.
    std::optional<double> chaoticFrom;
    /// Whether all three runs have one outcome.
    bool sameOutcome = true;
    /// Whether they agree to the end: in their motion, their outcome and their events.
    bool trusted = false;
    /// In plain words: trusted throughout, a finer step would help, the motion is chaotic, or the runs end differently.
    Message verdict;
};

/// Compares the run with one of a finer step or tolerance, and with one whose start is nudged at round-off.
/// Throws InputError if the experiment is refused, and Interrupted if it is stopped.
AccuracyReport checkAccuracy(const Experiment& experiment, const std::stop_token& stop = {});

}  // namespace kinelab
