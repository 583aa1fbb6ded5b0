#pragma once

#include <QRectF>
#include <QString>

#include "core/editing/adding.h"
#include "ui/views/marks.h"

class QPainter;

namespace kinelab::ui {

/// All that the drawing board shows at one time.
struct BoardPicture {
    const editing::Survey& survey;
    const editing::Selection& selection;
    Camera camera;
    Look look;
    double grid = 1;
    std::shared_ptr<const Moment> moment;
    std::vector<std::vector<Position>> trails;
    std::optional<editing::Thing> hovered;

    std::optional<editing::Tool> tool;
    std::vector<Vec2> sketched;  ///< what the tool would draw
    std::optional<editing::Snap> snap;
    QString hint;  ///< beside the snap
    QRectF band;

    std::optional<editing::Thing> blamed;
    QString fault;
    QString advice;

    void paint(QPainter& painter) const;
};

}  // namespace kinelab::ui
