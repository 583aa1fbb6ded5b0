#include "ui/views/scene_notes.h"

#include <QCoreApplication>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/views/gauge_picture.h"
#include "ui/views/scene_keys.h"

namespace kinelab::ui {
namespace {

/// Rings that lie close shrink, so that they stay apart.
void paintRings(NotePainter& notes, const std::vector<Vec3>& rings) {
    notes.painter.setPen(QPen(notes.look.theme.color(Role::input), 2));
    notes.painter.setBrush(withOpacity(notes.look.theme.surface, 0.5));
    for (const Vec3& ring : rings) {
        const QPointF at = notes.camera.project(ring).at;
        double radius = 7;
        for (const Vec3& other : rings) {
            const double distance = QLineF(at, notes.camera.project(other).at).length();
            radius = distance > 0.5 ? std::clamp(distance / 2 - 1.5, 2.5, radius) : radius;
        }
        notes.painter.drawEllipse(at, radius, radius);
        notes.layout.avoid(QRectF(at - QPointF(radius + 1, radius + 1), QSizeF(2 * radius + 2, 2 * radius + 2)));
    }
}

/// The caption at the left, and the clock at the right. Gives the height under the caption.
double paintHeading(NotePainter& notes, const Overlay& overlay, double time) {
    double right = notes.camera.size.width() - 6;
    const auto write = [&](const QRectF& box, const QString& text, const QColor& color) {
        notes.layout.avoid(box);
        notes.panel(box);
        notes.painter.setPen(color);
        notes.painter.drawText(box, Qt::AlignCenter, text);
    };
    if (overlay.clock) {
        notes.painter.setFont(drawingFont(14));
        const QString text = QString::number(time, 'f', 3) + " s";
        right -= notes.widthOf(text) + 12;
        write({right, 6, notes.widthOf(text) + 12, 22}, text, notes.look.theme.muted);
    }
    if (!overlay.caption.isEmpty()) {
        notes.painter.setFont(drawingFont(12, true));
        const QString text = notes.elided(overlay.caption, right - 20);
        write({6, 6, notes.widthOf(text) + 12, 22}, text, notes.look.theme.text);
    }
    notes.painter.setFont(drawingFont());
    return overlay.caption.isEmpty() && right > 230 ? NotePainter::margin : 33;
}

/// Labels keep off the large moving bodies, which they would hide.
void avoidBodies(NotePainter& notes, const Scene& scene) {
    for (const Plate& plate : scene.plates) {
        if (plate.style.role != Role::primary) {
            continue;
        }
        const auto corner = [&](int across, int up) {
            return notes.camera.project(plate.center + across * plate.halfWidth + up * plate.halfHeight).at;
        };
        notes.layout.avoid(QLineF(corner(-1, -1), corner(1, 1)));
        notes.layout.avoid(QLineF(corner(-1, 1), corner(1, -1)));
    }
    for (const Sphere& sphere : scene.spheres) {
        if (const QPointF across(sphere.radius * notes.camera.scale, 0);
            across.x() > 6 && sphere.style.layer == Layer::always) {
            const QPointF at = notes.camera.project(sphere.center).at;
            notes.layout.avoid(QLineF(at - across, at + across));
            notes.layout.avoid(QLineF(at - across.transposed(), at + across.transposed()));
        }
    }
}

/// Each name stands once at least, at its longest arrow, and again wherever there is room close by.
void nameArrows(NotePainter& notes, std::vector<std::pair<QLineF, const Arrow*>> arrows) {
    constexpr int mostRepeats = 3;
    std::ranges::stable_sort(arrows, std::greater(), [](const auto& arrow) { return arrow.first.length(); });
    std::map<QString, int> written;
    for (const auto& [line, arrow] : arrows) {
        const QString name = translated(arrow->name);
        if (int& count = written[name]; !name.isEmpty() && count < mostRepeats) {
            count += notes.label(line.p2(), name, notes.look.theme.color(arrow->style.role), line.p2() - line.p1(),
                                 count == 0 ? NotePainter::anywhere : 5)
                         ? 1
                         : 0;
        }
    }
}

/// Where a ghost is furthest from the run, which is where its tag tells most.
std::optional<Vec3> mostApart(const Scene& ghost, const std::vector<Vec3>& run) {
    const std::vector<Vec3> points = pointsOf(ghost);
    if (points.empty() || run.empty()) {
        return std::nullopt;
    }
    // The end of a trail is the point that the scenario follows.
    const std::vector<Vec3> trail = pointsOf(ghost, Layer::trails);
    if (!trail.empty()) {
        return trail.back();
    }
    std::size_t furthest = 0;
    const auto gap = [&](std::size_t i) { return (points[i] - run[i * run.size() / points.size()]).squaredNorm(); };
    for (std::size_t i = 0; i < points.size(); ++i) {
        furthest = gap(i) > gap(furthest) ? i : furthest;
    }
    return points[furthest];
}

}  // namespace

void paintSceneNotes(QPainter& painter, const Moment& moment, const Camera& camera, const Look& look,
                     const Overlay& overlay) {
    const Scene& scene = moment.frame.scene;
    const Gauges& gauges = overlay.gauges;
    painter.setRenderHint(QPainter::Antialiasing);
    NotePainter notes{painter, camera, look};

    // First what has a place of its own, and then what can make way.
    const double top = paintHeading(notes, overlay, moment.frame.state.time);
    paintKeys(notes, moment.frame);
    if (look.view.energyBars) {
        paintEnergyBars(notes, moment.frame, top);
    }
    paintRings(notes, overlay.rings);
    avoidBodies(notes, scene);
    if (gauges.stopwatch) {
        notes.layout.avoid(StopwatchFace(*gauges.stopwatch, camera.size).box);
    }
    std::vector<std::pair<QLineF, const Arrow*>> arrows;
    for (const Arrow& arrow : scene.arrows) {
        if (const auto shown = look.view.shows(arrow.style.layer) ? shownArrow(arrow, camera) : std::nullopt) {
            notes.layout.avoid(arrows.emplace_back(shown->line, &arrow).first);
        }
    }

    if (gauges.ruler) {
        paintRuler(notes, *gauges.ruler);
    }
    if (gauges.protractor) {
        paintProtractor(notes, *gauges.protractor);
    }
    for (const Label& label : scene.labels) {
        if (look.view.shows(label.style.layer)) {
            const Message amount = label.quantity ? Message(*label.quantity) : Message();
            notes.label(label.position, (translated(label.text) + " " + translated(amount, look.units)).trimmed(),
                        look.theme.color(label.style.role));
        }
    }
    nameArrows(notes, std::move(arrows));
    for (const Ghost& ghost : moment.ghosts) {
        if (const auto position = ghost.twin ? std::nullopt : mostApart(ghost.frame.scene, pointsOf(scene))) {
            notes.label(*position, pinTag(ghost.pin), look.theme.muted);
        }
    }
    if (gauges.stopwatch) {
        paintStopwatch(notes, *gauges.stopwatch, moment.frame.state.time);
    }
}

}  // namespace kinelab::ui
