#pragma once

#include <Eigen/Core>
#include <functional>
#include <optional>
#include <vector>

namespace kinelab {

/// Residuals that depend on a point in the unit box, 0 ≤ u ≤ 1.
struct LeastSquares {
    /// Empty where the point is refused. Several threads call it at once.
    std::function<std::optional<Eigen::VectorXd>(const Eigen::VectorXd&)> residuals;
    /// For each coordinate, a first guess at the distance over which the residuals change by `signal`.
    std::function<Eigen::VectorXd(const Eigen::VectorXd&)> scales;
    /// The size of what is measured, as the norm of a vector of residuals.
    double signal = 1;
};

struct LocalMinimum {
    Eigen::VectorXd point;
    double cost = 0;  ///< the sum of squares; infinity if the start was refused
    bool converged = false;
};

/// Levenberg-Marquardt within the box, until the cost falls by less than the part `tolerance`.
LocalMinimum descend(const LeastSquares& problem, const Eigen::VectorXd& start, double tolerance, int mostSteps);

/// How well a minimum fixes one coordinate.
struct Uncertainty {
    std::optional<double> standardError;  ///< empty if the residuals do not fix it at all
    bool hasEffect = true;                ///< its whole range changes the residuals by more than their noise
    /// How many times its variance is inflated by not knowing the others; infinity if they can undo its effect.
    double inflation = 1;
};

/// By central differences.
Eigen::MatrixXd jacobianAt(const LeastSquares& problem, const Eigen::VectorXd& point);

/// For residuals that are independent, and scaled so that their mean square is 1.
std::vector<Uncertainty> uncertaintiesOf(Eigen::MatrixXd jacobian);

/// The mix of the columns that comes nearest to each target. Columns that others can stand in for share the work.
Eigen::MatrixXd bestMix(const Eigen::MatrixXd& columns, const Eigen::MatrixXd& targets);

}  // namespace kinelab
