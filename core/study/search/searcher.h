#pragma once

#include <functional>
#include <map>
#include <stop_token>
#include <vector>

#include "core/study/search/search_space.h"

namespace kinelab {

/// Runs NLopt's methods one after another, and keeps every trial. Searchers share nothing, so what each finds does not
/// depend on how many run at once. Each call throws Interrupted if it is stopped.
class Searcher {
public:
    /// `tried` is told of each new trial.
    Searcher(const SearchSpace& space, std::function<void(const Trial&)> tried, std::stop_token stop);

    enum class Survey {
        dividedRectangles,  ///< DIRECT: systematic
        randomSearch,       ///< CRS2, from a fixed seed
    };

    void survey(Survey method, int evaluations);

    /// Closes in on the optimum near a trial. False if it ran out of evaluations first.
    bool refine(const Trial& start, int evaluations);

    const std::map<std::vector<double>, Trial>& trials() const { return trials_; }
    const Trial& best() const { return *best_; }

private:
    class Method;

    const Trial& trialOf(const std::vector<double>& values);

    const SearchSpace& space_;
    std::function<void(const Trial&)> tried_;
    std::stop_token stop_;
    std::map<std::vector<double>, Trial> trials_;
    const Trial* best_ = nullptr;
    double costScale_ = 0;  ///< the size of the first cost that was not 0
};

}  // namespace kinelab
