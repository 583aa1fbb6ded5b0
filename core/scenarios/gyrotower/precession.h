#pragma once

#include <complex>
#include <optional>

#include "core/scenarios/gyrotower/tower.h"

namespace kinelab::gyrotower {

/// The closed form for one rigid wheel at small tilts. Places are x + iy, in m.
struct Precession {
    /// Nothing unless the tower is one wheel, above its critical spin, and not yet dragged.
    static std::optional<Precession> of(const Tower& tower, double time);

    double rate = 0;  ///< rad/s, counterclockwise from above, of the slow circling
    std::complex<double> top;
};

}  // namespace kinelab::gyrotower
