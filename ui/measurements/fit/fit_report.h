#pragma once

#include "core/study/fit/fit.h"
#include "ui/charts/trial_plots.h"

namespace kinelab::ui {

/// A finished fit, with all that it takes to show and export it.
struct FitReport {
    Fit fit;
    std::vector<Parameter> unknowns;  ///< one for each estimate
    RecordingPtr run;
    TracesPtr traces;  ///< null for trials
    std::optional<TrialComparison> trials;

    /// Throws Interrupted.
    static FitReport of(Fit fit, const std::stop_token& stop);

    /// "21.003 ± 0.012 N/m"
    QString estimateText(std::size_t index, UnitSystem units) const;
    /// The residuals, χ², and the fixed values that the estimates depend on.
    QStringList residualTexts(UnitSystem units) const;
    /// The measurements over the model, and the residuals.
    Figure plots(const DotStyle& style) const;
    /// The fit's, and then those of the fitted run.
    QStringList warningTexts(UnitSystem units) const;

    /// With a heading that gives the estimates and the warnings, so that it stands alone.
    Figure figure(const DotStyle& style) const;
    /// For people, with tabs between the cells.
    QString text(UnitSystem units) const;
    /// These are in SI. The JSON is what `fit --json` prints.
    std::string estimatesCsv(bool decimalComma) const;
    std::string residualsCsv(bool decimalComma) const;
    std::string json() const;
};

/// A column for each trace: the points over the run's curve, and below that the residual, if it is known.
Figure comparisonFigure(const Scenario& scenario, std::span<const Trace> traces, const Recording* run,
                        const std::vector<Residuals>* residuals, const DotStyle& style);

}  // namespace kinelab::ui
