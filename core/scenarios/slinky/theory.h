#pragma once

#include "core/scenarios/slinky/chain.h"

namespace kinelab::slinky {

/// The depth of a ball let go beside the center of mass.
double freeFallDepth(const Chain& chain, double time);

struct EndDepths {
    double top = 0;
    double bottom = 0;
};

/// Of a continuous spring.
EndDepths theoryDepths(const Chain& chain, double time);

/// The depth down to which a continuous spring knows that it has been let go: `missing` once the news has reached the
/// bottom, or if there is none.
double frontDepth(const Chain& chain, double time);

}  // namespace kinelab::slinky
