#pragma once

#include "core/model/description.h"

namespace kinelab {

/// Throws InputError unless each name stands once, each reference resolves, and each default and preset is allowed.
void checkDescription(const Description& description);

}  // namespace kinelab
