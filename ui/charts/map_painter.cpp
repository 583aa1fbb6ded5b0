#include "ui/charts/map_painter.h"

#include <QFontMetricsF>
#include <QImage>
#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

#include "ui/charts/chart_adapter.h"

namespace kinelab::ui {
namespace {

constexpr std::size_t mostVectorCells = 12000;
constexpr double barGap = 10;
constexpr double barWidth = 12;
constexpr double barTicks = 6;
constexpr double stippleSpacing = 6;
constexpr QPointF stampCenter(6, 6);

QRgb cellColor(double value, const Axis& scale, const Theme& theme) {
    static const auto shades = [] {
        std::array<QRgb, 256> all{};
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = mapColor(static_cast<double>(i) / 255).rgb();
        }
        return all;
    }();
    if (!std::isfinite(value)) {
        return (std::isnan(value) ? theme.window : theme.border).rgb();
    }
    const double part = scale.part(value);
    return shades[part > 0 ? static_cast<std::size_t>(std::min(part, 1.0) * 255) : 0];
}

/// Each cell reaches a little under the next ones, or viewers that smooth edges would show seams between them.
void paintCells(QPainter& painter, const Plot& plot, const HeatMap& map, const QRectF& area, const Theme& theme) {
    const std::size_t columns = map.xEdges.size() - 1;
    for (std::size_t i = 0; i < map.values.size(); ++i) {
        const std::size_t column = i % columns;
        const std::size_t row = i / columns;
        const QRectF cell(toPixel(plot, area, {map.xEdges[column], map.yEdges[row + 1]}),
                          toPixel(plot, area, {map.xEdges[column + 1], map.yEdges[row]}));
        painter.fillRect(cell.adjusted(0, -1, 1, 0) & area, QColor(cellColor(map.values[i], map.scale, theme)));
    }
}

/// The cell at the middle of each of `count` pixels along an axis.
std::vector<std::size_t> cellsAlong(const Axis& axis, const std::vector<double>& edges, int count) {
    std::vector<std::size_t> cells;
    for (int pixel = 0; pixel < count; ++pixel) {
        const auto above = std::upper_bound(edges.begin() + 1, edges.end() - 1, axis.value((pixel + 0.5) / count));
        cells.push_back(above - edges.begin() - 1);
    }
    return cells;
}

/// In the device's own pixels, so that no viewer blurs the cells.
void paintCellImage(QPainter& painter, const Plot& plot, const HeatMap& map, const QRectF& area, const Theme& theme) {
    const QSize size = painter.deviceTransform().mapRect(area).size().toSize();
    QImage image(size.boundedTo({4096, 4096}).expandedTo({1, 1}), QImage::Format_RGB32);
    const auto columns = cellsAlong(plot.x, map.xEdges, image.width());
    const auto rows = cellsAlong(plot.y, map.yEdges, image.height());
    for (int y = 0; y < image.height(); ++y) {
        const double* values = &map.values[rows[y] * (map.xEdges.size() - 1)];
        std::ranges::transform(columns, reinterpret_cast<QRgb*>(image.scanLine(image.height() - 1 - y)),
                               [&](std::size_t column) { return cellColor(values[column], map.scale, theme); });
    }
    painter.drawImage(area, image);
}

double barLabelWidth(const Axis& scale) {
    const QFontMetricsF metrics(drawingFont(11));
    double widest = 22;  // So that the area holds still while the map fills in.
    for (const Tick& tick : scale.ticks(barTicks)) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    return std::ceil(widest);
}

void paintColorBar(QPainter& painter, const Axis& scale, const QRectF& area, const Theme& theme) {
    constexpr int bands = 128;
    const QRectF bar(area.right() + barGap, area.top(), barWidth, area.height());
    for (int band = 0; band < bands; ++band) {
        painter.fillRect(bar.adjusted(0, 0, 0, -bar.height() * band / bands), mapColor((band + 0.5) / bands));
    }
    const QFontMetricsF metrics(drawingFont(11));
    painter.setFont(drawingFont(11));
    painter.setPen(theme.muted);
    for (const Tick& tick : scale.labeled ? scale.ticks(barTicks) : std::vector<Tick>()) {
        const double y = bar.bottom() - scale.part(tick.value) * bar.height();
        painter.drawLine(QPointF(bar.right(), y), QPointF(bar.right() + 3, y));
        painter.drawText(QPointF(bar.right() + 6, y + 4), tick.label);
    }
    const QString title = metrics.elidedText(scale.title, Qt::ElideMiddle, bar.height() + 16);
    painter.translate(bar.right() + barLabelWidth(scale) + 22, bar.center().y());
    painter.rotate(-90);
    painter.drawText(QPointF(-metrics.horizontalAdvance(title) / 2, 0), title);
}

/// Copying a symbol's picture is much faster than stroking it, and a map may have thousands.
QImage stampOf(Flags::Symbol symbol, double radius, const Theme& theme, const QPainter& target) {
    const double ratio = target.device()->devicePixelRatioF();
    const int side = static_cast<int>(std::ceil(2 * stampCenter.x() * ratio));
    QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
    stamp.setDevicePixelRatio(ratio);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSymbol(painter, symbol, stampCenter, radius, theme);
    painter.end();
    return stamp;
}

}  // namespace

