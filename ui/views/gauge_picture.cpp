#include "ui/views/gauge_picture.h"

#include <QCoreApplication>
#include <QPainterPath>
#include <numbers>

#include "core/base/text.h"
#include "ui/style/polyline.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

struct GaugeTexts {
    Q_DECLARE_TR_FUNCTIONS(GaugeTexts)
};

Vec3 measuredSpan(const Vec3& from, const Vec3& to, const Camera& camera) {
    return to - from - (camera.flat() ? (to - from).dot(camera.back) : 0) * camera.back;
}

void paintGrip(NotePainter& notes, QPointF at) {
    notes.painter.setPen(QPen(notes.look.theme.accent, 1.5));
    notes.painter.setBrush(withOpacity(notes.look.theme.surface, 0.7));
    notes.painter.drawEllipse(at, 5, 5);
    notes.painter.drawPoint(at);
    notes.layout.avoid(QRectF(at - QPointF(6, 6), QSizeF(12, 12)));
}

QColor glassOf(const Theme& theme) {
    return withOpacity(theme.accent, 0.14);
}

}  // namespace

double rulerLength(const std::array<Vec3, 2>& ends, const Camera& camera) {
    return measuredSpan(ends[0], ends[1], camera).norm();
}

double protractorAngle(const std::array<Vec3, 3>& points, const Camera& camera) {
    const Vec3 first = measuredSpan(points[1], points[0], camera);
    const Vec3 second = measuredSpan(points[1], points[2], camera);
    return std::atan2(first.cross(second).norm(), first.dot(second));
}

StopwatchFace::StopwatchFace(const Stopwatch& watch, QSizeF picture) {
    const QFontMetricsF metrics(drawingFont());
    const double start = std::max(metrics.horizontalAdvance(GaugeTexts::tr("Start")),
                                  metrics.horizontalAdvance(GaugeTexts::tr("Stop"))) +
                         22;
    const double reset = metrics.horizontalAdvance(GaugeTexts::tr("Reset")) + 22;
    const QSizeF size(start + reset + 18, 62);
    box = {QPointF(std::max(2.0, std::min(watch.place.x() * picture.width() - size.width() / 2,
                                          picture.width() - size.width() - 2)),
                   std::max(2.0, std::min(watch.place.y() * picture.height() - size.height() / 2,
                                          picture.height() - size.height() - 2))),
           size};
    startButton = {box.left() + 6, box.bottom() - 28, start, 22};
    resetButton = {startButton.right() + 6, startButton.top(), reset, 22};
}

void paintRuler(NotePainter& notes, const std::array<Vec3, 2>& ends) {
    constexpr double breadth = 16;
    QPainter& painter = notes.painter;
    const Theme& theme = notes.look.theme;
    const QLineF edge(notes.camera.project(ends[0]).at, notes.camera.project(ends[1]).at);
    const double length = rulerLength(ends, notes.camera);
    const QPointF across = edge.length() > 0 ? QPointF(-edge.dy(), edge.dx()) / edge.length() : QPointF(0, 1);
    painter.setPen(QPen(theme.accent, 1));
    painter.setBrush(glassOf(theme));
    painter.drawPolygon(QPolygonF{edge.p1(), edge.p2(), edge.p2() + breadth * across, edge.p1() + breadth * across});
    if (edge.length() > 10 && length > 0) {
        const ShownUnit unit = shownUnit(units::meters, notes.look.units);
        const double step = unit.toSi(roundNumberBelow(unit.fromSi(length * std::max(14 / edge.length(), 1e-3))));
        for (int tick = 1; tick * step < length; ++tick) {
            const QPointF at = notes.camera.project(ends[0] + (ends[1] - ends[0]) * tick * step / length).at;
            painter.drawLine(at, at + (tick % 10 == 0 ? 12 : (tick % 5 == 0 ? 8 : 5)) * across);
        }
    }
    paintGrip(notes, edge.p1());
    paintGrip(notes, edge.p2());
    notes.layout.avoid(edge);
    notes.layout.avoid(edge.translated(breadth * across));
    if (const auto seen = clipSegment(edge.p1(), edge.p2(), QRectF({}, notes.camera.size))) {
        notes.label(edge.pointAt((seen->first + seen->second) / 2),
                    qString(formatQuantity(length, units::meters, notes.look.units, 4)), theme.text, -across);
    }
}

void paintProtractor(NotePainter& notes, const std::array<Vec3, 3>& points) {
    QPainter& painter = notes.painter;
    const Theme& theme = notes.look.theme;
    const QPointF vertex = notes.camera.project(points[1]).at;
    const QLineF first(vertex, notes.camera.project(points[0]).at);
    const QLineF second(vertex, notes.camera.project(points[2]).at);
    const double radius = std::clamp(0.7 * std::min(first.length(), second.length()), 14.0, 70.0);
    const double sweep = std::remainder(first.angleTo(second), 360);
    const auto onArc = [&](double part, double distance) {
        return vertex + QLineF::fromPolar(distance, first.angle() + part * sweep).p2();
    };
    QPainterPath sector(vertex);
    sector.arcTo(QRectF(vertex - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), first.angle(), sweep);
    painter.setPen(QPen(theme.accent, 1));
    painter.setBrush(glassOf(theme));
    painter.drawPath(sector);
    // In perspective the picture's degrees are not those of space.
    for (int degrees = 10; notes.camera.flat() && degrees < std::abs(sweep); degrees += 10) {
        const double part = degrees / std::abs(sweep);
        painter.drawLine(onArc(part, radius), onArc(part, radius - (degrees % 30 == 0 ? 9 : 5)));
    }
    painter.setPen(QPen(theme.accent, 1.5));
    for (const QLineF& arm : {first, second}) {
        painter.drawLine(arm);
        notes.layout.avoid(arm);
    }
    for (const QPointF at : {first.p2(), vertex, second.p2()}) {
        paintGrip(notes, at);
    }
    if (QRectF({}, notes.camera.size).contains(onArc(0.5, radius))) {
        notes.label(onArc(0.5, radius),
                    QString::number(protractorAngle(points, notes.camera) * 180 / std::numbers::pi, 'f', 1) + "°",
                    theme.text, onArc(0.5, 1) - vertex);
    }
}

void paintStopwatch(NotePainter& notes, const Stopwatch& watch, double now) {
    QPainter& painter = notes.painter;
    const Theme& theme = notes.look.theme;
    const StopwatchFace face(watch, notes.camera.size);
    painter.setPen(watch.startedAt ? theme.accent : theme.border);
    painter.setBrush(theme.window);
    painter.drawRoundedRect(face.box, 6, 6);
    for (const auto& [button, text] :
         {std::pair(face.startButton, watch.startedAt ? GaugeTexts::tr("Stop") : GaugeTexts::tr("Start")),
          {face.resetButton, GaugeTexts::tr("Reset")}}) {
        painter.setPen(theme.border);
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(button, 4, 4);
        painter.setPen(theme.text);
        painter.drawText(button, Qt::AlignCenter, text);
    }
    painter.setFont(drawingFont(18, true));
    painter.drawText(face.box.adjusted(0, 4, 0, -30), Qt::AlignCenter,
                     QString::number(watch.reading(now), 'f', 3) + " s");
    painter.setFont(drawingFont());
}

}  // namespace kinelab::ui
