#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/scenario.h"

#include "core/study/scatter/tolerance.h"

namespace kinelab {

/// A parameter to choose, between bounds in SI.
struct SearchRange {
    std::string name;
    double low = 0;
    double high = 1;

    /// From "NAME=LOW:HIGH", with units if wanted. Throws InputError.
    static SearchRange parse(std::string_view text, const Scenario& scenario);

    bool operator==(const SearchRange&) const = default;
};

/// A limit, in SI.
struct Requirement {
    std::string result;  ///< a result, a parameter, or a formula of those
    bool atMost = true;
    double limit = 0;
    std::string against;  ///< a formula in place of the limit, unless it is empty

    /// From "A<=B" or "A>=B". A number may have a unit. Throws InputError.
    static Requirement parse(std::string_view text, const Scenario& scenario);
    /// In that form, in SI.
    std::string spelled() const;
    /// What is limited. A formula has its text as its label, and no unit.
    Result subject(const Scenario& scenario) const;
    /// The results and parameters on both sides.
    std::vector<std::string> names() const;

    bool operator==(const Requirement&) const = default;
};

/// A value in SI that a result is to have, to a part in a million.
struct Target {
    std::string result;
    double value = 0;

    /// From "RESULT=VALUE", with a unit if wanted. Throws InputError.
    static Target parse(std::string_view text, const Scenario& scenario);

    bool operator==(const Target&) const = default;
};

/// Reads and checks the value of a limit on this result.
Parameter limitOn(const Result& result);

/// What the optimizer is asked.
struct Search {
    std::string result;  ///< may be empty if there are targets: the design nearest to the experiment is then the best
    bool maximize = true;
    std::vector<SearchRange> ranges;
    std::vector<Requirement> requirements;
    bool allowWarnings = false;  ///< whether a run with warnings may be the answer

    std::vector<Target> targets;
    /// With tolerances, a design counts only if 95% of its builds count and meet the limits, and the goal is their
    /// mean. Targets are for the nominal design.
    ScatterSettings builds;

    bool isRobust() const { return !builds.tolerances.empty(); }
    /// The result that the answer is about.
    const std::string& goal() const { return result.empty() && !targets.empty() ? targets.front().result : result; }

    /// Throws InputError for an unknown name, an empty or reversed range, or a parameter varied twice.
    void check(const Scenario& scenario) const;

    bool operator==(const Search&) const = default;
};

}  // namespace kinelab
