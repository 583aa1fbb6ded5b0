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

/// The Jacobian by differences: central, or forward at half the cost. A side that is outside the box or refused is not
/// used.
///
/// A step is judged by what it does to the residuals, and not by the box, which is only the user's bounds. One that
/// changes them by much of the signal has left the linear part, which happens a million times sooner for a tumbling
/// body than for a bounce. One that changes them by next to nothing differentiates the solver's own error.
class Differences {
public:
    Differences(const LeastSquares& problem, bool central)
        : problem_(problem), central_(central), wanted_((central ? 1e-3 : 1e-4) * problem.signal) {}

    MatrixXd jacobianAt(const VectorXd& point, const VectorXd& atPoint) {
        const VectorXd first = ((central_ ? 1e-4 : 1e-5) * problem_.scales(point)).cwiseMin(0.25);
        corrections_ = corrections_.size() == 0 ? VectorXd::Ones(point.size()) : corrections_;
        MatrixXd jacobian(atPoint.size(), point.size());
        tbb::parallel_for(Eigen::Index(0), point.size(), [&](Eigen::Index i) {
            const double longest = std::max(first[i], 0.01);
            double step = std::min(longest, first[i] * corrections_[i]);
            for (int tries = 1;; ++tries) {
                const double change = difference(point, atPoint, i, step, jacobian.col(i));
                const bool tooLong = change > 3 * wanted_;
                const bool tooShort = change < 1e-3 * wanted_ && step < longest;
                if (tries == mostTries || (!tooLong && !tooShort)) {
                    break;
                }
                step = tooLong ? step * wanted_ / change : std::min(longest, 30 * step);
            }
            corrections_[i] = step / first[i];
        });
        return jacobian;
    }

private:
    static constexpr int mostTries = 6;

    /// Fills in the column, and gives the most that the step changed the residuals.
    double difference(const VectorXd& point, const VectorXd& atPoint, Eigen::Index axis, double step,
                      Eigen::Ref<VectorXd> column) const {
        const auto beside = [&](double offset) {
            VectorXd moved = point;
            moved[axis] += offset;
            return moved[axis] >= 0 && moved[axis] <= 1 ? problem_.residuals(moved) : std::nullopt;
        };
        const auto ahead = beside(step);
        const auto behind = central_ || !ahead ? beside(-step) : std::nullopt;
        column = (ahead.value_or(atPoint) - behind.value_or(atPoint)) / (ahead && behind ? 2 * step : step);
        return std::max(ahead ? (*ahead - atPoint).norm() : 0, behind ? (*behind - atPoint).norm() : 0);
    }

    const LeastSquares& problem_;
    bool central_;
    double wanted_;
    VectorXd corrections_;  ///< what the first guesses were multiplied by last time
};

/// Eigen's solver has no bounds, so it works on angles z, with u = (1 + sin z) / 2.
class AngleFunctor : public Eigen::DenseFunctor<double> {
public:
    AngleFunctor(const LeastSquares& problem, const VectorXd& angles, VectorXd residuals)
        : DenseFunctor(static_cast<int>(angles.size()), static_cast<int>(residuals.size())),
          problem_(problem),
          differences_(problem, false),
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
            differences_.jacobianAt(pointOf(angles), at(angles)) * (angles.array().cos() / 2).matrix().asDiagonal();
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
    Differences differences_;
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

MatrixXd jacobianAt(const LeastSquares& problem, const VectorXd& point) {
    return Differences(problem, true).jacobianAt(point, problem.residuals(point).value());
}

MatrixXd bestMix(const MatrixXd& columns, const MatrixXd& targets) {
    const VectorXd inverseLengths = columns.colwise().norm().unaryExpr([](double x) { return x > 0 ? 1 / x : 0; });
    const MatrixXd unit = columns * inverseLengths.asDiagonal();
    const Eigen::SelfAdjointEigenSolver<MatrixXd> modes(unit.transpose() * unit);
    const VectorXd gains = modes.eigenvalues().unaryExpr([](double x) { return x > 1e-10 ? 1 / x : 0; });
    const MatrixXd inModes = gains.asDiagonal() * (modes.eigenvectors().transpose() * (unit.transpose() * targets));
    return inverseLengths.asDiagonal() * (modes.eigenvectors() * inModes);
}

/// The covariance is (JᵀJ)⁻¹ n / (n − p). With J's columns scaled to length 1, the diagonal of (JᵀJ)⁻¹ says how many
/// times a coordinate's variance is inflated by not knowing the others: 1 / (1 − r²) for a correlation r.
std::vector<Uncertainty> uncertaintiesOf(MatrixXd jacobian) {
    constexpr double flatCurvature = 1e-7;  // below this, the differences' own error decides
    const VectorXd lengths = jacobian.colwise().norm();
    for (Eigen::Index i = 0; i < lengths.size(); ++i) {
        jacobian.col(i) *= lengths[i] > 1 ? 1 / lengths[i] : 0;
    }
    const Eigen::SelfAdjointEigenSolver<MatrixXd> modes(jacobian.transpose() * jacobian);
    const double freedom = static_cast<double>(jacobian.rows() - lengths.size()) / jacobian.rows();

    std::vector<Uncertainty> uncertainties;
    for (Eigen::Index i = 0; i < lengths.size(); ++i) {
        double inflation = 0;
        bool free = false;
        for (Eigen::Index mode = 0; mode < lengths.size(); ++mode) {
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
             .inflation = free ? INFINITY : inflation});
    }
    return uncertainties;
}

}  // namespace kinelab
