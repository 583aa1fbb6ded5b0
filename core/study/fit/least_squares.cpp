#include "core/study/fit/least_squares.h"

#include <tbb/parallel_for.h>

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <limits>
#include <unsupported/Eigen/LevenbergMarquardt>
#include <utility>

namespace kinelab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// By differences: central, or forward at half the cost. A side that is outside the box or refused is not used.
/// The solver's own error, near 1e-9, sets the step: a smaller one would differentiate that noise.
MatrixXd jacobianAt(const LeastSquares& problem, const VectorXd& point, const VectorXd& atPoint, bool central) {
    const VectorXd steps = (central ? 1e-4 : 1e-5) * problem.scales(point);
    MatrixXd jacobian = MatrixXd::Zero(atPoint.size(), point.size());
    tbb::parallel_for(Eigen::Index(0), point.size(), [&](Eigen::Index i) {
        const auto beside = [&](double step) {
            VectorXd moved = point;
            moved[i] += step;
            return moved[i] >= 0 && moved[i] <= 1 ? problem.residuals(moved) : std::nullopt;
        };
        const auto ahead = beside(steps[i]);
        const auto behind = central || !ahead ? beside(-steps[i]) : std::nullopt;
        jacobian.col(i) =
            (ahead.value_or(atPoint) - behind.value_or(atPoint)) / (ahead && behind ? 2 * steps[i] : steps[i]);
    });
    return jacobian;
}

/// Eigen's solver has no bounds, so it works on angles z, with u = (1 + sin z) / 2.
class AngleFunctor : public Eigen::DenseFunctor<double> {
public:
    AngleFunctor(const LeastSquares& problem, const VectorXd& angles, VectorXd residuals)
        : DenseFunctor(static_cast<int>(angles.size()), static_cast<int>(residuals.size())),
          problem_(problem),
          wall_(2 * residuals.norm() + 1),
          angles_(angles),
          residuals_(std::move(residuals)) {}

    static VectorXd pointOf(const VectorXd& angles) { return (1 + angles.array().sin()) / 2; }

    int operator()(const VectorXd& angles, VectorXd& residuals) {
        residuals = at(angles);
        return 0;
    }

    int df(const VectorXd& angles, MatrixXd& jacobian) {
        jacobian =
            jacobianAt(problem_, pointOf(angles), at(angles), false) * (angles.array().cos() / 2).matrix().asDiagonal();
        return 0;
    }

private:
    /// A refused point costs more than the start did, so a step to it is never taken.
    const VectorXd& at(const VectorXd& angles) {
        if (angles != angles_) {
            angles_ = angles;
            const auto found = angles.allFinite() ? problem_.residuals(pointOf(angles)) : std::nullopt;
            residuals_ = found.value_or(VectorXd::Constant(values(), wall_));
        }
        return residuals_;
    }

    const LeastSquares& problem_;
    double wall_;
    VectorXd angles_;
    VectorXd residuals_;
};

}  // namespace

LocalMinimum descend(const LeastSquares& problem, const VectorXd& start, double tolerance, int mostSteps) {
    // On a bound du/dz is 0, and the solver could not leave it. A whole turn is added, since the solver takes its first
    // trust region from the size of z.
    constexpr double margin = 1e-7;
    VectorXd angles = (2 * start.array().max(margin).min(1 - margin) - 1).asin() + 2 * EIGEN_PI;
    auto residuals = problem.residuals(AngleFunctor::pointOf(angles));
    if (!residuals || residuals->size() < start.size()) {
        return {start, std::numeric_limits<double>::infinity()};
    }
    AngleFunctor functor(problem, angles, std::move(*residuals));
    Eigen::LevenbergMarquardt solver(functor);
    solver.setExternalScaling(true);
    solver.diag() = VectorXd::Ones(angles.size());
    solver.setFactor(0.02);
    solver.setFtol(tolerance);
    solver.setXtol(1e-12);
    solver.setMaxfev(mostSteps);
    const auto status = solver.minimize(angles);
    return {AngleFunctor::pointOf(angles), solver.fnorm() * solver.fnorm(),
            status != Eigen::LevenbergMarquardtSpace::TooManyFunctionEvaluation};
}

/// The covariance is (JᵀJ)⁻¹ n / (n − p). With J's columns scaled to length 1, the diagonal of (JᵀJ)⁻¹ says how many
/// times a coordinate's variance is inflated by not knowing the others: 1 / (1 − r²) for a correlation r.
std::vector<Uncertainty> uncertaintiesAt(const LeastSquares& problem, const VectorXd& point) {
    constexpr double entangledInflation = 100;  // r = 0.995
    constexpr double flatCurvature = 1e-7;      // below this, the differences' own error decides
    MatrixXd jacobian = jacobianAt(problem, point, problem.residuals(point).value(), true);
    const VectorXd lengths = jacobian.colwise().norm();
    for (Eigen::Index i = 0; i < point.size(); ++i) {
        jacobian.col(i) *= lengths[i] > 1 ? 1 / lengths[i] : 0;
    }
    const Eigen::SelfAdjointEigenSolver<MatrixXd> modes(jacobian.transpose() * jacobian);
    const double freedom = static_cast<double>(jacobian.rows() - point.size()) / jacobian.rows();

    std::vector<Uncertainty> uncertainties;
    for (Eigen::Index i = 0; i < point.size(); ++i) {
        double inflation = 0;
        bool free = false;
        for (Eigen::Index mode = 0; mode < point.size(); ++mode) {
            const double share = std::pow(modes.eigenvectors()(i, mode), 2);
            if (modes.eigenvalues()[mode] > flatCurvature) {
                inflation += share / modes.eigenvalues()[mode];
            } else {
                free = free || share > 1e-5;
            }
        }
        const bool hasEffect = lengths[i] > 1;
        uncertainties.push_back(
            {.standardError = free ? std::nullopt : std::optional(std::sqrt(inflation / freedom) / lengths[i]),
             .hasEffect = hasEffect,
             .entangled = hasEffect && (free || inflation > entangledInflation)});
    }
    return uncertainties;
}

}  // namespace kinelab