QColor mapColor(double part) {
    static constexpr std::array<QRgb, 10> stops{0x440154, 0x482878, 0x3e4989, 0x31688e, 0x26828e,
                                                0x1f9e89, 0x35b779, 0x6ece58, 0xb5de2b, 0xfde725};
    const double position = std::clamp(part, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return blend(stops[below], stops[below + 1], position - static_cast<double>(below));
}

double colorBarWidth(const HeatMap& map) {
    return barGap + barWidth + barLabelWidth(map.scale) + 20;
}

void paintMap(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme) {
    const HeatMap& map = plot.map.value();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    (map.values.size() <= mostVectorCells ? paintCells : paintCellImage)(painter, plot, map, area, theme);
    paintColorBar(painter, map.scale, area, theme);
    painter.restore();
}

void paintSymbol(QPainter& painter, Flags::Symbol symbol, QPointF center, double radius, const Theme& theme) {
    const QPointF rising(radius, -radius);
    const QPointF falling(radius, radius);
    const double stroke = std::clamp(0.4 * radius, 0.8, 1.5);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(symbol == Flags::Symbol::cross ? theme.error : theme.muted, stroke));
    switch (symbol) {
        case Flags::Symbol::cross:
            painter.drawLine(center - falling, center + falling);
            [[fallthrough]];
        case Flags::Symbol::slash:
            painter.drawLine(center - rising, center + rising);
            break;
        case Flags::Symbol::ring:
            painter.drawEllipse(center, radius, radius);
            break;
        case Flags::Symbol::square:
            painter.drawRect(QRectF(center - 0.85 * falling, center + 0.85 * falling));
            break;
        case Flags::Symbol::diamond:
            painter.drawPolygon(QPolygonF({center + QPointF(0, -1.2 * radius), center + QPointF(radius, 0),
                                           center + QPointF(0, 1.2 * radius), center - QPointF(radius, 0)}));
            break;
        case Flags::Symbol::plus:
            painter.drawLine(center - QPointF(0, radius), center + QPointF(0, radius));
            [[fallthrough]];
        case Flags::Symbol::dash:
            painter.drawLine(center - QPointF(radius, 0), center + QPointF(radius, 0));
            break;
        case Flags::Symbol::triangle:
            // Light with a dark edge, so that it shows on every color of a map.
            painter.setPen(QPen(lightTheme().text, stroke / 2));
            painter.setBrush(Qt::white);
            painter.drawPolygon(QPolygonF({center + QPointF(0, -1.1 * radius), center + QPointF(radius, 0.7 * radius),
                                           center + QPointF(-radius, 0.7 * radius)}));
            break;
    }
}

void paintFlags(QPainter& painter, const Plot& plot, const QRectF& area, const Theme& theme) {
    QSizeF cell = area.size();
    if (plot.map) {
        cell = {area.width() / static_cast<double>(plot.map->xEdges.size() - 1),
                area.height() / static_cast<double>(plot.map->yEdges.size() - 1)};
    }
    const double radius = std::clamp(0.22 * std::min(cell.width(), cell.height()), 1.6, 4.0);
    const auto across = static_cast<std::size_t>(area.width() / stippleSpacing) + 2;
    const auto down = static_cast<std::size_t>(area.height() / stippleSpacing) + 2;
    for (const Flags& flags : plot.flags) {
        const QImage stamp = isPlainRaster(painter) ? stampOf(flags.symbol, radius, theme, painter) : QImage();
        std::vector<bool> taken(across * down);
        for (const QPointF& point : flags.points) {
            const bool valued = std::isfinite(point.y());
            QPointF at = toPixel(plot, area, point);
            at.setY(valued ? at.y() : area.top() + 2 * radius);
            if (!std::isfinite(at.x() + at.y()) || !area.contains(at)) {
                continue;
            }
            const auto column = static_cast<std::size_t>((at.x() - area.left()) / stippleSpacing);
            const auto row = static_cast<std::size_t>((at.y() - area.top()) / stippleSpacing);
            if (taken[row * across + column]) {
                continue;
            }
            taken[row * across + column] = true;
            const QPointF spot = area.topLeft() + stippleSpacing * QPointF(0.5 + static_cast<double>(column),
                                                                           0.5 + static_cast<double>(row));
            at = {cell.width() < stippleSpacing ? spot.x() : at.x(),
                  cell.height() < stippleSpacing ? spot.y() : at.y()};
            if (!valued) {
                painter.fillRect(QRectF(at.x() - radius, area.top() + 1, 2 * radius, area.height() - 1),
                                 withOpacity(theme.muted, 0.1));
            }
            if (stamp.isNull()) {
                paintSymbol(painter, flags.symbol, at, radius, theme);
            } else {
                painter.drawImage((at - stampCenter).toPoint(), stamp);
            }
        }
    }
}

}  // namespace kinelab::ui
