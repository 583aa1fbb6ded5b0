#include "ui/charts/cursor_painter.h"

#include <QFontMetricsF>
#include <QPainter>
#include <cmath>

#include "ui/charts/chart_adapter.h"

namespace kinelab::ui {

void paintCursors(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme) {
    if (plot.cursors.empty()) {
        return;
    }
    const auto xOf = [&](const PlotCursor& cursor) { return toPixel(plot, area, {cursor.x, plot.y.low}).x(); };
    const QRectF between(QPointF(xOf(plot.cursors.front()), area.top()),
                         QPointF(xOf(plot.cursors.back()), area.bottom()));
    painter.fillRect(between.normalized() & area, withOpacity(theme.text, 0.05));
    painter.setFont(drawingFont(10, true));
    for (int number = 0; const PlotCursor& cursor : plot.cursors) {
        ++number;
        const double x = xOf(cursor);
        if (x < area.left() - 0.5 || x > area.right() + 0.5) {
            continue;
        }
        painter.setPen(QPen(theme.text, 1));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        if (const QPointF ring = toPixel(plot, area, {cursor.x, cursor.y});
            ring.y() >= area.top() && ring.y() <= area.bottom()) {
            painter.setBrush(theme.surface);
            painter.drawEllipse(ring, 3.2, 3.2);
        }
        const QRectF grip(x - 6, area.bottom() - 13, 12, 13);
        painter.setBrush(theme.text);
        painter.drawRoundedRect(grip, 2, 2);
        painter.setPen(theme.surface);
        painter.drawText(grip, Qt::AlignCenter, QString::number(number));
    }
}

void paintNotes(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme) {
    const QFontMetricsF metrics(drawingFont(11));
    painter.setFont(drawingFont(11));
    std::vector<QRectF> taken;
    for (const auto& [at, text] : plot.notes) {
        const QPointF point = toPixel(plot, area, at);
        QRectF room(point + QPointF(2, -16), QSizeF(metrics.horizontalAdvance(text) + 2, 14));
        room.moveRight(std::min(room.right(), area.right() - 1));
        if (area.contains(point) &&
            std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(room); })) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.text);
            painter.drawEllipse(point, 2, 2);
            painter.setPen(theme.text);
            painter.drawText(taken.emplace_back(room), Qt::AlignCenter, text);
        }
    }
}

}  // namespace kinelab::ui
