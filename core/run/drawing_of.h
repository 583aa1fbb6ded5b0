#pragma once

#include <stop_token>

#include "core/model/drawing.h"
#include "core/run/simulate.h"

namespace kinelab {

/// Runs the experiment for its loads. Throws InputError if its scenario has no drawing, or it is refused; or
/// Interrupted.
std::pair<Drawing, Summary> drawingOf(const Experiment& experiment, const std::stop_token& stop = {});

}  // namespace kinelab
