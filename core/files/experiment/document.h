#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/run/experiment.h"
#include "core/study/sweep/study.h"
#include "core/tables/measurement.h"

namespace kinelab {

inline constexpr std::size_t maxPins = 10;

/// A value in the `[view]` table.
using ViewValue = std::variant<bool, double, std::string, std::vector<std::string>>;

/// All that an experiment file holds.
struct Document {
    Experiment experiment;

    /// Runs of the same scenario, kept for comparison.
    std::vector<Experiment> pins;

    /// Measured columns, to draw over the curves and to fit.
    std::vector<Measurement> data;

    /// Sweeps around the experiment; none if it has no panels.
    Study study;

    /// How the window shows it. Core carries these keys without knowing them.
    std::map<std::string, ViewValue> view;

    bool operator==(const Document&) const = default;
};

/// The document in another scenario. Values, pins, data and the study's panels follow by name, and those that the
/// scenario has no place for are left out.
Document movedTo(const Scenario& scenario, Document document);

}  // namespace kinelab
