#pragma once

#include <vector>

#include "ui/charts/figure.h"
#include "ui/studies/figures/sweep_runs.h"

namespace kinelab::ui {

/// "(b) Wheels 3": a letter if there are several, and the panel's own title or else what sets it apart from the others.
QString panelTitle(const std::vector<PanelRuns>& panels, std::size_t index, UnitSystem units,
                   const std::string& studyTitle = {});

/// For a page on white, with a heading that says what was run. There is at least one panel.
Figure studyFigure(const std::string& title, const std::vector<PanelRuns>& panels, UnitSystem units);

}  // namespace kinelab::ui
