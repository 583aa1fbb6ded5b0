#pragma once

#include "ui/views/scene_notes.h"

class QPainter;

namespace kinelab::ui {

class Renderer3D;

/// A view has one pane; or side by side, one for the run and then one for each ghost. All have the same camera, and so
/// the same scale.
struct Panes {
    Panes(const Moment& moment, const Viewpoint& viewpoint, const ScenarioView& view, QSizeF size);

    QPointF cornerOf(std::size_t pane) const;
    /// The pane under a pixel of the view, or the nearest.
    std::size_t at(QPointF pixel) const;

    Camera camera;
    std::size_t count = 1;
    std::size_t columns = 1;
};

/// Paints marks with QPainter, unlit.
void paintMarks(QPainter& painter, const std::vector<Mark>& marks);

/// Paints a whole view: each pane's scene (through the renderer, if the camera has perspective), and the notes on it.
void paintScene(QPainter& painter, const Moment& moment, const Panes& panes, const Look& look, const Overlay& overlay,
                Renderer3D& renderer);

}  // namespace kinelab::ui
