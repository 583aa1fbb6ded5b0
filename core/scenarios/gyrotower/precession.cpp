#include "core/scenarios/gyrotower/precession.h"

#include <algorithm>
#include <cmath>

namespace kinelab::gyrotower {
namespace {

/// The integral of exp(i s τ) from 0 to t, in a form that holds as s goes to 0.
std::complex<double> turningIntegral(double s, double t) {
    const double half = s * t / 2;
    return std::polar(1.0, half) * (half == 0 ? t : t * std::sin(half) / half);
}

}  // namespace

// With M the moment of inertia about the foot, C the spin's angular momentum and K = m g a / 2, the top u = x + iy
// obeys
//   M u'' − i C u' − K u = F a²
// Its free motions exp(i s t) have M s² − C s + K = 0: a slow precession and a fast nutation. A unit impulse gives
//   u = a² (exp(i fast t) − exp(i slow t)) / (i M (fast − slow))
// and the push is the integral of that over the time for which it acts.
std::optional<Precession> Precession::of(const Tower& tower, double time) {
    const Parameters& p = tower.p;
    const double a = p.axleLength;
    const double m = p.tiltInertia() + p.wheelMass() * a * a / 4;
    const double c = p.sense(0) * p.spinInertia() * p.spinRate;
    const double k = p.weight() * a / 2;
    const double discriminant = c * c - 4 * m * k;
    const auto begun = [&](const Grip& grip) { return grip.drag.samples.front().time < time; };
    if (p.gyroscopes != 1 || !(discriminant > 0) || std::ranges::any_of(tower.grips, begun)) {
        return std::nullopt;
    }
    const double fast = (c + std::copysign(std::sqrt(discriminant), c)) / (2 * m);
    const double slow = k / (m * fast);
    const auto pushedSince = [&](double start) {
        const double t = std::max(0.0, time - start);
        return (turningIntegral(fast, t) - turningIntegral(slow, t)) / std::complex(0.0, m * (fast - slow));
    };
    return Precession{
        .rate = slow,
        .top = p.pushForce * a * a * (pushedSince(p.pushStart) - pushedSince(std::max(p.pushStart, p.pushStop)))};
}

}  // namespace kinelab::gyrotower
