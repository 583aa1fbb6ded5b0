#pragma once

#include <cstddef>

#include "core/run/experiment.h"

namespace kinelab {

/// What sets an experiment apart from another of its scenario, for a label: "Spin rate 10 rad/s, Wheels 2".
/// It names at most `most` parameters, and is empty if the two are equal.
Message differences(const Experiment& experiment, const Experiment& from, std::size_t most = 2);

}  // namespace kinelab
