#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/run/simulate.h"
#include "core/study/scatter/tally.h"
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

/// How the builds of one design do.
struct BuildRecord {
    std::vector<Setting> settings;
    double nominal = missing;  ///< the goal, as drawn
    double mean = missing;     ///< over the builds that work
    double yield = 0;          ///< the part of the builds that count and meet the limits
};

/// A robust answer beside the plain optimum.
struct Robustness {
    Tally scatter;  ///< of the answer
    BuildRecord robust;
    BuildRecord plain;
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
    std::vector<std::array<double, 2>> sides;  ///< of each requirement: what it limits, and the limit
    std::optional<Robustness> robustness;
};

/// Two global searches within the bounds, then local ones from the best few places, in parallel. It always gives the
/// same answer. `progress` is called after each run, from any thread but from one at a time.
/// One target with one unknown is a root search. `jobs` is the most runs at once, or 0 for one a core.
/// Throws InputError before any work, Failure if nothing is feasible, and Interrupted if it is stopped.
Optimum optimize(const Experiment& base, const Search& search, const std::stop_token& stop = {},
                 const std::function<void(const SearchProgress&)>& progress = {}, int jobs = 0);

}  // namespace kinelab
