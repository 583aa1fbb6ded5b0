#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/model/bounds.h"

namespace kinelab {

inline constexpr std::size_t maxSweepRuns = 1'000'000;

/// Evenly spaced numbers in SI, with both ends. For an integer parameter they are rounded.
struct Spacing {
    double from = 0;
    double to = 1;
    std::size_t count = 2;
    bool logarithmic = false;

    bool operator==(const Spacing&) const = default;
};

/// The values through which a sweep takes one parameter.
struct Axis {
    std::string name;
    std::variant<Spacing, std::vector<Value>> values;

    /// From "NAME=FROM:TO:COUNT", "NAME=FROM:TO:COUNT:log" or "NAME=A,B,C", with units if wanted. Throws InputError.
    static Axis parse(std::string_view text, const Scenario& scenario);

    /// In that form, in SI, to be read back exactly.
    std::string spelled() const;

    /// Throws InputError unless it has values, a range rises, and the parameter allows each.
    void check(const Scenario& scenario) const;

    std::size_t size() const;
    Value at(std::size_t index, const Parameter& parameter) const;

    bool operator==(const Axis&) const = default;
};

}  // namespace kinelab
