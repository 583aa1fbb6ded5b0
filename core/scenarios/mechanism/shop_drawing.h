#pragma once

#include "core/model/drawing.h"
#include "core/planar/build/assembly.h"

namespace kinelab::mechanism {

/// Its last parts are the pins, in their order, with loads of 0: no channel has those.
Drawing shopDrawing(const planar::Assembly& assembly, const Ending& ending);

}  // namespace kinelab::mechanism
