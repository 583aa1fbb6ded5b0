#pragma once

#include "core/study/fit/fit_space.h"
#include "core/study/fit/least_squares.h"
#include "core/study/fit/prediction.h"

namespace kinelab {

/// A fit as least squares: each measured point less the model's value, over its measurement's noise.
/// Until that noise is known, the measurement's own spread stands in, so that channels of any unit count alike.
/// Where a trial run does not reach a point, the run's first or last value is compared, so the count never changes.
class FitProblem {
public:
    /// Lengthens the run to cover the data at any time shift. Throws InputError if there are too few points.
    FitProblem(Experiment experiment, std::span<const Measurement> data, const FitSpace& space, std::stop_token stop);

    /// It refers to this problem.
    LeastSquares leastSquares() const;

    /// Empty if the trial is refused or diverges. `change` is to a parameter, an offset or the time shift.
    std::optional<Eigen::VectorXd> residuals(const Eigen::VectorXd& point,
                                             const std::optional<Setting>& change = {}) const;

    const FitSpace& space() const { return space_; }

    /// The part of the record that holds two or three of its swings, or all of it.
    double openingPart() const;

    /// The sums of squares over all points and over the first `earlyPart` of each measurement. The point's offsets
    /// are first moved to their best values, which need no search.
    std::pair<double, double> costs(Eigen::VectorXd& point, double earlyPart) const;

    /// With only the first `part` of each measurement's points, thinned to a number that is quick to compare.
    FitProblem sketch(double part) const;

    /// Leaves out the points that this trial does not reach, and takes its residuals for the noise.
    void settleAt(const Eigen::VectorXd& point);

    /// Throws what is wrong with a trial that has no residuals.
    [[noreturn]] void explainFailure(const Eigen::VectorXd& point) const;

private:
    /// Its points have neither time shift nor offset.
    struct Series : MeasuredPoints {
        std::size_t channel = 0;
        std::string offsetName;
        double offset = 0;
        double timeShift = 0;
        double spread = 1;
        double noise = 1;  ///< where the points have no uncertainties of their own

        Eigen::ArrayXd noises() const;

        void keep(const std::function<bool(std::size_t)>& wanted);
    };

    std::vector<Prediction> predictAt(const Eigen::VectorXd& point, const std::optional<Setting>& change = {}) const;
    Eigen::Index pointCount() const;
    void checkPointCount() const;

    Experiment experiment_;
    const FitSpace& space_;
    std::stop_token stop_;
    std::vector<Series> series_;
};

/// Raises the experiment's `duration`, if it has one and that is shorter.
void lengthenRun(Experiment& experiment, double until);

/// The standard deviation of the values; if they are all alike, their size, or 1.
double spreadOf(std::span<const double> values);

}  // namespace kinelab
