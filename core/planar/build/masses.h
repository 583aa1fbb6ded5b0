#pragma once

#include "core/planar/build/placing.h"

namespace kinelab::planar {

/// The movers and pins of a machine whose points have been placed. Throws InputError.
Structure structureOf(const Blueprint& plan, const Placing& placing, double gravity);

}  // namespace kinelab::planar
