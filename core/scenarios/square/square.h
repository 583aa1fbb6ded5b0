#pragma once

#include "core/model/scenario.h"

namespace kinelab::square {

/// A square plate that hangs from a ring by one spring, free to move and turn in a vertical plane.
ScenarioPtr scenario();

}  // namespace kinelab::square
