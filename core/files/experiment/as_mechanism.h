#pragma once

#include "core/files/experiment/document.h"

namespace kinelab {

/// The same machine from points and parts, with its parameters as variables. Pins, data and studies are not carried
/// over, nor users' channels and results, since the channels have other names. Throws InputError if the scenario has no
/// such form, or the experiment is refused.
Document asMechanism(const Experiment& experiment, const Catalog& catalog);

}  // namespace kinelab
