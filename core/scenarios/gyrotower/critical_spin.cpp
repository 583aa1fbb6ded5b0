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

/// The wheels, with their spins scaled so that the fastest is 1.
std::vector<Wheel> wheelsAtUnitSpin(const Parameters& p) {
    const double fastest = p.fastestSpin();
    std::vector<Wheel> wheels;
    for (int i = 0; i < p.gyroscopes; ++i) {
        Wheel& wheel = wheels.emplace_back(p.wheel(i));
        wheel.spinRate = fastest > 0 ? wheel.spinRate / fastest : p.sense(i);
    }
    return wheels;
}

/// One top stands while C² > 4 M K.
std::optional<double> criticalOnOneShaft(const Parameters& p, const std::vector<Wheel>& wheels) {
    double inertia = 0;
    double weightMoment = 0;
    double spin = 0;
    double unsignedSpin = 0;
    for (double height = p.axleLength / 2; const Wheel& wheel : wheels) {
        inertia += wheel.tiltInertia + wheel.mass * height * height;
        weightMoment += wheel.mass * p.gravity * height;
        spin += wheel.spinInertia * wheel.spinRate;
        unsignedSpin += wheel.spinInertia * std::abs(wheel.spinRate);
        height += p.axleLength;
    }
    return std::abs(spin) > 1e-13 * unsignedSpin ? std::optional(2 * std::sqrt(inertia * weightMoment) / std::abs(spin))
                                                 : std::nullopt;
}

/// The roots on one side of zero, which belong to the wheels of that sense.
class RootBranch {
public:
    RootBranch(const Parameters& p, const std::vector<Wheel>& wheels, int sense)
        : p_(p),
          all_(wheels),
          sense_(sense),
          wheels_(std::ranges::count_if(wheels, [&](const Wheel& wheel) { return sense * wheel.spinRate > 0; })) {}

    /// The least spin rate at which all these roots are real.
    double threshold(const std::stop_token& stop) const {
        if (wheels_ == 0) {
            return 0;
        }
        // Roots meet where s² = qᵀKq / qᵀMq, so between the extremes of that quotient.
        const auto [lightest, heaviest] = std::ranges::minmax(all_, {}, &Wheel::mass);
        const auto [nimblest, slowest] = std::ranges::minmax(all_, {}, &Wheel::tiltInertia);
        const double lever = p_.gravity * p_.axleLength;
        const double mostInertia = slowest.tiltInertia + heaviest.mass * p_.height() * p_.height();
        const double low = std::log(lightest.mass * lever / 2 / mostInertia) / 2;
        const double high = std::log(p_.gyroscopes * heaviest.mass * lever / nimblest.tiltInertia) / 2;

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
        double nearer = best - spacing;
        double farther = best + spacing;
        for (int i = 0; i < 40; ++i) {
            if (std::abs(nearer - best) > std::abs(farther - best)) {
                std::swap(nearer, farther);
            }
            const double before = best;
            const double probe = best + (2 - std::numbers::phi) * (farther - best);
            if (improves(probe)) {
                nearer = before;
            } else {
                farther = probe;
            }
        }
        return least;
    }

private:
    /// Whether Q(sense × s) has a negative eigenvalue for each wheel of this sense.
    bool separates(double s, double spinRate) const {
        // Wheel k adds  center (u_k + u_{k−1})² + tilt(k) (u_k − u_{k−1})²  to the quadratic form.
        int negative = 0;
        double fromAbove = 0;
        double massAbove = 0;
        for (std::size_t i = all_.size(); i-- > 0;) {
            const auto* wheel = &all_[i];
            const double center = s * s * wheel->mass * p_.axleLength * p_.axleLength / 4;
            const double tilt = s * s * wheel->tiltInertia -
                                sense_ * s * wheel->spinInertia * wheel->spinRate * spinRate +
                                (massAbove + wheel->mass / 2) * p_.gravity * p_.axleLength;
            massAbove += wheel->mass;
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
    const std::vector<Wheel>& all_;
    int sense_;
    std::ptrdiff_t wheels_;  ///< of this sense
};

}  // namespace

std::optional<double> criticalSpinRate(const Parameters& p, const std::stop_token& stop) {
    if (p.gravity == 0) {
        return 0;
    }
    const std::vector<Wheel> wheels = wheelsAtUnitSpin(p);
    if (p.wheelModel == WheelModel::oneShaft) {
        return criticalOnOneShaft(p, wheels);
    }
    if (std::ranges::count(wheels, 0.0, &Wheel::spinRate) > 0) {
        return std::nullopt;  // However fast the others, that wheel is a pendulum upside down.
    }
    const double counterclockwise = RootBranch(p, wheels, 1).threshold(stop);
    const double clockwise = RootBranch(p, wheels, -1).threshold(stop);
    if (stop.stop_requested() || !std::isfinite(counterclockwise + clockwise)) {
        return std::nullopt;
    }
    return std::max(counterclockwise, clockwise);
}

}  // namespace kinelab::gyrotower
