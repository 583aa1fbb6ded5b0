#include "core/scenarios/gyrotower/structure.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kinelab::gyrotower {
namespace {

/// In proportion to the centrifugal load on a rim point, so that the wheels are equally rigid at any spin.
double automaticStiffness(const Parameters& p) {
    double stiffness = 0;
    for (int i = 0; i < p.gyroscopes; ++i) {
        const double rate = std::max(std::abs(p.wheel(i).spinRate), 8.0);
        stiffness = std::max(stiffness, 2000 * p.wheel(i).rimMass / p.rimPoints * rate * rate);
    }
    return stiffness;
}

}  // namespace

Structure::Structure(const Parameters& p)
    : wheels(p.gyroscopes), rimPoints(p.rimPoints), stiffness(p.stiffness.value_or(automaticStiffness(p))) {
    const Eigen::Index points = bottom(wheels);
    network.masses.resize(points);
    network.fixedPoints = {bottom(0)};
    network.gravity = {0, 0, -p.gravity};

    start.resize(6 * points);
    Eigen::Map<Eigen::Matrix3Xd> x(start.data(), 3, points);
    Eigen::Map<Eigen::Matrix3Xd> v(start.data() + 3 * points, 3, points);
    const double a = p.axleLength;
    for (int wheel = 0; wheel < wheels; ++wheel) {
        const double base = wheel * (a + a / 1000);
        x(2, bottom(wheel)) = base;
        x(2, top(wheel)) = base + a;
        network.masses[bottom(wheel)] = network.masses[top(wheel)] = p.axleMass / 2;
        const Wheel its = p.wheel(wheel);
        const double spin = its.spinRate;
        for (int i = 0; i < rimPoints; ++i) {
            const double angle = 2 * std::numbers::pi * i / rimPoints;
            const int point = rim(wheel, i);
            network.masses[point] = its.rimMass / rimPoints;
            x.col(point) = Eigen::Vector3d(its.radius * std::cos(angle), its.radius * std::sin(angle), base + a / 2);
            v.col(point) = Eigen::Vector3d(-spin * x(1, point), spin * x(0, point), 0);
        }
    }

    const auto link = [&](int from, int to, double strength = 1) {
        network.springs.push_back(
            {from, to, (x.col(to) - x.col(from)).norm(), strength * stiffness, strength * p.damping});
    };
    network.springs.reserve(3 * points);
    for (int wheel = 0; wheel < wheels; ++wheel) {
        link(bottom(wheel), top(wheel));
        for (int i = 0; i < rimPoints; ++i) {
            link(rim(wheel, i), rim(wheel, (i + 1) % rimPoints));
            link(rim(wheel, i), bottom(wheel));
            link(rim(wheel, i), top(wheel));
        }
        if (wheel + 1 < wheels) {
            link(top(wheel), bottom(wheel + 1), jointStrength);
        }
    }
}

std::string Structure::nameOf(int point) const {
    const int wheel = point / pointsPerWheel();
    if (point >= rim(wheel, 0)) {
        return fmt::format("wheel{}.rim{}", wheel + 1, point - rim(wheel, 0) + 1);
    }
    return fmt::format("wheel{}.{}", wheel + 1, point == top(wheel) ? "top" : "bottom");
}

}  // namespace kinelab::gyrotower
