#include "ui/views/scene_painter.h"

#include <QCoreApplication>
#include <QPainter>
#include <array>

#include "ui/lab/pins.h"
#include "ui/views/renderer_3d.h"

namespace kinelab::ui {
namespace {

void paintGround(QPainter& painter, const Moment& moment, const Camera& camera, const Theme& theme) {
    const Scene& scene = moment.frame.scene;
    const Vec3 up(moment.scenario().projections.front().up.data());
    if (!scene.groundIsReal || !camera.up.isApprox(up)) {
        return;
    }
    const double level = std::clamp(camera.project(scene.ground * up).at.y(), -2.0, camera.size.height() + 2);
    painter.fillRect(QRectF(0, level, camera.size.width(), camera.size.height() - level),
                     blend(theme.surface, theme.muted, 0.09));
    painter.fillRect(QRectF(0, level, camera.size.width(), 1), blend(theme.surface, theme.muted, 0.55));
}

/// Polygons and circles, since QPainter's wide pens are several times as slow.
void paintSegment(QPainter& painter, const Mark& mark) {
    const QPointF a = mark.points[0].at;
    const QPointF b = mark.points[1].at;
    const auto [ra, rb] = mark.radii;
    const double length = QLineF(a, b).length();
    const bool round = mark.kind == Mark::Kind::rod;
    if (length > 0.01) {
        const QPointF along = (b - a) / length;
        const QPointF across(-along.y(), along.x());
        // A thin rod's caps are too small to see as round; a little overlap closes its joints.
        const QPointF overlap = round && ra <= 2 ? along * ra * 0.5 : QPointF();
        const std::array corners{a - overlap + ra * across, b + overlap + rb * across, b + overlap - rb * across,
                                 a - overlap - ra * across};
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
    if (round && (ra > 2 || length <= 0.01)) {
        painter.drawEllipse(a, ra, ra);
        if (length > 0.01) {
            painter.drawEllipse(b, rb, rb);
        }
    }
}

void paintPane(QPainter& painter, const Moment& moment, const Camera& camera, const Look& look, const Overlay& overlay,
               Renderer3D& renderer) {
    const QRectF area({}, camera.size);
    painter.setClipRect(area, Qt::IntersectClip);
    const std::vector<Mark> marks = marksOf(moment, camera, look);
    const QImage lit =
        camera.flat() ? QImage() : renderer.render(marks, camera, look.theme.surface, painter.deviceTransform().m11());
    if (lit.isNull()) {
        painter.fillRect(area, look.theme.surface);
        paintGround(painter, moment, camera, look.theme);
        paintMarks(painter, marks);
    } else {
        painter.drawImage(area, lit);
    }
    paintSceneNotes(painter, moment, camera, look, overlay);
}

}  // namespace

Panes::Panes(const Moment& moment, const Viewpoint& viewpoint, const ScenarioView& view, QSizeF size)
    : count(view.sideBySide ? 1 + moment.ghosts.size() : 1) {
    const Projection& projection = moment.scenario().projections[viewpoint.perspective ? 0 : view.projection];
    const auto cameraWith = [&](std::size_t across) {
        const std::size_t rows = (count + across - 1) / across;
        return viewpoint.camera(projection, moment.framing(), {size.width() / across, size.height() / rows});
    };
    // One row, in which heights can be compared, unless another grid shows the machine much larger. The framing at
    // the start decides, so that the grid holds still while the run plays.
    const auto scaleWith = [&](std::size_t across) {
        const std::size_t rows = (count + across - 1) / across;
        return Viewpoint().camera(projection, moment.startFraming, {size.width() / across, size.height() / rows}).scale;
    };
    columns = count;
    for (std::size_t across = count - 1; across > 0; --across) {
        columns = scaleWith(across) > 1.3 * scaleWith(columns) ? across : columns;
    }
    camera = cameraWith(columns);
}

QPointF Panes::cornerOf(std::size_t pane) const {
    const std::size_t row = pane / columns;
    return {camera.size.width() * (pane % columns), camera.size.height() * row};
}

std::size_t Panes::at(QPointF pixel) const {
    const auto place = [](double at, double size) { return static_cast<std::size_t>(std::max(0.0, at / size)); };
    return std::min(count - 1, place(pixel.y(), camera.size.height()) * columns +
                                   std::min(columns - 1, place(pixel.x(), camera.size.width())));
}

void paintMarks(QPainter& painter, const std::vector<Mark>& marks) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Mark& mark : marks) {
        painter.setBrush(mark.colors[0]);
        if (mark.kind == Mark::Kind::face) {
            const std::array corners{mark.points[0].at, mark.points[1].at, mark.points[2].at, mark.points[3].at};
            painter.setPen(QPen(blend(mark.colors[0], Qt::black, 0.18), 1));
            mark.outline.isEmpty() ? painter.drawConvexPolygon(corners.data(), corners.size())
                                   : painter.drawConvexPolygon(mark.outline);
            painter.setPen(Qt::NoPen);
        } else if (mark.radii[0] <= 0.6 && mark.points[0].at != mark.points[1].at) {
            painter.setPen(QPen(mark.colors[0], 1, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(mark.points[0].at, mark.points[1].at);
            painter.setPen(Qt::NoPen);
        } else {
            paintSegment(painter, mark);
        }
    }
    painter.restore();
}

void paintScene(QPainter& painter, const Moment& moment, const Panes& panes, const Look& look, const Overlay& overlay,
                Renderer3D& renderer) {
    if (panes.count == 1) {
        painter.save();
        paintPane(painter, moment, panes.camera, look, overlay, renderer);
        painter.restore();
        return;
    }
    const QSizeF size = panes.camera.size;
    const QPointF last = panes.cornerOf(panes.count - 1);
    painter.fillRect(QRectF(0, 0, size.width() * panes.columns, last.y() + size.height()), look.theme.surface);
    for (std::size_t i = 0; i < panes.count; ++i) {
        const Ghost* ghost = i == 0 ? nullptr : &moment.ghosts[i - 1];
        Moment alone{.frame = ghost != nullptr ? ghost->frame : moment.frame};
        alone.frame.scene.framing = moment.framing();
        Overlay own = overlay;
        own.clock = overlay.clock && i == 0;
        own.caption = QCoreApplication::translate("Panes", "This run");
        if (ghost != nullptr) {
            const std::string name = ghost->pin < overlay.pinNames.size() ? overlay.pinNames[ghost->pin] : "";
            own.caption = pinLabel(ghost->pin, {ghost->frame.recording->experiment, name},
                                   moment.frame.recording->experiment, look.units);
            own.rings.clear();
            own.gauges.stopwatch.reset();
        }
        painter.save();
        painter.translate(panes.cornerOf(i));
        paintPane(painter, alone, panes.camera, look, own, renderer);
        painter.fillRect(QRectF(0, 0, i % panes.columns > 0 ? 1 : 0, size.height()), look.theme.border);
        painter.fillRect(QRectF(0, 0, size.width(), i >= panes.columns ? 1 : 0), look.theme.border);
        painter.restore();
    }
}

}  // namespace kinelab::ui
