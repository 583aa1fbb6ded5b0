#pragma once

#include <optional>
#include <vector>

#include "ui/charts/figure.h"
#include "ui/lab/chart_spec.h"
#include "ui/lab/instruments.h"
#include "ui/views/marks.h"

namespace kinelab::ui {

struct Lab;

/// A run, and all that is drawn with it.
struct ChartSources {
    RecordingPtr run;
    std::vector<RecordingPtr> pins;  ///< null ones are passed over
    std::optional<double> trustedUntil;
    TracesPtr traces;
    std::vector<std::string> pinNames;
    std::optional<Cursors> cursors;
    ReadingsPtr readings;

    static ChartSources of(const Lab& lab);
    /// Computes it all on this thread, for these charts. Throws InputError or Interrupted.
    static ChartSources of(const Document& document, const std::vector<std::string>& charts,
                           const std::stop_token& stop);

    /// The times that the charts span until the user zooms.
    Extent openingSpan() const;
    Extent wholeSpan() const;

    bool operator==(const ChartSources&) const = default;
};

/// Where a frame lies on a plot of one channel against another.
QPointF dotOf(const Frame& frame, const ChartSpec& spec, UnitSystem units);

/// The plots of the look's charts over a span of time, in detail enough for this many pixels of width.
/// The time axis is labeled on the last that has one.
std::vector<Plot> runPlots(const ChartSources& sources, const Look& look, const Extent& span, double pixels);

/// The same in detail enough for print, with a heading that says what was run.
Figure runFigure(const ChartSources& sources, const Look& look, const Extent& span);

}  // namespace kinelab::ui
