#pragma once

#include "core/model/scenario.h"

namespace kinelab {

/// The scenarios that Kinelab ships, in the picker's order.
const Catalog& builtInScenarios();

}  // namespace kinelab
