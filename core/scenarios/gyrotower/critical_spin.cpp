// Small complex tilts q of the N wheels, varying as exp(i s t), obey Q(s) q = 0, with
//   Q(s) = s² M − s C + K                  B = a (ones below the diagonal + I/2)
//   M = m BᵀB + J I                        J: a wheel's inertia about a diameter
//   C = diag(± I_spin ω)                   K = diag(m g × column sums of B)
// and the tower stands when all 2N roots s are real.
//
// Q is symmetric, and positive definite at s = 0 and at both infinities. So if at some s > 0 it has as many negative
// eigenvalues as there are wheels of positive sense, each of them crosses zero twice, at two real roots; and likewise
// for s < 0 and the other wheels. For each s, bisection finds the least ω at which that holds. The least of those over
// s is where a precession and a nutation root meet, and leave the real axis.
//
// In the coordinates u_k = q_0 + ... + q_k, the joints' displacements, Q is tridiagonal. By Sylvester's law its
// negative eigenvalues are as many as its negative pivots, which take O(N) work and no tolerance to count.

#include "core/scenarios/gyrotower/critical_spin.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace kinelab::gyrotower {
namespace {

/// The roots on one side of zero, which belong to the wheels of that sense.
class RootBranch {
public:
    RootBranch(const Parameters& p, int sense) : p_(p), sense_(sense) {
        for (int wheel = 0; wheel < p.gyroscopes; ++wheel) {
            wheels_ += static_cast<int>(p.sense(wheel) == sense);
        }
    }

    /// The least spin rate at which all these roots are real.
    double threshold(const std::stop_token& stop) const {
        if (wheels_ == 0) {
            return 0;
        }
        // Roots meet where s² = qᵀKq / qᵀMq, so between the extremes of that quotient.
        const double topMoment = p_.wheelMass() * p_.gravity * p_.axleLength / 2;
        const double mostInertia = p_.tiltInertia() + p_.wheelMass() * p_.height() * p_.height();
        const double low = std::log(topMoment / mostInertia) / 2;
        const double high = std::log(2 * p_.gyroscopes * topMoment / p_.tiltInertia()) / 2;

        // The curve may have several dips. A scan picks the deepest, and a golden-section search finds its bottom.
        constexpr int intervals = 32;
        const double spacing = (high - low) / intervals;
        double best = low;
        double least = std::numeric_limits<double>::infinity();
        const auto improves = [&](double logS) {
            const double s = std::exp(logS);
            if (stop.stop_requested() || (std::isfinite(least) && !separates(s, least))) {
                return false;
            }
            best = logS;
            least = leastSpinAt(s, least);
            return true;
        };
        for (int i = 0; i <= intervals; ++i) {
            improves(low + i * spacing);
        }
        double near = best - spacing;
        double far = best + spacing;
        for (int i = 0; i < 40; ++i) {
            if (std::abs(near - best) > std::abs(far - best)) {
                std::swap(near, far);
            }
            const double before = best;
            const double probe = best + (2 - std::numbers::phi) * (far - best);
            if (improves(probe)) {
                near = before;
            } else {
                far = probe;
            }
        }
        return least;
    }

private:
    /// Whether Q(sense × s) has a negative eigenvalue for each wheel of this sense.
    bool separates(double s, double spinRate) const {
        // Wheel k adds  center (u_k + u_{k−1})² + tilt(k) (u_k − u_{k−1})²  to the quadratic form.
        const double center = s * s * p_.wheelMass() * p_.axleLength * p_.axleLength / 4;
        const double inertia = s * s * p_.tiltInertia();
        const double spin = sense_ * s * p_.spinInertia() * spinRate;
        const double weightMoment = p_.wheelMass() * p_.gravity * p_.axleLength;
        int negative = 0;
        double fromAbove = 0;
        for (int wheel = p_.gyroscopes - 1; wheel >= 0; --wheel) {
            const double tilt = inertia - p_.sense(wheel) * spin + weightMoment * (p_.gyroscopes - wheel - 0.5);
            const double pivot = center + tilt + fromAbove;
            negative += static_cast<int>(pivot < 0);
            fromAbove = center + tilt - (center - tilt) * ((center - tilt) / pivot);
        }
        return negative >= wheels_;
    }

    /// `enough` is a spin rate that separates at s, or infinity if none is known.
    double leastSpinAt(double s, double enough) const {
        if (std::isinf(enough)) {
            enough = s;
            while (enough > 0 && std::isfinite(enough) && !separates(s, enough)) {
                enough *= 2;
            }
        }
        double tooLittle = 0;
        while (enough - tooLittle > 1e-13 * enough + std::numeric_limits<double>::min()) {
            const double middle = (tooLittle + enough) / 2;
            (separates(s, middle) ? enough : tooLittle) = middle;
        }
        return enough;
    }

    const Parameters& p_;
    int sense_;
    int wheels_ = 0;
};

}  // namespace

std::optional<double> criticalSpinRate(const Parameters& p, const std::stop_token& stop) {
    if (p.gravity == 0) {
        return 0;
    }
    const double counterclockwise = RootBranch(p, 1).threshold(stop);
    const double clockwise = RootBranch(p, -1).threshold(stop);
    if (stop.stop_requested() || !std::isfinite(counterclockwise + clockwise)) {
        return std::nullopt;
    }
    return std::max(counterclockwise, clockwise);
}

}  // namespace kinelab::gyrotower
