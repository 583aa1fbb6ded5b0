#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/run/experiment.h"
#include "core/study/fit/fit.h"
#include "core/study/search/search.h"
#include "core/study/signal/cursors.h"
#include "core/study/sweep/study.h"
#include "core/tables/measurement.h"

namespace kinelab {

inline constexpr std::size_t maxPins = 10;

/// A value in the `[view]` table.
using ViewValue = std::variant<bool, double, std::string, std::vector<std::string>>;

/// A run that is kept for comparison.
struct Pin : Experiment {
    std::string name;  ///< empty if it is labeled by its values

    Pin() = default;
    Pin(Experiment experiment, std::string itsName = {})
        : Experiment(std::move(experiment)), name(std::move(itsName)) {}

    bool operator==(const Pin&) const = default;
    /// Whether it is this run, whatever its name.
    bool operator==(const Experiment& run) const { return Experiment::operator==(run); }
};

/// A value that a fit of the model found. It holds for as long as the experiment has that value.
struct FittedValue {
    std::string name;
    double value = 0;
    std::optional<double> standardError;

    bool operator==(const FittedValue&) const = default;
};

/// What a report says besides the experiment and its run.
struct ReportText {
    std::string title;
    std::string notes;
    std::vector<FittedValue> estimates;

    bool operator==(const ReportText&) const = default;
};

/// What a teacher puts before a class.
struct Lesson {
    std::string title;
    std::string question;
    /// The parameters that are shown first, and alone while presenting.
    std::vector<std::string> sliders;
    /// Whether it opens paused, with the results and the curves' future covered.
    bool hidesResults = false;

    bool operator==(const Lesson&) const = default;
};

/// All that an experiment file holds.
struct Document {
    Experiment experiment;

    /// Runs of the same scenario, kept for comparison.
    std::vector<Pin> pins;

    /// Measured columns, to draw over the curves and to fit.
    std::vector<Measurement> data;

    /// Sweeps around the experiment; none if it has no panels.
    Study study;

    /// What the optimizer was asked; nothing if it has no ranges.
    Search search;
    ScatterSettings scatter;
    /// Settings and results of a real machine, to fit.
    Trials trials;
    std::optional<Cursors> cursors;
    ReportText report;
    Lesson lesson;

    /// How the window shows it. Core carries these keys without knowing them.
    std::map<std::string, ViewValue> view;

    bool operator==(const Document&) const = default;
};

std::vector<FittedValue> fittedValuesOf(const Fit& fit);

/// The document in another scenario. Values, pins, data, cursors and the study's panels follow by name, and those that
/// the scenario has no place for are left out.
Document movedTo(const Scenario& scenario, Document document);

}  // namespace kinelab
