#pragma once

#include <string>
#include <vector>

#include "core/mechanics/spring_network.h"
#include "core/scenarios/gyrotower/parameters.h"

namespace kinelab::gyrotower {

/// A joint's stiffness and damping, as a multiple of a link's.
inline constexpr double jointStrength = 10;

/// The tower as a spring network, with the numbers of its points and springs. Wheels count from 0 at the bottom.
struct Structure {
    explicit Structure(const Parameters& p);

    int pointsPerWheel() const { return rimPoints + 2; }
    int bottom(int wheel) const { return wheel * pointsPerWheel(); }
    int top(int wheel) const { return bottom(wheel) + 1; }
    int rim(int wheel, int i) const { return bottom(wheel) + 2 + i; }
    int summit() const { return top(wheels - 1); }

    /// From rim point i to the next.
    const Spring& rimLink(int wheel, int i) const { return spring(wheel, 1 + 3 * i); }
    const Spring& lowerSpoke(int wheel, int i) const { return spring(wheel, 2 + 3 * i); }
    const Spring& upperSpoke(int wheel, int i) const { return spring(wheel, 3 + 3 * i); }
    const Spring& axle(int wheel) const { return spring(wheel, 0); }
    /// From this wheel's top to the bottom of the next, if there is one.
    const Spring& joint(int wheel) const { return spring(wheel, 1 + 3 * rimPoints); }

    /// "wheel1.top", "wheel2.bottom" or "wheel2.rim7": counted from 1, and from the bottom.
    std::string nameOf(int point) const;

    Motion motionIn(std::span<const double> numbers) const { return {numbers, network.pointCount()}; }

    int wheels;
    int rimPoints;
    double stiffness;  ///< N/m, with `auto` resolved
    SpringNetwork network;
    std::vector<double> start;  ///< all positions, then all velocities

private:
    const Spring& spring(int wheel, int offset) const { return network.springs[wheel * (3 * rimPoints + 2) + offset]; }
};

}  // namespace kinelab::gyrotower
