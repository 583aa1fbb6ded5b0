#pragma once

#include "core/model/scene.h"
#include "core/scenarios/gyrotower/tower.h"

namespace kinelab::gyrotower {

/// A large tower is drawn with fewer rim points and spokes than it has, to stay within about 3,000 shapes.
Scene drawTower(const Tower& tower, const State& state);

}  // namespace kinelab::gyrotower
