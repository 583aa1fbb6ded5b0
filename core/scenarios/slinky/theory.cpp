#include "core/scenarios/slinky/theory.h"

#include <algorithm>
#include <cmath>

namespace kinelab::slinky {
namespace {

/// The part s of the mass that lies above the front. Without contact the wave covers equal masses in equal times.
///
/// With contact, only the part ξ hangs open. All above the front is closed and all below is still, while the center of
/// mass falls freely. That gives t² = (M/K) (ξ s² − 2 s³/3), a cubic with the root taken here.
double massAboveFront(const Chain& chain, double time) {
    const Parameters& p = chain.p;
    const double crossed = time / chain.crossingTime();
    if (!p.coilContact) {
        return crossed <= 1 ? crossed : missing;
    }
    const double squeeze = p.stiffness * (p.collapsedLength.value_or(p.restLength) - p.restLength);
    const double xi = 1 - squeeze / (p.totalMass * p.gravity);
    const double done = 3 * crossed * crossed / (xi * xi * xi);
    return xi > 0 && done <= 1 ? xi * std::max(0.0, 0.5 - std::sin(std::asin(1 - 2 * done) / 3)) : missing;
}

}  // namespace

double freeFallDepth(const Chain& chain, double time) {
    return chain.centerDepth + chain.p.gravity * time * time / 2;
}

double frontDepth(const Chain& chain, double time) {
    const double part = chain.p.held || chain.p.gravity == 0 ? missing : massAboveFront(chain, time);
    if (std::isnan(part)) {
        return missing;
    }
    const double place = part * static_cast<double>(chain.count - 1);
    const std::size_t link = std::min(static_cast<std::size_t>(place), chain.count - 2);
    return chain.depth[link] + (place - static_cast<double>(link)) * chain.linkLength[link];
}

}  // namespace kinelab::slinky
