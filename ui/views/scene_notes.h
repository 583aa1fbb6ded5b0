#pragma once

#include "ui/views/marks.h"

class QPainter;

namespace kinelab::ui {

/// Paints what lies over a scene: labels, the ghosts' tags, the scale bar, the arrows' key and the energy bars.
void paintSceneNotes(QPainter& painter, const Moment& moment, const Camera& camera, const Look& look);

}  // namespace kinelab::ui
