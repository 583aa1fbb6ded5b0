#pragma once

#include <stop_token>

#include "core/planar/algebra/row_system.h"

namespace kinelab::planar {

/// Forces are accepted within this part of the largest. Guards fire at four times as much, so that they start clear.
inline constexpr double forceSlack = 1e-9;

/// What that is a part of: the largest force of a row, or what the free accelerations ask of one.
double forceScale(const RowSystem& system, const RowSystem::Question& question);

/// A row's acceleration after a solve, as the force that would give it.
double unmetForce(const RowSystem& system, const RowSystem::Question& question, std::size_t row);

/// Gives each bond a grip such that contacts only push and do not sink, stuck friction is within its limit, and
/// slipping friction opposes the slip. A bond that comes as sliding already slips, and one that comes as open stays
/// out. The system is left solved. False if there is no such mode. `effort` grows by the number of modes tried.
bool findMode(RowSystem& system, const RowSystem::Question& question, double& effort, const std::stop_token& stop);

}  // namespace kinelab::planar
