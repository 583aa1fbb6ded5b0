#include "core/scenarios/square/scales.h"

#include <algorithm>

#include "core/scenarios/square/dynamics.h"

namespace kinelab::square {
namespace {

double orOne(double value) {
    return value > 0 && std::isfinite(value) ? value : 1;
}

}  // namespace

double ringing(double stiffness, double damping, double inertia) {
    return std::sqrt(std::max(0.0, stiffness / inertia - std::pow(damping / inertia / 2, 2)));
}

Scales::Scales(const Parameters& p) {
    const double m = p.mass();
    const double k = p.springStiffness;
    const double weight = m * std::abs(p.gravity);
    const double startStretch = springOf(p, Motion(startOf(p).y)).length - p.springRestLength;
    const double kinetic = (m * (p.vx0 * p.vx0 + p.vy0 * p.vy0) + p.inertia() * p.omega0 * p.omega0) / 2;
    const double lively = kinetic + k * startStretch * startStretch / 2 + weight * p.ringRadius / 2;

    frequency = orOne(std::max({1.0, std::abs(p.omega0), p.driveRate(), ringing(k, p.linearDamping, m),
                                ringing(k * p.pin().squaredNorm(), p.angularDamping, p.inertia())}));
    energy = orOne(lively + k * (p.ringRadius * p.ringRadius + p.springRestLength * p.springRestLength));
    speed = orOne(std::sqrt(2 * lively / m));
    force = orOne(std::max(weight, std::sqrt(2 * k * lively)));
    stretch = orOne(force / k);
}

}  // namespace kinelab::square
