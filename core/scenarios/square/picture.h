#pragma once

#include "core/model/scene.h"
#include "core/scenarios/square/dynamics.h"
#include "core/scenarios/square/scales.h"

namespace kinelab::square {

Scene picture(const Parameters& p, const Scales& scales, const std::vector<Grip>& grips, const State& state);

}  // namespace kinelab::square
