#pragma once

#include "ui/charts/plot.h"
#include "ui/lab/chart_spec.h"
#include "ui/lab/comparison.h"
#include "ui/lab/runs.h"
#include "ui/lab/view_options.h"

namespace kinelab::ui {

/// How points are drawn, in detail enough for this many pixels of width.
struct DotStyle {
    const Theme& theme;
    UnitSystem units = UnitSystem::metric;
    double pixels = 0;
};

/// How the pin at this index is drawn, and its key in the legends.
Qt::PenStyle pinDashes(std::size_t index);
std::string pinKey(std::size_t index);

/// Adds the traces of a chart's channels to its plot, as dots.
void addTraces(Plot& plot, std::span<const Trace> traces, const ChartSpec& spec, const Recording& run,
               const Extent& span, const DotStyle& style);

/// One trace over its channel's curve, if there is a run.
Plot tracePlot(const Trace& trace, const Scenario& scenario, const Recording* run, const DotStyle& style);

/// On the same time axis as the trace's plot.
Plot residualPlot(const Trace& trace, const Residuals& residuals, const Scenario& scenario, const DotStyle& style);

/// "Residual of Top height: 0.002 m rms"
QString residualText(const Channel& channel, const Residuals& residuals, UnitSystem units);

}  // namespace kinelab::ui
