#pragma once

#include <QStringList>

#include "ui/charts/data_plots.h"
#include "ui/lab/instruments.h"

/// What the instruments read, on plots and in words.
namespace kinelab::ui {

/// Adds the cursors to a plot against time. If it shows their channel, it gets their rings and the fitted curve too.
void addCursors(Plot& plot, const Cursors& cursors, const Readings* readings, const ChartSpec& spec,
                const Recording& run, const DotStyle& style);

/// As far as the last frequency that matters, with the peaks labeled. It has no axis of amplitudes yet.
Plot spectrumPlot(const ChannelSpectra* spectra, const Channel& channel, const DotStyle& style);

struct LabeledValue {
    QString label;
    QString value;
};

/// "Angle" or "Angle, measured"
QString measuredCurveName(const Channel& channel, bool onData);

/// The differences between the cursors, and the statistics of their span.
std::vector<LabeledValue> spanValues(const CursorReading& reading, const Unit& unit, UnitSystem units);
/// The fitted curve's terms with their errors, and the residual.
std::vector<LabeledValue> curveValues(const CurveFit& fit, const Unit& unit, UnitSystem units);
/// "A exp(−γ t) + c, with t from 1.2 s"
QString equationOf(const CurveFit& fit);

}  // namespace kinelab::ui
