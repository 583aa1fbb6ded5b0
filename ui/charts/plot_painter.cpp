#include "ui/charts/plot_painter.h"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/charts/chart_adapter.h"
#include "ui/charts/cursor_painter.h"
#include "ui/charts/map_painter.h"

namespace kinelab::ui {
namespace {

constexpr double textRow = 17;
constexpr double sideMargin = 14;
constexpr double topMargin = 5;
constexpr double swatch = 16;
constexpr double pixelsPerYTick = 38;
constexpr double pixelsPerXTick = 70;

QFont smallFont() {
    return drawingFont(11);
}

QFont titleFont() {
    return drawingFont(12, true);
}

struct LegendEntry {
    const Series* series;  ///< null for flags
    QString text;
    QPointF at;  ///< from the header's top left
    Flags::Symbol symbol{};
};

/// The legend follows the title on its row if it all fits there, and otherwise wraps below it.
std::vector<LegendEntry> layOutLegend(const Plot& plot, double width) {
    const QFontMetricsF metrics(smallFont());
    const auto widthOf = [&](const LegendEntry& entry) { return swatch + 4 + metrics.horizontalAdvance(entry.text); };
    constexpr double gap = 10;
    std::vector<LegendEntry> entries;
    double total = -gap;
    const auto add = [&](const QString& name, const Series* series, Flags::Symbol symbol) {
        if (!name.isEmpty()) {
            entries.push_back({series, metrics.elidedText(name, Qt::ElideRight, width - swatch - 4), {}, symbol});
            total += widthOf(entries.back()) + gap;
        }
    };
    for (const Series& series : plot.series) {
        add(series.name, &series, {});
    }
    for (const Flags& flags : plot.flags) {
        add(flags.name, nullptr, flags.symbol);
    }
    const bool beside = QFontMetricsF(titleFont()).horizontalAdvance(plot.title) + 2 * gap + total <= width;
    QPointF next = beside ? QPointF(width - total, 0) : QPointF(0, plot.title.isEmpty() ? 0 : textRow);
    for (LegendEntry& entry : entries) {
        if (next.x() > 0 && next.x() + widthOf(entry) > width + 0.5) {
            next = {0, next.y() + textRow - 2};
        }
        entry.at = next;
        next.rx() += widthOf(entry) + gap;
    }
    return entries;
}

double headerHeight(const std::vector<LegendEntry>& legend) {
    return topMargin + (legend.empty() ? 0 : legend.back().at.y()) + textRow + 4;
}

double footerHeight(const Plot& plot) {
    return plot.x.labeled ? textRow + 5 + (plot.x.title.isEmpty() ? 0 : textRow - 2) : 7;
}

void paintHeader(QPainter& painter, const Plot& plot, const std::vector<LegendEntry>& legend, const QRectF& row,
                 const Theme& theme) {
    painter.setFont(titleFont());
    painter.setPen(theme.text);
    painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetricsF(titleFont()).elidedText(plot.title, Qt::ElideRight, row.width()));
    painter.setFont(smallFont());
    for (const auto& [series, text, at, symbol] : legend) {
        const QPointF start = row.topLeft() + at + QPointF(0, textRow / 2);
        const bool hidden = series != nullptr && series->hidden;
        QFont font = smallFont();
        font.setStrikeOut(hidden);
        painter.setFont(font);
        painter.setOpacity(hidden ? 0.4 : 1);
        if (series == nullptr) {
            paintSymbol(painter, symbol, start + QPointF(swatch - 5, 0), 4, theme);
        } else if (series->shape != Series::Shape::dots) {
            painter.setPen(
                QPen(series->color, series->dashes == Qt::SolidLine ? 2.5 : 1.4, series->dashes, Qt::FlatCap));
            painter.drawLine(start, start + QPointF(swatch, 0));
        }
        if (series != nullptr && series->shape != Series::Shape::line) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(series->color);
            painter.drawEllipse(start + QPointF(swatch / 2, 0), 3, 3);
        }
        painter.setPen(theme.text);
        painter.drawText(start + QPointF(swatch + 4, 4), text);
    }
    painter.setFont(smallFont());
    painter.setOpacity(1);
}

