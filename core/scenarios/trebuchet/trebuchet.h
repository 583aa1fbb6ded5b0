#pragma once

#include "core/model/scenario.h"

namespace kinelab::trebuchet {

/// A trebuchet whose counterweight drops straight down, while its arm floats on rollers.
ScenarioPtr scenario();

}  // namespace kinelab::trebuchet
