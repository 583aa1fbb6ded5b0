#include "ui/charts/figure.h"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <numeric>

#include "ui/charts/chart_adapter.h"
#include "ui/charts/plot_painter.h"

namespace kinelab::ui {

std::vector<QRectF> paintFigure(QPainter& painter, const Figure& figure, const QRectF& page, const Theme& theme) {
    painter.fillRect(page, theme.surface);
    QRectF room = page.adjusted(4, 6, -4, -4);
    const auto heading = [&](const QString& text, const QFont& font, const QColor& color) {
        if (!text.isEmpty()) {
            const QRectF line = room.adjusted(14, 4, -14, 0);
            QRectF used;
            painter.setFont(font);
            painter.setPen(color);
            painter.drawText(line, Qt::TextWordWrap, text, &used);
            room.setTop(line.top() + used.height());
        }
    };
    heading(figure.title, drawingFont(16, true), theme.text);
    heading(figure.subtitle, drawingFont(12), theme.muted);
    room.setTop(room.top() + 4);

    const std::size_t rows = (figure.plots.size() + figure.columns - 1) / figure.columns;
    const double width = room.width() / static_cast<double>(figure.columns);
    std::vector<double> trims(rows);
    for (std::size_t i = 0; i < figure.plots.size(); ++i) {
        trims[i / figure.columns] = std::max(trims[i / figure.columns], trimHeight(figure.plots[i], width));
    }
    const double areaHeight =
        std::max(1.0, (room.height() - std::accumulate(trims.begin(), trims.end(), 0.0)) / static_cast<double>(rows));
    double left = 0;
    for (const Plot& plot : figure.plots) {
        left = std::max(left, leftMargin(plot, areaHeight));
    }
    std::vector<QRectF> areas;
    double top = room.top();
    for (std::size_t i = 0; i < figure.plots.size(); ++i) {
        const std::size_t column = i % figure.columns;
        const QRectF box(room.left() + width * static_cast<double>(column), top, width,
                         areaHeight + trims[i / figure.columns]);
        areas.push_back(paintPlot(painter, figure.plots[i], box, theme, left, trims[i / figure.columns]));
        top = column + 1 == figure.columns ? box.bottom() : top;
    }
    return areas;
}

void paintPlayhead(QPainter& painter, const Plot& plot, const QRectF& area, double time, const Theme& theme,
                   bool covered) {
    const double x = toPixel(plot, area, {time, plot.y.low}).x();
    if (x >= area.right()) {
        return;
    }
    QRectF future = area.adjusted(0, 1, 0, 0);
    future.setLeft(std::max(x, area.left() + 1));
    if (covered) {
        painter.fillRect(QRectF(area.right() + 1, area.top() - 4, 13, area.height() + 8),
                         theme.surface);                                        // Pins' tags.
        painter.fillRect(future.adjusted(0, -3, 1, 2).toRect(), theme.window);  // A pen is wider than its curve.
    } else if (plot.cursors.empty() && time > plot.x.low) {  // A curve that is being measured stays clear.
        painter.fillRect(future.toRect(), withOpacity(theme.surface, theme.dark ? 0.4 : 0.5));
    }
    if (x >= area.left()) {
        painter.fillRect(QRectF(x - 0.5, area.top(), 1.5, area.height()), theme.accent);
    }
    paintMarkerLabels(painter, plot, area, theme, covered ? time : INFINITY);
}

void paintDot(QPainter& painter, const Plot& plot, const QRectF& area, QPointF value, const Theme& theme) {
    const QPointF pixel = toPixel(plot, area, value);
    if (std::isfinite(pixel.x() + pixel.y()) && area.contains(pixel)) {
        painter.setPen(QPen(theme.surface, 1.5));
        painter.setBrush(theme.text);
        painter.drawEllipse(pixel, 4.5, 4.5);
    }
}

}  // namespace kinelab::ui
