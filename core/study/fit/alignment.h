#pragma once

#include "core/study/fit/fit.h"

namespace kinelab {

/// Shifts the data so that its first point is at time zero, and adds each channel's offset to the unknowns, with those
/// of the start's values that the data determines. Throws InputError or Interrupted.
void align(const Experiment& experiment, std::vector<Measurement>& data, std::vector<Unknown>& unknowns,
           const std::stop_token& stop);

}  // namespace kinelab
