#pragma once

#include "ui/views/note_painter.h"

namespace kinelab::ui {

/// At the bottom left: the scale bar, the arrows' scales, and the layers that have nothing to draw.
void paintKeys(NotePainter& notes, const Frame& frame);

/// At the top left, from this height down: each energy as a bar from zero, to the scale of the whole run.
void paintEnergyBars(NotePainter& notes, const Frame& frame, double top);

}  // namespace kinelab::ui
