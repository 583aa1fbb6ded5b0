#include "ui/views/scene_painter.h"

#include <QPainter>
#include <array>

#include "ui/views/renderer_3d.h"
#include "ui/views/scene_notes.h"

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

}  // namespace

Camera cameraFor(const Moment& moment, const Viewpoint& viewpoint, const ScenarioView& view, QSizeF size) {
    const auto& projections = moment.scenario().projections;
    return viewpoint.camera(projections[viewpoint.perspective ? 0 : view.projection], moment.framing(), size);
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

void paintScene(QPainter& painter, const Moment& moment, const Camera& camera, const Look& look, Renderer3D& renderer) {
    const QRectF area({}, camera.size);
    painter.save();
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
    paintSceneNotes(painter, moment, camera, look);
    painter.restore();
}

}  // namespace kinelab::ui
