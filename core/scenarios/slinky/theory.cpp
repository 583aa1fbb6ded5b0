#include "core/scenarios/slinky/theory.h"

#include <algorithm>
#include <cmath>

namespace kinelab::slinky {
namespace {

/// ξ: the part of the mass that hangs open.
double openPart(const Parameters& p) {
    const double squeeze = p.stiffness * (p.collapsedLength.value_or(p.restLength) - p.restLength);
    return p.gravity > 0 ? std::max(0.0, 1 - squeeze / (p.totalMass * p.gravity)) : 0;
}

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
    const double xi = openPart(p);
    const double done = 3 * crossed * crossed / (xi * xi * xi);
    return xi > 0 && done <= 1 ? xi * std::max(0.0, 0.5 - std::sin(std::asin(1 - 2 * done) / 3)) : missing;
}

}  // namespace

double freeFallDepth(const Chain& chain, double time) {
    return chain.centerDepth + chain.p.gravity * time * time / 2;
}

/// Without contact, an end gains the speed 2 g τ each time that the wave comes back to it. With contact, the top is
/// the closed block above the front, and after the collapse the whole falls freely.
EndDepths theoryDepths(const Chain& chain, double time) {
    const Parameters& p = chain.p;
    const double sag = p.totalMass * p.gravity / p.stiffness;  // g τ²
    const double t = p.held ? 0 : time;
    if (!p.coilContact) {
        const double crossings = t / chain.crossingTime();
        const double atTop = std::floor(crossings / 2);
        const double atBottom = std::floor((crossings + 1) / 2);
        return {sag * (2 * atTop * atTop + (2 * atTop + 1) * (crossings - 2 * atTop)),
                p.restLength + sag * (0.5 + 2 * atBottom * (crossings - atBottom))};
    }
    const double xi = openPart(p);
    const double closed = p.collapsedLength.value_or(p.restLength);
    if (const double s = massAboveFront(chain, t); !std::isnan(s)) {
        return {sag * s * (xi - s / 2), closed + sag * xi * xi / 2};
    }
    const double top = sag * xi * xi * (0.5 - xi / 6) + p.gravity * t * t / 2;
    return {top, top + closed};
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
