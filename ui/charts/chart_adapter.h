#pragma once

#include <QRectF>

#include "ui/charts/plot.h"

class QPainter;

namespace kinelab::ui {

/// Where a value of a plot lies on the picture.
QPointF toPixel(const Plot& plot, const QRectF& area, QPointF value);
QPointF fromPixel(const Plot& plot, const QRectF& area, QPointF pixel);

/// Whether it paints pixels at a screen's scale, where speed counts for more than it does in print.
bool isPlainRaster(const QPainter& painter);

/// The one adapter to Qt Charts: paints a plot's series into its area, as vectors where the device has them.
void paintSeries(QPainter& painter, const Plot& plot, const QRectF& area);

}  // namespace kinelab::ui
