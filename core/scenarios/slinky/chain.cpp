#include "core/scenarios/slinky/chain.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kinelab::slinky {
namespace {

double mean(std::span<const double> values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

}  // namespace

/// Each link carries the masses below it, so link i hangs at l0 + (N − 1 − i) m g / k, or at d if that is shorter.
Chain::Chain(const Parameters& parameters)
    : p(parameters),
      count(p.masses),
      mass(p.totalMass / p.masses),
      stiffness(p.stiffness * (p.masses - 1)),
      restLength(p.restLength / (p.masses - 1)),
      closedLength(p.collapsedLength.value_or(p.restLength) / (p.masses - 1)),
      depth{0} {
    for (std::size_t below = count - 1; below > 0; --below) {
        const double length = restLength + static_cast<double>(below) * mass * p.gravity / stiffness;
        const bool closed = p.coilContact && length <= closedLength * (1 + 1e-13);
        openLinks += closed ? 0 : 1;
        linkLength.push_back(closed ? closedLength : length);
        depth.push_back(depth.back() + linkLength.back());
    }
    centerDepth = mean(depth);
}

double Chain::crossingTime() const {
    return std::sqrt(p.totalMass / p.stiffness);
}

double Motion::centerDepth() const {
    return chain_.centerDepth + mean(drop);
}

double Motion::centerVelocity() const {
    return mean(velocity);
}

State startOf(const Chain& chain) {
    State start{.y = std::vector<double>(2 * chain.count + 1), .memory = std::vector<double>(firstLink)};
    start.memory[openLinkCount] = static_cast<double>(chain.openLinks);
    if (chain.p.coilContact) {
        start.memory.resize(firstLink + chain.openLinks, 0);
        start.memory.resize(firstLink + chain.count - 1, 1);
    }
    return start;
}

std::size_t evenlyChosen(const Chain& chain, std::size_t index, std::size_t chosen) {
    return (index * (chain.count - 1) + (chosen - 1) / 2) / (chosen - 1);
}

}  // namespace kinelab::slinky
