#pragma once

#include "core/run/simulate.h"

namespace kinelab {

/// Turns the base scenario's results into those of the experiment's own, which extends it. Results that watch the run
/// go through it again from `start`. Without a start, or after a divergence, none of the user's exists.
void addUserResults(Summary& summary, const Experiment& experiment, const std::shared_ptr<const Model>& model,
                    const std::optional<State>& start, const std::stop_token& stop);

}  // namespace kinelab
