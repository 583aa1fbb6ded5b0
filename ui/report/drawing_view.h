#pragma once

#include <QRectF>

#include "core/model/drawing.h"

class QPainter;

namespace kinelab::ui {

/// Lengths on a drawing: in mm, or in inches.
Unit drawingLengthUnit();

/// Paints the machine with its dimensions and its parts' numbers, at the largest round scale that fits, for 96 pixels
/// an inch. Gives the machine's length for a length of 1 on paper.
double paintDrawing(QPainter& painter, const Drawing& drawing, const QRectF& area, UnitSystem units);

}  // namespace kinelab::ui
