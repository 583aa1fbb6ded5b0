#pragma once

#include "core/model/scene.h"
#include "core/scenarios/trebuchet/parameters.h"

namespace kinelab::trebuchet {

Scene picture(const Parameters& p, const State& state);

}  // namespace kinelab::trebuchet
