#pragma once

#include "core/study/fit/fit.h"
#include "ui/charts/data_plots.h"
#include "ui/charts/figure.h"

namespace kinelab::ui {

/// Trials beside what a model makes of them.
struct TrialComparison {
    ScenarioPtr scenario;
    Trials trials;
    std::vector<std::vector<double>> atTrials;
    /// Closely spaced values of the setting, with the results there; none if the trials vary more than one.
    Trials curve;
    std::vector<std::vector<double>> onCurve;

    /// Throws Interrupted.
    static TrialComparison of(const Experiment& experiment, const Trials& trials, const std::stop_token& stop);

    /// A column for each result, against the setting that varies: the trials over the model, and below that the
    /// residual.
    Figure figure(const DotStyle& style) const;
};

}  // namespace kinelab::ui
