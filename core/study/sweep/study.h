#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/study/sweep/sweep.h"

namespace kinelab {

inline constexpr std::size_t maxStudyPanels = 16;
/// The most runs in a panel that draws time histories.
inline constexpr std::size_t maxHistories = 100;

/// One sweep, and what is drawn of it. It has either a `result` or a `channel`.
struct StudyPanel {
    std::string title;
    /// What differs from the document's experiment.
    std::vector<Setting> settings;
    /// One or two. The first runs across. With a result, the second runs up a heat map; but if either is not a range
    /// or list of numbers, it tells the curves of a family apart.
    std::vector<Axis> axes;
    /// A result, drawn against the varied parameters.
    std::string result;
    /// A channel, drawn against time for every run.
    std::string channel;
    /// A result to draw as a dashed curve. Over a heat map it has the unit of one of the two varied parameters, and
    /// beside curves that of their result.
    std::string overlay;
    /// Whether the result's axis or color bar is logarithmic.
    bool logarithmic = false;
    /// With a result: how often each run is repeated, for a mean and an error bar.
    std::size_t repeats = 1;

    /// Throws InputError unless all names are the scenario's, and the parts go together.
    void check(const Scenario& scenario) const;

    /// Throws InputError as `check` does.
    Sweep sweepOf(const Experiment& base) const;

    /// The axis along which the overlay is measured, if there is one.
    std::optional<std::size_t> overlayAxis(const Scenario& scenario) const;

    /// Whether the overlay is a second curve, on the result's own axis.
    bool overlaysCurves(const Scenario& scenario) const;

    bool operator==(const StudyPanel&) const = default;
};

/// The panels of one figure. Without panels there is no study.
struct Study {
    std::string title;
    std::vector<StudyPanel> panels;

    /// One for each panel. Throws InputError, before any work, if a panel is faulty or there are too many runs in all.
    std::vector<Sweep> sweepsOf(const Experiment& base) const;

    bool operator==(const Study&) const = default;
};

}  // namespace kinelab
