// Small tilts q obey  M q'' − i S q' − K q = f.  With z = (q, q'/i), that is
//   z' = i A z − i (0, M⁻¹ f),      A = [0, 1; −M⁻¹ K, M⁻¹ S]
// A is real. The tower stands if its eigenvalues s are too, and each mode then turns as exp(i s t).

#include "core/scenarios/gyrotower/linear_theory.h"

#include <Eigen/Eigenvalues>

namespace kinelab::gyrotower {
namespace {

/// The integral of −i exp(i s τ) from 0 to t, in a form that holds as s goes to 0.
std::complex<double> turningIntegral(double s, double t) {
    const double half = s * t / 2;
    return std::complex(std::sin(half), -std::cos(half)) * (half == 0 ? t : t * std::sin(half) / half);
}

}  // namespace

std::optional<LinearTheory> LinearTheory::of(const Parameters& p, const RigidTower& tower) {
    const Eigen::Index n = tower.axes();
    Eigen::MatrixXd a = Eigen::MatrixXd::Zero(2 * n, 2 * n);
    a.topRightCorner(n, n).setIdentity();
    a.bottomLeftCorner(n, n) = -tower.mobility * tower.weightMoment.asDiagonal();
    a.bottomRightCorner(n, n) = tower.mobility * tower.spin.asDiagonal();
    if (!a.allFinite()) {
        return std::nullopt;
    }
    const Eigen::EigenSolver<Eigen::MatrixXd> modes(a);
    if (modes.info() != Eigen::Success || !modes.eigenvalues().imag().isZero(0)) {
        return std::nullopt;
    }
    Eigen::VectorXd drive = Eigen::VectorXd::Zero(2 * n);
    drive.tail(n) = p.pushForce * tower.mobility.lazyProduct(tower.leversOf(p.pushedWheel(), 1));
    const Eigen::MatrixXd& vectors = modes.pseudoEigenvectors();
    const Eigen::VectorXd shares = vectors.partialPivLu().solve(drive);
    // Without spin and gravity, the modes coincide and cannot carry the motion.
    if (!(shares.norm() <= 1e10 * drive.norm())) {
        return std::nullopt;
    }

    LinearTheory theory;
    theory.pushStart_ = p.pushStart;
    theory.pushStop_ = std::max(p.pushStart, p.pushStop);
    theory.rates_ = modes.eigenvalues().real();
    theory.shapes_ = vectors.topRows(n) * shares.asDiagonal();
    theory.tops_ = theory.shapes_.transpose().lazyProduct(tower.leversOf(p.gyroscopes - 1, 1));
    theory.afterPush_ =
        theory.rates_.unaryExpr([&](double s) { return turningIntegral(s, theory.pushStop_ - theory.pushStart_); });
    return theory;
}

std::complex<double> LinearTheory::amplitude(Eigen::Index mode, double time) const {
    return time < pushStop_ ? turningIntegral(rates_[mode], std::max(0.0, time - pushStart_))
                            : afterPush_[mode] * std::polar(1.0, rates_[mode] * (time - pushStop_));
}

Eigen::VectorXcd LinearTheory::tiltsAt(double time) const {
    Eigen::VectorXcd tilts = Eigen::VectorXcd::Zero(shapes_.rows());
    for (Eigen::Index mode = 0; mode < rates_.size(); ++mode) {
        tilts += amplitude(mode, time) * shapes_.col(mode);
    }
    return tilts;
}

std::complex<double> LinearTheory::topAt(double time) const {
    std::complex<double> top;
    for (Eigen::Index mode = 0; mode < rates_.size(); ++mode) {
        top += tops_[mode] * amplitude(mode, time);
    }
    return top;
}

}  // namespace kinelab::gyrotower
