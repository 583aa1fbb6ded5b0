#pragma once

#include "core/study/fit/fit.h"

namespace kinelab {

/// For each set of settings, the results that the trials measure; `missing` where a run has none. It takes all cores.
/// Throws Interrupted.
std::vector<std::vector<double>> resultsOfTrials(const Experiment& experiment, const Trials& trials,
                                                 const std::stop_token& stop);

}  // namespace kinelab
