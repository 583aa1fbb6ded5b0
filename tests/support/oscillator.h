#pragma once

#include "core/model/scenario.h"

namespace kinelab::test {

/// A unit mass on a spring, x = cos(`frequency` t), by leapfrog steps of `time_step`, for testing what runs any
/// scenario. It has the channel `x`, the result `x_min`, the event `half_time` and the grab handle `mass`.
/// It refuses a frequency of 13, and diverges when `frequency × time_step` exceeds 2.
const Scenario& oscillator();

}  // namespace kinelab::test
