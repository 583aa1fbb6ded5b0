#pragma once

#include <Eigen/Core>
#include <array>
#include <functional>

namespace kinelab {

/// Mechanisms have few coordinates and fewer constraints, so their matrices live on the stack.
inline constexpr int mostCoordinates = 6;
using SmallVector = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, mostCoordinates, 1>;
using SmallMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, mostCoordinates, mostCoordinates>;

/// A mechanism at coordinates q, under the constraints f(q) = 0. M may be singular, as for a massless link, so long as
/// the constraints tie each massless coordinate to the others.
struct Mechanism {
    SmallMatrix mass;      ///< M
    SmallMatrix jacobian;  ///< J = ∂f/∂q
    SmallVector residual;  ///< f
};

struct Constrained {
    SmallVector motion;     ///< accelerations, or the velocities after an impact
    SmallVector reactions;  ///< λ or Λ: each constraint exerts −λ along its row of J
};

/// The matrix [M Jᵀ; J 0], factored by Gaussian elimination with row pivoting. It is small and half zeros, and
/// Eigen's LU, which is made for large dense ones, took half the time of a whole run.
class SaddlePoint {
public:
    explicit SaddlePoint(const Mechanism& mechanism);

    Constrained solve(const SmallVector& upper, const SmallVector& lower) const;

    /// The least change, in the mass metric, that makes up for this error in the constraints.
    SmallVector correction(const SmallVector& error) const {
        return solve(SmallVector::Zero(coordinates_), -error).motion;
    }

private:
    static constexpr int most = 2 * mostCoordinates;

    void eliminate(Eigen::Index k);

    Eigen::Index coordinates_;
    Eigen::Index size_;
    Eigen::Matrix<double, most, most, Eigen::RowMajor> lu_;
    std::array<Eigen::Index, most> order_{};  ///< the equation that each row holds
};

/// Lagrange's equations with multipliers, where γ = −J' q':
///   [M  Jᵀ] [q'']   [Q]
///   [J  0 ] [λ  ] = [γ]
Constrained constrainedAcceleration(const Mechanism& mechanism, const SmallVector& force, const SmallVector& gamma);

/// Plastic impact: the velocity nearest the old one, in the mass metric, that the constraints allow.
///   [M  Jᵀ] [v⁺]   [M v⁻]
///   [J  0 ] [Λ ] = [0   ]
Constrained plasticImpact(const Mechanism& mechanism, const SmallVector& before);

/// Moves positions and velocities to the nearest, in the mass metric, that meet the constraints.
void projectOntoConstraints(const std::function<Mechanism(const SmallVector& position)>& mechanismAt,
                            SmallVector& position, SmallVector& velocity);

}  // namespace kinelab
