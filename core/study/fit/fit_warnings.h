#pragma once

#include "core/study/fit/fit_space.h"
#include "core/study/fit/least_squares.h"

namespace kinelab {

/// Every reason to doubt a fit that ended at this point.
std::vector<Warning> fitWarnings(const Fit& fit, const FitSpace& space, const Eigen::VectorXd& point,
                                 std::span<const Uncertainty> uncertainties);

}  // namespace kinelab
