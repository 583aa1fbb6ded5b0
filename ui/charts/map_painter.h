#pragma once

#include <QRectF>

#include "ui/charts/plot.h"
#include "ui/style/theme.h"

class QPainter;

namespace kinelab::ui {

/// From 0 to 1: viridis, by van der Walt and Smith, which is perceptually uniform and also reads in gray.
QColor mapColor(double part);

/// The room that the color bar and its labels take to the right of the area.
double colorBarWidth(const HeatMap& map);

/// Paints the plot's map into its area, and the color bar beside it. Cells are vectors, unless there are very many.
void paintMap(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme);

void paintSymbol(QPainter& painter, Flags::Symbol symbol, QPointF center, double radius, const Theme& theme);

/// Where flags are too dense to be told apart, they become a stipple.
void paintFlags(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme);

}  // namespace kinelab::ui
