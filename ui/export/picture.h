#pragma once

#include <QImage>
#include <vector>

#include "ui/charts/run_plots.h"

namespace kinelab::ui {

class Renderer3D;

/// The viewpoints of a mode before the user has moved them.
std::vector<Viewpoint> firstViewpoints(ViewMode mode);

/// Pictures of a run's moments: its views side by side, and perhaps charts on their right.
class PictureMaker {
public:
    struct Layout {
        QSize size;
        std::vector<Viewpoint> viewpoints;
        bool charts = false;
        bool clock = false;  ///< the time, in a corner
        Gauges gauges;
    };

    PictureMaker(ChartSources sources, Look look, Layout layout, Renderer3D& renderer);

    QImage pictureAt(double time);
    const ChartSources& sources() const { return sources_; }
    QSize size() const { return layout_.size; }

private:
    ChartSources sources_;
    Look look_;
    Layout layout_;
    Renderer3D& renderer_;
    MomentSource moments_;
    double scale_;
    QSizeF viewSize_;
    QImage backdrop_;  ///< the charts, which are painted once
    Figure figure_;
    std::vector<QRectF> areas_;
};

}  // namespace kinelab::ui
