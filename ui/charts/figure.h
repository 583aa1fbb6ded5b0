#pragma once

#include <QRectF>
#include <QString>
#include <vector>

#include "ui/charts/plot.h"
#include "ui/style/theme.h"

class QPainter;

namespace kinelab::ui {

/// Plots on one page.
struct Figure {
    QString title;
    QString subtitle;
    std::vector<Plot> plots;  ///< row by row
    std::size_t columns = 1;
};

/// Paints the figure, with plot areas of equal height that line up. Gives those areas.
std::vector<QRectF> paintFigure(QPainter& painter, const Figure& figure, const QRectF& page, const Theme& theme);

/// Draws the playhead on a time plot. Once it has moved, it fades what is still to come; `covered` hides that outright.
void paintPlayhead(QPainter& painter, const Plot& plot, const QRectF& area, double time, const Theme& theme,
                   bool covered = false);

/// Marks the playhead on a plot of one channel against another.
void paintDot(QPainter& painter, const Plot& plot, const QRectF& area, QPointF value, const Theme& theme);

}  // namespace kinelab::ui
