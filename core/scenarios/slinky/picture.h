#pragma once

#include "core/model/scene.h"
#include "core/scenarios/slinky/dynamics.h"

namespace kinelab::slinky {

/// The slinky hangs down the y axis from the origin.
Scene picture(const Chain& chain, const std::vector<Grip>& grips, const State& state);

}  // namespace kinelab::slinky
