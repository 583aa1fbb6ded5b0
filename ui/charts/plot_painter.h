#pragma once

#include <QRectF>

#include "ui/charts/plot.h"
#include "ui/style/theme.h"

class QPainter;

namespace kinelab::ui {

/// The room that a plot of this height needs to the left of its area. Stacked plots all take the largest.
double leftMargin(const Plot& plot, double height);

/// The room that its title, legend and x axis take above and below its area, at this width.
double trimHeight(const Plot& plot, double width);

/// The key of the series whose name stands at this point of a plot in this box; empty if there is none.
std::string legendKeyAt(const Plot& plot, const QRectF& box, QPointF point);

/// The names of a plot's markers that lie before this x, again, over whatever has been laid on the plot.
void paintMarkerLabels(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme,
                       double before = INFINITY);

/// Paints a whole plot into the box: title, legend, axes, series and markers. Gives the area inside the axes.
/// With the largest `trimHeight` of a row as `leastTrim`, the areas of that row line up.
QRectF paintPlot(QPainter& painter, const Plot& plot, const QRectF& box, const Theme& theme, double left,
                 double leastTrim = 0);

}  // namespace kinelab::ui
