#pragma once

#include "core/scenarios/gyrotower/structure.h"

namespace kinelab::gyrotower {

/// What `time_step = auto` becomes, in s: the paper's 0.0002 where that is accurate, and otherwise a shorter one.
double automaticTimeStep(const Parameters& p, const Structure& structure);

}  // namespace kinelab::gyrotower
