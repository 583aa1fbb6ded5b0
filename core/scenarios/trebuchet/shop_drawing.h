#pragma once

#include "core/model/drawing.h"
#include "core/scenarios/trebuchet/parameters.h"

namespace kinelab::trebuchet {

Drawing shopDrawing(const Parameters& p, const Ending& ending);

}  // namespace kinelab::trebuchet
