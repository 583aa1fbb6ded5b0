#include "core/mechanics/constraints.h"

#include <Eigen/LU>

namespace kinelab {
namespace {

/// The matrix [M Jᵀ; J 0], factored.
class SaddlePoint {
public:
    explicit SaddlePoint(const Mechanism& mechanism) {
        const Eigen::Index n = mechanism.mass.rows();
        const Eigen::Index rows = mechanism.jacobian.rows();
        Matrix matrix(n + rows, n + rows);
        matrix.topLeftCorner(n, n) = mechanism.mass;
        matrix.topRightCorner(n, rows) = mechanism.jacobian.transpose();
        matrix.bottomLeftCorner(rows, n) = mechanism.jacobian;
        matrix.bottomRightCorner(rows, rows).setZero();
        factors_.compute(matrix);
    }

    Constrained solve(const SmallVector& upper, const SmallVector& lower) const {
        Vector both(upper.size() + lower.size());
        both << upper, lower;
        const Vector solution = factors_.solve(both);
        return {solution.head(upper.size()), solution.tail(lower.size())};
    }

    /// The least change, in the mass metric, that makes up for this error in the constraints.
    SmallVector correction(const SmallVector& error) const {
        return solve(SmallVector::Zero(factors_.rows() - error.size()), -error).motion;
    }

private:
    static constexpr int most = 2 * mostCoordinates;
    using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, most, most>;
    using Vector = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, most, 1>;

    Eigen::PartialPivLU<Matrix> factors_;
};

}  // namespace

Constrained constrainedAcceleration(const Mechanism& mechanism, const SmallVector& force, const SmallVector& gamma) {
    return SaddlePoint(mechanism).solve(force, gamma);
}

Constrained plasticImpact(const Mechanism& mechanism, const SmallVector& before) {
    // Solving for the change keeps a small impulse from drowning in the round-off of a large momentum.
    Constrained impact =
        SaddlePoint(mechanism).solve(SmallVector::Zero(before.size()), -mechanism.jacobian.lazyProduct(before));
    impact.motion += before;
    return impact;
}

void projectOntoConstraints(const std::function<Mechanism(const SmallVector& position)>& mechanismAt,
                            SmallVector& position, SmallVector& velocity) {
    // Newton's method squares the error, so a move of 1e-8 leaves only round-off. After a step of the automatic
    // method the first move is already that small.
    constexpr int mostMoves = 12;
    for (int moves = 1;; ++moves) {
        const Mechanism mechanism = mechanismAt(position);
        const SaddlePoint saddle(mechanism);
        const SmallVector move = saddle.correction(mechanism.residual);
        position += move;
        if (!(move.lpNorm<Eigen::Infinity>() > 1e-8) || moves == mostMoves) {
            velocity += saddle.correction(mechanismAt(position).jacobian.lazyProduct(velocity));
            return;
        }
    }
}

}  // namespace kinelab
