#pragma once

#include "core/model/scenario.h"

namespace kinelab::ball {

ScenarioPtr scenario();

}  // namespace kinelab::ball
