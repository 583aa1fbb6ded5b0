#pragma once

#include "core/scenarios/square/parameters.h"

namespace kinelab::square {

/// A tiny, lightly damped square on a stiff spring rings at up to a million radians a second, and the automatic method
/// has to follow every swing. Throws InputError if that is foreseen to take more steps than a run may.
void checkWorkload(const Parameters& p);

/// What would most shorten a run that is slow to compute. Empty if it is not foreseen to be slow.
Message shortcutFor(const Parameters& p);

/// The patience that a run needs if it passes that check.
double extraSteps(const Parameters& p);

}  // namespace kinelab::square