void paintAxes(QPainter& painter, const Plot& plot, const QRectF& box, const QRectF& area, const Theme& theme) {
    const QFontMetricsF metrics(smallFont());
    const auto crisp = [](double position) { return std::floor(position) + 0.5; };
    const auto ticksOf = [](Axis axis, double wider, double count) {
        if (wider != 1) {
            std::tie(axis.low, axis.high) = std::pair(std::lerp(axis.low, axis.high, 0.5 - wider / 2),
                                                      std::lerp(axis.low, axis.high, 0.5 + wider / 2));
        }
        return axis.ticks(count);
    };
    for (const Tick& tick : ticksOf(plot.y, plot.widening(area.size()).y(), area.height() / pixelsPerYTick)) {
        const double y = crisp(toPixel(plot, area, {plot.x.low, tick.value}).y());
        painter.setPen(tick.value == 0 ? theme.border : theme.grid);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(theme.muted);
        painter.drawText(QPointF(area.left() - 6 - metrics.horizontalAdvance(tick.label), y + 4), tick.label);
    }
    QRectF lastLabel;
    for (const Tick& tick : ticksOf(plot.x, plot.widening(area.size()).x(), area.width() / pixelsPerXTick)) {
        const double x = crisp(toPixel(plot, area, {tick.value, plot.y.low}).x());
        painter.setPen(theme.grid);
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        const double width = metrics.horizontalAdvance(tick.label);
        const QRectF label(std::min(x - width / 2, box.right() - width - 1), 0, width + 3, 1);
        if (plot.x.labeled && !label.intersects(lastLabel)) {
            painter.setPen(theme.muted);
            painter.drawText(QPointF(label.left(), area.bottom() + 15), tick.label);
            lastLabel = label;
        }
    }
    painter.setPen(theme.border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area.adjusted(0.5, 0.5, 0.5, 0.5));
    painter.setPen(theme.muted);
    if (plot.x.labeled) {
        painter.drawText(QRectF(area.left(), area.bottom() + textRow, area.width(), textRow), Qt::AlignCenter,
                         plot.x.title);
    }
    if (!plot.y.title.isEmpty()) {
        painter.save();
        painter.translate(box.left() + sideMargin + 6, area.center().y());
        painter.rotate(-90);
        const QString title = metrics.elidedText(plot.y.title, Qt::ElideMiddle, area.height() + textRow);
        painter.drawText(QPointF(-metrics.horizontalAdvance(title) / 2, 0), title);
        painter.restore();
    }
}

void paintShade(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme) {
    QRectF shade = area;
    shade.setLeft(std::max(area.left(), toPixel(plot, area, {*plot.shadedFrom, plot.y.low}).x()));
    if (shade.width() <= 0) {
        return;
    }
    painter.fillRect(shade, withOpacity(theme.warning, 0.13));
    if (QFontMetricsF(smallFont()).horizontalAdvance(plot.shadeLabel) + 8 < shade.width()) {
        painter.setPen(theme.warning);
        painter.drawText(shade.bottomLeft() + QPointF(4, -4), plot.shadeLabel);
    }
}

void paintMarkers(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme) {
    painter.setPen(QPen(withOpacity(theme.muted, 0.8), 1, Qt::DotLine));
    for (const PlotMarker& marker : plot.markers) {
        if (marker.x >= plot.x.low && marker.x <= plot.x.high) {
            const double x = toPixel(plot, area, {marker.x, plot.y.low}).x();
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        }
    }
    paintMarkerLabels(painter, plot, area, theme);
}

/// Where curves end on the same spot, only the first gets its tag.
void paintTags(QPainter& painter, const Plot& plot, const QRectF& area) {
    std::vector<QPointF> taken;
    for (const Series& series : plot.series) {
        const auto last = std::find_if(series.points.rbegin(), series.points.rend(), [&](QPointF point) {
            return std::isfinite(point.y()) && area.adjusted(0, 0, 1, 0).contains(toPixel(plot, area, point));
        });
        if (series.tag.isEmpty() || last == series.points.rend()) {
            continue;
        }
        const QPointF at = toPixel(plot, area, *last) + QPointF(3, 4);
        if (std::ranges::none_of(taken, [&](QPointF other) {
                return std::abs(other.x() - at.x()) < 10 && std::abs(other.y() - at.y()) < 11;
            })) {
            painter.setPen(withOpacity(series.color, 1));
            painter.drawText(taken.emplace_back(at), series.tag);
        }
    }
}

}  // namespace

