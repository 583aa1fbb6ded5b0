#pragma once

#include "core/planar/run/dynamics.h"

namespace kinelab::planar {

/// All bonds of the acting parts that could hold now, closed and stuck. It may choose other witnesses in the memory.
std::vector<Bond> offeredBonds(Dynamics& dynamics, State& state);

/// A slip that is slower than this part of the machine's speed is none.
inline constexpr double restingSlip = 1e-7;

enum class Impact {
    asNeeded,
    plastic,  ///< as after an event: without restitution, and also where rods or tracks are not met
    forced,   ///< plastic, and even if nothing approaches: sliding friction that allows no forces is stopped by a jolt
};

struct Settling {
    bool possible = true;
    bool hadImpact = false;
};

/// Carries out the impacts of this instant, and finds which bonds hold and which slip from now on.
Settling settle(Dynamics& dynamics, State& state, Impact impact, const std::stop_token& stop);

/// What trying one mode, or one evaluation of the rates, adds to a state's effort.
double effortOfSolve(Dynamics& dynamics);

}  // namespace kinelab::planar
