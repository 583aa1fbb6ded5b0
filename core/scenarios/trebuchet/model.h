#pragma once

#include <memory>

#include "core/scenarios/trebuchet/parameters.h"

namespace kinelab::trebuchet {

/// Throws InputError if the machine cannot be cocked. See ModelInputs for `resultsOnly`.
std::shared_ptr<const Model> buildModel(Parameters p, bool resultsOnly);

}  // namespace kinelab::trebuchet
