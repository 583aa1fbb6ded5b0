#pragma once

#include "core/model/scenario.h"

namespace kinelab::mechanism {

/// The scenario of users' own machines, with no points yet. `compile` gives it some.
ScenarioPtr scenario();

}  // namespace kinelab::mechanism
