#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/study/sweep/study.h"

namespace kinelab::ui {

/// In this namespace, `Axis` is a plot's.
using SweepAxis = kinelab::Axis;

/// A sweep, and those of its runs that have been computed.
struct SweepRuns {
    SweepRuns(Sweep of, std::string historyOf);

    const Scenario& scenario() const { return *sweep.base().scenario; }
    bool complete() const { return done == runs.size(); }

    /// Whether that sweep's runs would be these, whatever the experiment's own values of the varied parameters are.
    bool answers(const Sweep& other, const std::string& otherChannel) const;
    /// The run that is this experiment, if one is.
    std::optional<std::size_t> runOf(const Experiment& experiment) const;

    void keep(SweepRun run);

    Sweep sweep;
    std::string channel;                                ///< whose histories the runs hold, if any
    std::vector<std::shared_ptr<const SweepRun>> runs;  ///< null until computed
    std::size_t done = 0;
};

/// A panel, and the runs that it draws. Panels that ask for the same runs share them.
struct PanelRuns {
    StudyPanel panel;
    std::shared_ptr<SweepRuns> runs;
    bool stale = false;  ///< the experiment has changed since the runs were computed
};

/// Pairs each panel with the `known` runs that answer it, or else with none yet. Throws InputError.
std::vector<PanelRuns> matchPanels(const Study& study, const Experiment& base,
                                   std::vector<std::shared_ptr<SweepRuns>> known = {});

/// Computes every run, and waits for that. Throws InputError before any work, and Interrupted if it is stopped.
std::vector<PanelRuns> computeStudy(const Study& study, const Experiment& base, const std::stop_token& stop);

/// The study for when a run of the panel `played` replaces the experiment `before`. What that panel varies or holds
/// would change the other panels' runs, so they now hold the old values.
Study withSameRuns(Study study, const StudyPanel& played, const Experiment& before, const Experiment& run);

}  // namespace kinelab::ui
