#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/scenario.h"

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

/// A limit on a result, in SI.
struct Requirement {
    std::string result;
    bool atMost = true;
    double limit = 0;

    /// From "RESULT<=VALUE" or "RESULT>=VALUE", with a unit if wanted. Throws InputError.
    static Requirement parse(std::string_view text, const Scenario& scenario);

    bool operator==(const Requirement&) const = default;
};

/// Reads and checks the value of a limit on this result.
Parameter limitOn(const Result& result);

/// What the optimizer is asked.
struct Search {
    std::string result;
    bool maximize = true;
    std::vector<SearchRange> ranges;
    std::vector<Requirement> requirements;
    bool allowWarnings = false;  ///< whether a run with warnings may be the answer

    /// Throws InputError for an unknown name, an empty or reversed range, or a parameter varied twice.
    void check(const Scenario& scenario) const;

    bool operator==(const Search&) const = default;
};

}  // namespace kinelab
