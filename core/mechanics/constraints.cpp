#include "core/mechanics/constraints.h"

#include <array>
#include <cmath>
#include <utility>

namespace kinelab {
SaddlePoint::SaddlePoint(const Mechanism& mechanism)
    : coordinates_(mechanism.mass.rows()), size_(coordinates_ + mechanism.jacobian.rows()) {
    const Eigen::Index n = coordinates_;
    for (Eigen::Index i = 0; i < size_; ++i) {
        for (Eigen::Index j = 0; j < n; ++j) {
            lu_(i, j) = i < n ? mechanism.mass(i, j) : mechanism.jacobian(i - n, j);
        }
        for (Eigen::Index j = n; j < size_; ++j) {
            lu_(i, j) = i < n ? mechanism.jacobian(j - n, i) : 0;
        }
        order_[i] = i;
    }
    for (Eigen::Index k = 0; k < size_; ++k) {
        eliminate(k);
    }
}

Constrained SaddlePoint::solve(const SmallVector& upper, const SmallVector& lower) const {
    Eigen::Matrix<double, most, 1> x;
    for (Eigen::Index i = 0; i < size_; ++i) {
        double sum = order_[i] < coordinates_ ? upper[order_[i]] : lower[order_[i] - coordinates_];
        for (Eigen::Index j = 0; j < i; ++j) {
            sum -= lu_(i, j) * x[j];
        }
        x[i] = sum;
    }
    for (Eigen::Index i = size_ - 1; i >= 0; --i) {
        double sum = x[i];
        for (Eigen::Index j = size_ - 1; j > i; --j) {
            sum -= lu_(i, j) * x[j];
        }
        x[i] = sum / lu_(i, i);
    }
    return {x.head(coordinates_), x.segment(coordinates_, size_ - coordinates_)};
}

/// Clears column k below the diagonal, and keeps the multipliers there.
void SaddlePoint::eliminate(Eigen::Index k) {
    Eigen::Index pivot = k;
    for (Eigen::Index i = k + 1; i < size_; ++i) {
        pivot = std::abs(lu_(i, k)) > std::abs(lu_(pivot, k)) ? i : pivot;
    }
    if (pivot != k) {
        std::swap(order_[k], order_[pivot]);
        for (Eigen::Index j = 0; j < size_; ++j) {
            std::swap(lu_(k, j), lu_(pivot, j));
        }
    }
    for (Eigen::Index i = k + 1; i < size_; ++i) {
        if (lu_(i, k) != 0) {
            const double multiplier = lu_(i, k) /= lu_(k, k);
            for (Eigen::Index j = k + 1; j < size_; ++j) {
                lu_(i, j) -= multiplier * lu_(k, j);
            }
        }
    }
}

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
