#pragma once

#include "core/run/simulate.h"
#include "core/study/accuracy/accuracy.h"

namespace kinelab {

/// The three runs of an accuracy check.
struct CheckedRuns {
    const Experiment& experiment;
    std::vector<Setting> refinement;
    const Summary& original;
    const Summary& refined;
    const Summary& nudged;
};

/// Fills in `sameOutcome`, `trusted` and `verdict`, in a report that has its times.
void giveVerdict(AccuracyReport& report, const CheckedRuns& runs);

}  // namespace kinelab
