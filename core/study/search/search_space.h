#pragma once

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
    /// For each requirement, by what part of its limit it is broken; negative where it is met.
    std::vector<double> excesses;
    std::vector<double> limited;  ///< the result that each requirement limits
    Message objection;            ///< why the run does not count

    double worstExcess() const;
    bool feasible() const { return cost && worstExcess() == 0; }

    /// Feasible runs come first, by cost; then those that count, by their worst excess.
    bool betterThan(const Trial& other) const;
};

/// By what part of its limit a value breaks the requirement; negative if it meets it.
double excessOver(const Requirement& requirement, double value);

/// A search, as a function on the unit cube. It refers to the experiment and the search.
class SearchSpace {
public:
    /// With `resultsOnly`, trials skip the motion that cannot change the scenario's own results.
    SearchSpace(const Experiment& base, const Search& search, bool resultsOnly);

    const Scenario& scenario() const { return *base_.scenario; }
    std::size_t dimensions() const { return search_.ranges.size(); }
    std::size_t requirementCount() const { return search_.requirements.size(); }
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

private:
    struct Scale {
        double low;
        double high;
        bool logarithmic;
    };

    Trial judge(std::vector<double> values, const Summary& summary) const;

    const Experiment& base_;
    const Search& search_;
    bool resultsOnly_;
    std::vector<Scale> scales_;
    std::vector<double> slack_;  ///< for each requirement, the part of its limit by which it may be broken
};

}  // namespace kinelab
