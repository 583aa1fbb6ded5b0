#pragma once

#include "core/planar/run/step_taker.h"

namespace kinelab::planar {

/// The acting parts whose reported forces the pins, rods and tracks leave undetermined in this state.
std::vector<std::size_t> undeterminedParts(Dynamics& dynamics, const State& state);

/// Notes in `to` if the step passed a dead point at which a reported force grows without bound.
void watchForDeadPoint(Dynamics& dynamics, StepTaker& step, const State& from, State& to);

/// For `jammedAt`: a motor that is under load, or else what bears the greatest force.
double placeOfJam(Dynamics& dynamics, const State& state);

}  // namespace kinelab::planar
