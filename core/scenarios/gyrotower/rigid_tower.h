#pragma once

#include <Eigen/Cholesky>

#include "core/model/scene.h"
#include "core/scenarios/gyrotower/parameters.h"

namespace kinelab::gyrotower {

/// A force on the axle of a wheel, at a part of the way from its bottom to its top.
struct AxleLoad {
    int wheel = 0;
    double along = 1;
    Vec3 force;
};

/// The equations of rigid wheels, in the unit vectors e of their axles. On one shaft, all wheels share one vector.
///   Σ_j M_ij e_j'' = S_i e_i × e_i' − K_i ẑ + (levers × loads) + λ_i e_i,     |e_i| = 1
class RigidTower {
public:
    /// One column an axis.
    using Vectors = Eigen::Ref<const Eigen::Matrix3Xd>;

    /// Room to work in, so that a step allocates nothing.
    struct Scratch {
        Eigen::Matrix3Xd forces;
        Eigen::MatrixXd coupling;
        Eigen::VectorXd multipliers;
    };

    explicit RigidTower(const Parameters& p);

    Eigen::Index axes() const { return spin.size(); }
    Eigen::Index axisOf(int wheel) const { return axes() == 1 ? 0 : wheel; }

    /// Where a point of an axle is; given the axes' rates or accelerations, its own.
    Vec3 pointOn(const Vectors& e, int wheel, double along) const;

    /// How far a point of an axle moves for a unit move of each axis.
    Eigen::VectorXd leversOf(int wheel, double along) const;

    void accelerate(const Vectors& e, const Vectors& rate, std::span<const AxleLoad> loads, Scratch& scratch,
                    Eigen::Ref<Eigen::Matrix3Xd> acceleration) const;

    Eigen::VectorXd spin;          ///< S
    Eigen::VectorXd weightMoment;  ///< K
    Eigen::MatrixXd inertia;       ///< M
    Eigen::MatrixXd mobility;      ///< M⁻¹

private:
    double axleLength_;
};

}  // namespace kinelab::gyrotower
