#pragma once

#include <stop_token>
#include <vector>

#include "core/study/search/search_space.h"

/// The reasons to doubt a search's answer. Each call throws Interrupted if it is stopped.
namespace kinelab {

/// Warns `no_effect` of each varied parameter that does not change the goal. Any value of it is as good as another, so
/// `best` gets back the experiment's own, if that is feasible.
std::vector<Warning> releaseIdleParameters(Trial& best, const SearchSpace& space, const Search& search,
                                           const std::stop_token& stop);

/// `on_a_cliff`, if a step of 1% of a parameter's range or value changes the outcome.
std::vector<Warning> cliffWarnings(const Trial& best, const SearchSpace& space, const Search& search,
                                   const std::stop_token& stop);

/// `untrusted_optimum`, unless the accuracy check finds the same outcome, and the goal and the limited results to 1%.
/// `goalSpread` is how much the goal varied in the search; it is the measure for a goal that ends near 0.
std::vector<Warning> accuracyWarnings(const Trial& best, const SearchSpace& space, const Search& search,
                                      double goalSpread, const std::stop_token& stop);

/// 1% of the parameter's range, in SI; whole for an integer.
double sensitivityStep(const SearchSpace& space, const Search& search, std::size_t dimension);

}  // namespace kinelab
