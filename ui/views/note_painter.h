#pragma once

#include <QPainter>

#include "ui/views/marks.h"
#include "ui/views/note_layout.h"

namespace kinelab::ui {

/// What all that is written over one picture shares.
struct NotePainter {
    static constexpr double margin = 12;
    static constexpr double row = 18;
    static constexpr double anywhere = 1e9;

    QPainter& painter;
    const Camera& camera;
    const Look& look;
    NoteLayout layout{camera.size};

    double widthOf(const QString& text) const { return QFontMetricsF(painter.font()).horizontalAdvance(text); }
    QString elided(const QString& text, double width) const {
        return QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, width);
    }

    /// The ground of a note.
    void panel(const QRectF& box) const;
    /// Text beside a pixel, within `reach` of it and with a line to it if it is far. Says whether there was room.
    bool label(QPointF pixel, const QString& text, const QColor& color, QPointF toward = {0, -1},
               double reach = anywhere);
    /// The same above a point of the scene, if that is in the picture.
    void label(const Vec3& point, const QString& text, const QColor& color);
};

}  // namespace kinelab::ui