void paintMarkerLabels(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme, double before) {
    const QFontMetricsF metrics(smallFont());
    painter.setFont(smallFont());
    painter.setPen(blend(theme.muted, theme.text, 0.5));
    std::vector<QRectF> taken;
    for (const PlotMarker& marker : plot.markers) {
        if (marker.label.isEmpty() || marker.x < plot.x.low || marker.x > std::min(plot.x.high, before)) {
            continue;
        }
        const double x = toPixel(plot, area, {marker.x, plot.y.low}).x();
        const QString label = metrics.elidedText(marker.label, Qt::ElideRight, area.width() - 8);
        QRectF room(x + 3, area.top() + 2, metrics.horizontalAdvance(label) + 2, 13);
        if (room.right() > area.right()) {
            room.moveLeft(std::max(area.left() + 2, x - 2 - room.width()));
        }
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(room); })) {
            room.translate(0, 13);
        }
        if (room.bottom() < area.top() + std::min(42.0, 0.55 * area.height())) {
            painter.fillRect(taken.emplace_back(room).adjusted(-1, 0, 0, 0), theme.surface);
            painter.drawText(room.bottomLeft() + QPointF(0, -3), label);
        }
    }
}

double leftMargin(const Plot& plot, double height) {
    const QFontMetricsF metrics(smallFont());
    double widest = 26;  // So that the area holds still while a slider changes the numbers a little.
    for (const Tick& tick : plot.y.ticks(height / pixelsPerYTick)) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    return std::ceil(widest) + sideMargin + 2 + (plot.y.title.isEmpty() ? 0 : textRow);
}

double trimHeight(const Plot& plot, double width) {
    return headerHeight(layOutLegend(plot, width - 2 * sideMargin)) + footerHeight(plot);
}

std::string legendKeyAt(const Plot& plot, const QRectF& box, QPointF point) {
    for (const LegendEntry& entry : layOutLegend(plot, box.width() - 2 * sideMargin)) {
        const QRectF room(box.topLeft() + QPointF(sideMargin, topMargin) + entry.at,
                          QSizeF(swatch + 4 + QFontMetricsF(smallFont()).horizontalAdvance(entry.text), textRow - 2));
        if (entry.series != nullptr && room.contains(point)) {
            return entry.series->key;
        }
    }
    return {};
}

QRectF paintPlot(QPainter& painter, const Plot& plot, const QRectF& box, const Theme& theme, double left,
                 double leastTrim) {
    const QRectF header(box.left() + sideMargin, box.top() + topMargin, box.width() - 2 * sideMargin, textRow);
    const auto legend = layOutLegend(plot, header.width());
    const double right = sideMargin + (plot.map ? colorBarWidth(*plot.map) : 0);
    const double top = std::max(headerHeight(legend), leastTrim - footerHeight(plot));
    QRectF area = box.adjusted(left, top, -right, -footerHeight(plot)).toRect();
    area.setSize(area.size().expandedTo({1, 1}));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeader(painter, plot, legend, header, theme);
    paintAxes(painter, plot, box, area, theme);
    if (plot.shadedFrom) {
        paintShade(painter, plot, area, theme);
    }
    if (plot.map) {
        paintMap(painter, plot, area, theme);
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [color, outline] : plot.fills) {
        QPolygonF polygon;
        std::ranges::for_each(outline, [&](QPointF point) { polygon << toPixel(plot, area, point); });
        painter.setBrush(color);
        painter.drawPolygon(polygon);
    }
    painter.setPen(theme.text);
    for (const auto& [at, text] : plot.captions) {
        const QPointF start = toPixel(plot, area, at);
        painter.drawText(start + QPointF(0, 4),
                         QFontMetricsF(smallFont()).elidedText(text, Qt::ElideMiddle, area.right() - start.x()));
    }
    paintSeries(painter, plot, area);
    paintFlags(painter, plot, area, theme);
    paintMarkers(painter, plot, area, theme);
    paintTags(painter, plot, area);
    paintNotes(painter, plot, area, theme);
    paintCursors(painter, plot, area, theme);
    painter.restore();
    return area;
}

}  // namespace kinelab::ui
