#pragma once

#include <array>

#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "core/run/simulate.h"
#include "core/study/search/search.h"

namespace kinelab {

/// What one run of a search came to.
struct Trial {
    std::vector<double> values;  ///< of the varied parameters
    std::string outcome;         ///< "refused" if it was
    std::optional<double> result;
    /// The result, negated if it is to be maximized. Empty if the run does not count.
    std::optional<double> cost;
    /// For each limit, by what part of itself it is broken; negative where it is met. The requirements come first, then
    /// two for each target, and in a robust search last the part of the probes that do not count.
    std::vector<double> excesses;
    std::vector<std::array<double, 2>> sides;  ///< of each of those limits but the last: what is limited, and the limit
    Message objection;                         ///< why the run does not count

    double worstExcess() const;
    bool feasible() const { return cost && worstExcess() == 0; }

    /// Feasible runs come first, by cost; then those that count, by their worst excess.
    bool betterThan(const Trial& other) const;
};

/// A search, as a function on the unit cube. It refers to the experiment and the search.
class SearchSpace {
public:
    /// With `resultsOnly`, trials skip the motion that cannot change the scenario's own results.
    /// With a `stretch`, each design is also probed that many widths along each of the search's tolerances, both ways.
    SearchSpace(const Experiment& base, const Search& search, bool resultsOnly, double stretch = 0);

    const Scenario& scenario() const { return *base_.scenario; }
    std::size_t dimensions() const { return search_.ranges.size(); }
    const Search& search() const { return search_; }
    bool resultsOnly() const { return resultsOnly_; }
    bool isProbed() const { return stretch_ > 0; }
    /// The requirements, and then an upper and a lower one for each target.
    const std::vector<Requirement>& limits() const { return limits_; }
    std::size_t requirementCount() const { return limits_.size() + (isProbed() ? 1 : 0); }

    const Parameter& parameterOf(std::size_t dimension) const;
    /// Whether an upper and a lower limit pin some result to one value, which then holds to a part in a million.
    bool hasEquality() const;

    /// A range that spans orders of magnitude is searched by its logarithm. Integers are rounded.
    std::vector<double> valuesAt(std::span<const double> point) const;
    std::vector<double> pointOf(std::span<const double> values) const;

    /// The experiment's own values, each moved into its range.
    std::vector<double> startValues() const;

    Experiment experimentWith(std::span<const double> values) const;

    /// Throws Interrupted if it is stopped.
    Trial tryValues(std::vector<double> values, const std::stop_token& stop) const;

    /// A run of any build, as a trial without values.
    Trial judge(const Experiment& experiment, const Summary& summary) const;
    /// Whether it counts and meets the requirements. The targets are not asked.
    bool works(const Trial& trial) const;

private:
    struct Scale {
        double low;
        double high;
        bool logarithmic;
    };

    Trial tryBuild(const Experiment& experiment, const std::stop_token& stop) const;
    void probe(Trial& trial, const std::stop_token& stop) const;

    const Experiment& base_;
    const Search& search_;
    bool resultsOnly_;
    double stretch_;
    std::vector<Requirement> limits_;
    std::vector<std::array<Formula, 2>> formulas_;  ///< of each limit's sides

    std::vector<Scale> scales_;
    std::vector<double> slack_;  ///< for each requirement, the part of its limit by which it may be broken
};

}  // namespace kinelab
