#pragma once

#include "core/editing/survey.h"
#include "ui/views/camera.h"

namespace kinelab::ui {

/// Which part of the plane the board shows.
struct BoardView {
    Vec2 center = Vec2::Zero();
    double scale = 1;  ///< pixels a meter

    /// Around all that moves, with room to draw more.
    static BoardView fitting(const editing::Survey& survey, QSizeF size);

    Camera camera(QSizeF size) const { return {.size = size, .target = {center.x(), center.y(), 0}, .scale = scale}; }
    /// The place under this pixel stays there.
    BoardView zoomed(double factor, QPointF about, QSizeF size) const;
    /// As a drag by these pixels would.
    BoardView panned(QPointF pixels) const { return {center + Vec2(-pixels.x(), pixels.y()) / scale, scale}; }

    /// A round length of 10 to 24 pixels.
    double grid(UnitSystem system) const;
    /// How near the pointer must be to take something.
    double reach() const { return 9 / scale; }
};

}  // namespace kinelab::ui
