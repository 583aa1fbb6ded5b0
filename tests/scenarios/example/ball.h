#pragma once

#include "core/model/scenario.h"

namespace kinelab::ball {

Scenario scenario();

}  // namespace kinelab::ball
