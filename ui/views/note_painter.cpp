#include "ui/views/note_painter.h"

namespace kinelab::ui {

void NotePainter::panel(const QRectF& box) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(look.theme.surface, 0.85));
    painter.drawRoundedRect(box, 4, 4);
}

bool NotePainter::label(QPointF pixel, const QString& text, const QColor& color, QPointF toward, double reach) {
    const QString shown = elided(text, camera.size.width() - 12);
    const auto box = layout.takeNear(pixel, {widthOf(shown) + 8, row}, toward, reach);
    if (!box) {
        return false;
    }
    const QLineF leader(
        pixel, {std::clamp(pixel.x(), box->left(), box->right()), std::clamp(pixel.y(), box->top(), box->bottom())});
    if (leader.length() > 22) {
        painter.setPen(QPen(withOpacity(color, 0.6), 1, Qt::DotLine));
        painter.drawLine(leader);
        layout.avoid(leader);
    }
    panel(*box);
    painter.setPen(color);
    painter.drawText(*box, Qt::AlignCenter, shown);
    return true;
}

void NotePainter::label(const Vec3& point, const QString& text, const QColor& color) {
    if (const ScreenPoint seen = camera.project(point);
        seen.nearness < camera.nearLimit() && QRectF({}, camera.size).contains(seen.at)) {
        label(seen.at, text, color);
    }
}

}  // namespace kinelab::ui
