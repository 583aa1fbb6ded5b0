#pragma once

#include "core/scenarios/gyrotower/parameters.h"

namespace kinelab::bench {

struct LammpsRun {
    double seconds = 0;    ///< its own "Loop time", without set-up
    double process = 0;    ///< s, from its start to its end
    double topHeight = 0;  ///< m, at the end
};

/// Runs an undamped tower in the program `lmp`, on one core. Throws Failure if that cannot be done.
LammpsRun runInLammps(const gyrotower::Parameters& parameters);

}  // namespace kinelab::bench
