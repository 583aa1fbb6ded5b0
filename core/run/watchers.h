#pragma once

#include "core/definition/definition.h"
#include "core/run/walk.h"

namespace kinelab {

/// What is wanted of a formula of the channels, over a span within the run. A value is wanted at `to`.
struct Watch {
    ResultKind kind = ResultKind::max;
    Formula formula;
    double from = 0;
    double to = 0;
    bool atTheEnd = false;  ///< the value is the run's last, after an event that ends it
};

/// Each watch's answer, or `missing`. Times at which a formula has no value are passed over.
std::vector<double> watchRun(std::span<const Watch> watches, const KnownRun& run);

}  // namespace kinelab
