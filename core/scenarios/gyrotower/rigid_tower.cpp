#include "core/scenarios/gyrotower/rigid_tower.h"

#include <Eigen/Geometry>

namespace kinelab::gyrotower {

RigidTower::RigidTower(const Parameters& p)
    : spin(Eigen::VectorXd::Zero(p.wheelModel == WheelModel::oneShaft ? 1 : p.gyroscopes)),
      weightMoment(spin),
      inertia(Eigen::MatrixXd::Zero(axes(), axes())),
      axleLength_(p.axleLength) {
    for (int i = 0; i < p.gyroscopes; ++i) {
        const Wheel wheel = p.wheel(i);
        const Eigen::VectorXd levers = leversOf(i, 0.5);
        inertia += wheel.mass * levers.lazyProduct(levers.transpose());
        inertia(axisOf(i), axisOf(i)) += wheel.tiltInertia;
        weightMoment += wheel.mass * p.gravity * levers;
        spin[axisOf(i)] += wheel.spinInertia * wheel.spinRate;
    }
    mobility = inertia.llt().solve(Eigen::MatrixXd::Identity(axes(), axes()));
}

Vec3 RigidTower::pointOn(const Vectors& e, int wheel, double along) const {
    Vec3 sum = along * e.col(axisOf(wheel));
    for (int below = 0; below < wheel; ++below) {
        sum += e.col(axisOf(below));
    }
    return axleLength_ * sum;
}

Eigen::VectorXd RigidTower::leversOf(int wheel, double along) const {
    Eigen::VectorXd levers = Eigen::VectorXd::Zero(axes());
    for (int i = 0; i <= wheel; ++i) {
        levers[axisOf(i)] += (i == wheel ? along : 1) * axleLength_;
    }
    return levers;
}

/// With W = M⁻¹, the constraints e_i · e_i'' = −|e_i'|² give Σ_j W_ij (e_i · e_j) λ_j = −|e_i'|² − e_i · (W F)_i.
void RigidTower::accelerate(const Vectors& e, const Vectors& rate, std::span<const AxleLoad> loads, Scratch& scratch,
                            Eigen::Ref<Eigen::Matrix3Xd> acceleration) const {
    const Eigen::Index n = axes();
    auto& [forces, coupling, multipliers] = scratch;
    forces.resize(3, n);
    coupling.resize(n, n);
    multipliers.resize(n);
    for (Eigen::Index i = 0; i < n; ++i) {
        forces.col(i) = spin[i] * e.col(i).cross(rate.col(i)) - Vec3(0, 0, weightMoment[i]);
    }
    for (const AxleLoad& load : loads) {
        for (int i = 0; i <= load.wheel; ++i) {
            forces.col(axisOf(i)) += (i == load.wheel ? load.along : 1) * axleLength_ * load.force;
        }
    }
    const auto response = [&](Eigen::Index i) {
        Vec3 sum = Vec3::Zero();
        for (Eigen::Index j = 0; j < n; ++j) {
            sum += mobility(j, i) * forces.col(j);
        }
        return sum;
    };
    for (Eigen::Index i = 0; i < n; ++i) {
        multipliers[i] = -rate.col(i).squaredNorm() - e.col(i).dot(response(i));
        for (Eigen::Index j = i; j < n; ++j) {
            coupling(j, i) = mobility(j, i) * e.col(i).dot(e.col(j));
        }
    }
    Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(coupling).solveInPlace(multipliers);
    for (Eigen::Index i = 0; i < n; ++i) {
        forces.col(i) += multipliers[i] * e.col(i);
    }
    for (Eigen::Index i = 0; i < n; ++i) {
        acceleration.col(i) = response(i);
    }
}

}  // namespace kinelab::gyrotower
