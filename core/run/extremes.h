#pragma once

#include "core/base/error.h"
#include "core/model/model.h"
#include "core/run/experiment.h"

namespace kinelab {

/// The refusal of allowed values that together overflow. It names those that lie beyond their sliders.
InputError tooExtreme(const Experiment& experiment);

/// Throws that refusal if the model's start could not be drawn.
void checkDrawable(const Experiment& experiment, const Model& model);

}  // namespace kinelab
