#pragma once

#include "core/study/fit/fit_space.h"
#include "core/study/fit/least_squares.h"

namespace kinelab {

/// What was not fitted, and the part of the residual that fitting it would explain.
struct FreeingAdvice {
    Field field;
    double share = 0;
};

/// How many times the standard errors grow, since neighboring residuals are alike; 1 if they look like noise.
double wideningOf(const Fit& fit, Eigen::Index unknowns);

/// Every reason to doubt a fit that ended at this point.
std::vector<Warning> fitWarnings(const Fit& fit, const FitSpace& space, const Eigen::VectorXd& point,
                                 std::span<const Uncertainty> uncertainties, const FreeingAdvice& advice);

}  // namespace kinelab
