#pragma once

#include "core/study/fit/fit_space.h"
#include "core/study/fit/least_squares.h"

namespace kinelab {

/// A fit where it has ended.
struct Minimum {
    const FitSpace& space;
    Eigen::VectorXd point;
    LeastSquares problem;
    /// The residuals there, after a change to something that was not fitted. Several threads call it at once.
    std::function<std::optional<Eigen::VectorXd>(const Setting&)> residualsAfter;
    /// For each of the fit's residuals, whether it was weighted by a given uncertainty.
    std::vector<bool> hasSigma;
};

/// Fills in the estimates with their errors, the fixed values, χ² and the warnings. The rest of the fit is there.
void judgeFit(Fit& fit, const Minimum& minimum);

}  // namespace kinelab
