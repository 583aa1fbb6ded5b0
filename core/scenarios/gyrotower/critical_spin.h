#pragma once

#include <optional>
#include <stop_token>

#include "core/scenarios/gyrotower/parameters.h"

namespace kinelab::gyrotower {

/// The spin rate, in rad/s, above which the tower stands if its wheels are rigid and its joints are ball joints.
/// It is 0 without gravity. There is none if stopped, or if the values are too extreme to compute with.
std::optional<double> criticalSpinRate(const Parameters& p, const std::stop_token& stop = {});

}  // namespace kinelab::gyrotower
