#pragma once

#include "core/planar/run/dynamics.h"

namespace kinelab::planar {

/// Moves the positions, and then the velocities, back onto the rows from which a step has let them drift.
/// Gives whether joints then hold to a billionth of the machine's size. `threshold` is that of RowSystem::decideRank.
bool project(Dynamics& dynamics, double time, std::span<double> y, double threshold = 1e-8);

/// The same for a state that is only looked at, and so needs a little less.
void projectSample(Dynamics& dynamics, double time, std::span<double> y);

/// The velocities alone, on the rows as they are factored. Gives each row's rate afterwards.
const Eigen::VectorXd& projectVelocities(Dynamics& dynamics, std::span<double> y);

}  // namespace kinelab::planar
