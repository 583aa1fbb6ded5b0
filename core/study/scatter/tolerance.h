#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/scenario.h"

namespace kinelab {

/// How far a parameter of a real build may be from its drawing.
struct Tolerance {
    std::string name;
    double width = 0;  ///< SI; or a part of the value, if it is `relative`
    bool relative = false;
    bool normal = false;  ///< the width is a standard deviation; otherwise the value is uniform within ± the width

    /// From "NAME=WIDTH" or "NAME=WIDTH:normal", with a unit or a percent sign if wanted. A bare number is multiplied
    /// by `bareSize`. Throws InputError.
    static Tolerance parse(std::string_view text, const Scenario& scenario, double bareSize = 1);
    /// In that form, in SI.
    std::string spelled() const;
    /// For people: "± 2 mm", or "σ 1%".
    Message shown(const Scenario& scenario) const;

    bool operator==(const Tolerance&) const = default;
};

/// What a scatter is asked. Without tolerances there is none.
struct ScatterSettings {
    std::vector<Tolerance> tolerances;
    std::size_t runs = 1000;
    std::uint64_t seed = 1;

    /// Throws InputError unless there are tolerances, each of another real parameter.
    void check(const Scenario& scenario) const;

    bool operator==(const ScatterSettings&) const = default;
};

/// What is allowed as the runs and the seed, under these names.
Parameter scatterRunsParameter(std::string name);
Parameter seedParameter(std::string name);

}  // namespace kinelab
