#pragma once

#include "core/model/scenario.h"

namespace kinelab::slinky {

/// A heavy spring that hangs by its top and is let go.
ScenarioPtr scenario();

}  // namespace kinelab::slinky
