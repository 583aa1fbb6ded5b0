#pragma once

#include <complex>

#include "core/scenarios/gyrotower/rigid_tower.h"

namespace kinelab::gyrotower {

/// The closed form for rigid wheels at small tilts, as a sum of modes. Tilts and places are x + iy.
class LinearTheory {
public:
    /// Nothing unless the tower stands.
    static std::optional<LinearTheory> of(const Parameters& p, const RigidTower& tower);

    /// Of the modes, in rad/s, counterclockwise from above.
    const Eigen::VectorXd& rates() const { return rates_; }

    /// Of each axis.
    Eigen::VectorXcd tiltsAt(double time) const;
    std::complex<double> topAt(double time) const;

private:
    std::complex<double> amplitude(Eigen::Index mode, double time) const;

    double pushStart_ = 0;
    double pushStop_ = 0;
    Eigen::VectorXd rates_;
    Eigen::MatrixXd shapes_;  ///< a column for each mode, as strong as the push drives it
    Eigen::VectorXd tops_;
    Eigen::VectorXcd afterPush_;
};

}  // namespace kinelab::gyrotower
