#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/run/simulate.h"
#include "core/study/search/search.h"

namespace kinelab {

struct SearchProgress {
    std::size_t runs = 0;
    double part = 0;                ///< of the work, from 0 to 1
    std::optional<double> best;     ///< the best feasible result so far
    std::vector<Setting> settings;  ///< that gave it
};

/// A run just beside the best.
struct Neighbor {
    std::optional<double> change;  ///< of the result; empty if that run has none, or is refused
    bool feasible = false;         ///< whether it is within the range, meets the requirements, and counts
};

/// How much the result depends on one parameter, at the best point.
struct Sensitivity {
    std::string name;
    double step = 0;  ///< 1% of the parameter's range, in SI; whole for an integer
    Neighbor below;
    Neighbor above;
};

struct Optimum {
    Experiment experiment;
    Summary summary;
    std::vector<Setting> settings;           ///< the varied parameters, in the order of the ranges
    std::vector<Sensitivity> sensitivities;  ///< in the same order
    std::size_t runs = 0;
    bool converged = false;  ///< the last local search settled, rather than running out of runs
    /// The search's own: no_effect, on_a_cliff, untrusted_optimum and not_converged.
    std::vector<Warning> warnings;
};

/// Two global searches within the bounds, then local ones from the best few places, in parallel. It always gives the
/// same answer. `progress` is called after each run, from any thread but from one at a time.
/// Throws InputError before any work, Failure if nothing is feasible, and Interrupted if it is stopped.
Optimum optimize(const Experiment& base, const Search& search, const std::stop_token& stop = {},
                 const std::function<void(const SearchProgress&)>& progress = {});

}  // namespace kinelab
