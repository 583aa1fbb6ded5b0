#pragma once

#include <mutex>

#include "core/study/fit/fit_problem.h"

namespace kinelab {

/// Adds up the parts of the work that any thread has done.
class FitProgress {
public:
    explicit FitProgress(const std::function<void(double)>& report) : report_(report) {}

    void add(double part);

private:
    const std::function<void(double)>& report_;
    std::mutex mutex_;
    double done_ = 0;
};

/// Points that fill the unit box evenly, along each axis too.
std::vector<Eigen::VectorXd> evenPoints(Eigen::Index dimensions, Eigen::Index count);

/// The best few trials, passing over those beside a better one, as they would lead to the same minimum.
std::vector<Eigen::VectorXd> bestApart(std::vector<LocalMinimum> trials, std::size_t most);

/// A point near the best fit within the bounds. It takes 90% of the progress.
Eigen::VectorXd searchFit(const FitProblem& problem, const Eigen::VectorXd& present, FitProgress& progress);

}  // namespace kinelab
