#pragma once

#include <QRectF>

#include "ui/charts/plot.h"
#include "ui/style/theme.h"

class QPainter;

namespace kinelab::ui {

/// What the instruments add to a plot.
void paintCursors(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme);
void paintNotes(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme);

}  // namespace kinelab::ui
