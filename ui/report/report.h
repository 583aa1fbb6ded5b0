#pragma once

#include <QImage>

#include "ui/charts/run_plots.h"

class QPagedPaintDevice;

namespace kinelab::ui {

/// All that goes into a report. Its colors should be those of lightTheme().
struct Report {
    ReportText text;
    std::vector<Measurement> data;
    ChartSources sources;  ///< of a run that has ended
    Look look;
    Extent span;
    QImage picture;
    std::optional<AccuracyReport> accuracy;

    /// The size at which to make the picture.
    static constexpr QSize pictureSize{1800, 760};

    /// A4, or Letter where that is the custom.
    static void setUpPages(QPagedPaintDevice& device);

    void paint(QPagedPaintDevice& device) const;
    QByteArray pdf() const;
};

}  // namespace kinelab::ui
