#pragma once

#include "core/planar/run/dynamics.h"

namespace kinelab::planar {

/// The machine with the least kinetic energy that meets its given velocities, pins, rods, tracks, shakes and motors.
/// Its ropes, contacts and limits are not settled yet. Throws InputError if there is no such motion.
State launchState(Dynamics& dynamics);

/// The same, settled if that is quick and takes no impact, so that the forces at time zero are right.
State settledStart(Dynamics& dynamics, const State& launch);

}  // namespace kinelab::planar
