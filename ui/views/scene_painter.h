#pragma once

#include "ui/views/marks.h"

class QPainter;

namespace kinelab::ui {

class Renderer3D;

/// The camera for a moment, from a viewpoint.
Camera cameraFor(const Moment& moment, const Viewpoint& viewpoint, const ScenarioView& view, QSizeF size);

/// Paints marks with QPainter, unlit.
void paintMarks(QPainter& painter, const std::vector<Mark>& marks);

/// Paints a whole view: the scene (through the renderer, if the camera has perspective), and the notes on it.
void paintScene(QPainter& painter, const Moment& moment, const Camera& camera, const Look& look, Renderer3D& renderer);

}  // namespace kinelab::ui
