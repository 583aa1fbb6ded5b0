#pragma once

#include <span>

#include "core/scenarios/trebuchet/geometry.h"

namespace kinelab::trebuchet {

/// The projectile as the sling lets it go.
struct Release {
    explicit Release(std::span<const double> remembered);

    /// Where it would be this long after, with no air.
    Vec2 inVacuum(double after, double gravity) const;
    /// How long it would then fly.
    double vacuumTime(double gravity) const;

    double time;
    Vec2 position;
    Vec2 velocity;
};

/// A rough look ahead, good to about a percent, for pacing and framing the flight. No result comes from it.
struct Forecast {
    Forecast(const Parameters& p, const Release& release);

    double time = 0;  ///< s, of flight
    double end = 0;   ///< m, the last x
    double top = 0;   ///< m, the greatest y
};

}  // namespace kinelab::trebuchet
