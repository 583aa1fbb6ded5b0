#pragma once

#include <optional>
#include <stop_token>

#include "core/scenarios/gyrotower/parameters.h"

namespace kinelab::gyrotower {

/// The fastest wheel's rate, in rad/s, above which a tower of rigid wheels stands, when all spins are scaled together.
/// It is 0 without gravity. There is none if no rate will do, if stopped, or if the values are too extreme.
std::optional<double> criticalSpinRate(const Parameters& p, const std::stop_token& stop = {});

}  // namespace kinelab::gyrotower
