#pragma once

#include <span>

#include "core/scenarios/trebuchet/machine.h"

namespace kinelab::trebuchet {

/// In the order of the scenario's outcomes.
enum class Outcome { thrown, thrownBackwards, stalled, noRelease, counterweightHitFloor, armHitRamp };

/// The places in State::memory.
namespace memory {

enum Place : std::size_t {
    // The Mode, and whether the events of time zero have been reported: 0 or 1.
    onRail,
    onRamp,
    released,
    parked,
    turnsBack,
    begun,

    outcome,
    lastLiftoff,  ///< s

    // The extremes of the launch, each starting from 0.
    mostTension,
    leastTension,
    mostRollerForce,
    leastRollerForce,
    mostSlingImpulse,
    leastSlingImpulse,
    mostRollerImpulse,
    leastRollerImpulse,
    impactLoss,
    mostSlotForce,
    mostAxleForce,
    mostBending,

    lowestWeight,  ///< m, of the whole run

    // The projectile at release, and the greatest height that it has had since.
    releaseTime,
    releaseX,
    releaseY,
    releaseVx,
    releaseVy,
    highest,

    // The Forecast.
    flightTime,
    flightEnd,
    flightTop,

    placeCount,
};

}  // namespace memory

inline Mode modeOf(std::span<const double> remembered) {
    return {.onRail = remembered[memory::onRail] != 0,
            .onRamp = remembered[memory::onRamp] != 0,
            .released = remembered[memory::released] != 0,
            .turnsBack = remembered[memory::turnsBack] != 0,
            .parked = remembered[memory::parked] != 0};
}

inline Machine machineOf(const Parameters& p, const State& state) {
    return {p, modeOf(state.memory), state.y};
}

}  // namespace kinelab::trebuchet
