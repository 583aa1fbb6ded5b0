#include "ui/views/scene_view.h"

#include <Eigen/Geometry>
#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "ui/style/text_size.h"

namespace kinelab::ui {
namespace {

constexpr double grabReach = 18;  ///< pixels

}  // namespace

SceneView::SceneView(Lab& lab, Renderer3D& renderer, bool perspective)
    : lab_(lab), renderer_(renderer), viewpoint_{.perspective = perspective} {
    setObjectName(perspective ? "view3d" : "view2d");
    setAccessibleName(perspective ? tr("3D view") : tr("2D view"));
    setAccessibleDescription(tr("Plus and minus zoom. Shift with an arrow key turns or pans."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(140, 140);
    const auto repaintSoon = qOverload<>(&QWidget::update);
    connect(&lab.playback, &Playback::momentChanged, this, repaintSoon);
    connect(&lab.playback, &Playback::playingChanged, this, repaintSoon);
    connect(&lab.options, &ViewOptions::changed, this, repaintSoon);
    connect(&lab.options, &ViewOptions::gaugesChanged, this, repaintSoon);
    connect(&lab.session, &Session::workspaceChanged, this, &SceneView::fit);
}

void SceneView::fit() {
    viewpoint_ = {.perspective = viewpoint_.perspective};
    if (std::exchange(gesture_, Gesture::none) == Gesture::grab) {
        lab_.hand.release();
    }
    update();
}

Panes SceneView::panes() const {
    return {*lab_.playback.moment(), viewpoint_, lab_.view(), QSizeF(size()) / textScale()};
}

QPointF SceneView::pixelOf(const QSinglePointEvent& event) {
    const Panes all = panes();
    const QPointF pixel = event.position() / textScale();
    pane_ = gesture_ == Gesture::none ? all.at(pixel) : std::min(pane_, all.count - 1);
    return pixel - all.cornerOf(pane_);
}

std::optional<GaugeHand> SceneView::gaugeAt(QPointF pixel) const {
    Gauges gauges = lab_.options.gauges();
    const auto hand = GaugeHand::at(pixel, gauges, camera());
    gauges.stopwatch.reset();  // Only the first pane has it.
    return pane_ == 0 || GaugeHand::at(pixel, gauges, camera()) ? hand : std::nullopt;
}

void SceneView::moveGauge(QPointF pixel, bool snaps) {
    const Moment& moment = *lab_.playback.moment();
    const Scene& scene = pane_ == 0 ? moment.frame.scene : moment.ghosts[pane_ - 1].frame.scene;
    std::vector<Vec3> magnets = pointsOf(scene);
    for (const Plate& plate : scene.plates) {
        magnets.insert(magnets.end(), {plate.center, plate.center + plate.halfWidth - plate.halfHeight,
                                       plate.center - plate.halfWidth + plate.halfHeight});
    }
    magnets.resize(snaps ? magnets.size() : 0);
    if (!gauge_->isOnButton()) {
        lab_.options.setGauges(gauge_->movedTo(pixel, camera(), magnets));
    }
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = lab_.options.theme();
    const auto moment = lab_.playback.moment();
    if (!moment) {
        painter.fillRect(rect(), theme.surface);
        return;
    }
    Overlay overlay{.gauges = lab_.options.gauges(), .pinNames = namesOf(lab_.session.document().pins)};
    for (const Handle& handle : lab_.hand.setsStart() ? lab_.hand.handles() : std::vector<Handle>()) {
        overlay.rings.emplace_back(handle.position.data());
    }
    painter.scale(textScale(), textScale());
    paintScene(painter, *moment, panes(), Look::of(lab_), overlay, renderer_);
    Q_EMIT painted();
}

std::optional<Handle> SceneView::handleNear(QPointF pixel) const {
    if (pane_ > 0) {
        return std::nullopt;
    }
    const Camera seen = camera();
    // Anywhere on a plate takes its nearest point, as a hand would.
    double nearest = isOnBody(pixel) ? 8 * grabReach : grabReach;
    std::optional<Handle> found;
    for (const Handle& handle : lab_.hand.handles()) {
        const double distance = QLineF(seen.project(Vec3(handle.position.data())).at, pixel).length();
        if (distance < nearest) {
            nearest = distance;
            found = handle;
        }
    }
    return found;
}

bool SceneView::isOnBody(QPointF pixel) const {
    const Camera seen = camera();
    const Scene& scene = lab_.playback.moment()->frame.scene;
    const auto moves = [](const Style& style) { return style.role != Role::structure && style.layer == Layer::always; };
    const auto isNear = [&](const Vec3& from, const Vec3& to, double radius) {
        const QPointF a = seen.project(from).at;
        const QPointF span = seen.project(to).at - a;
        const double part = std::clamp(
            QPointF::dotProduct(pixel - a, span) / std::max(1e-9, QPointF::dotProduct(span, span)), 0.0, 1.0);
        return QLineF(a + part * span, pixel).length() < radius * seen.scale + 2;
    };
    const auto isUnderPointer = [&](const Prism& prism) {
        QPolygonF outline;
        std::ranges::for_each(prism.face, [&](const Vec3& corner) { outline << seen.project(corner).at; });
        return moves(prism.style) && prism.style.role != Role::ground && outline.containsPoint(pixel, Qt::OddEvenFill);
    };
    return std::ranges::any_of(scene.prisms, isUnderPointer) ||
           std::ranges::any_of(
               scene.plates,
               [&](const Plate& plate) {
                   QPolygonF outline;
                   for (const auto& [u, v] : {std::pair(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
                       outline << seen.project(plate.center + u * plate.halfWidth + v * plate.halfHeight).at;
                   }
                   return moves(plate.style) && plate.style.role != Role::wood &&
                          outline.containsPoint(pixel, Qt::OddEvenFill);
               }) ||
           std::ranges::any_of(
               scene.coils, [&](const Coil& coil) { return !coil.leads && isNear(coil.from, coil.to, coil.radius); }) ||
           std::ranges::any_of(scene.links, [&](const Link& link) {
               return moves(link.style) && link.style.opacity == 1 && isNear(link.from, link.to, link.radius);
           });
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (!lab_.playback.moment() || gesture_ != Gesture::none) {
        return;
    }
    lastPixel_ = pixelOf(*event);
    gauge_ = event->button() == Qt::LeftButton ? gaugeAt(lastPixel_) : std::nullopt;
    if (gauge_) {
        gesture_ = Gesture::gauge;
        lab_.options.setGauges(gauge_->pressed(lab_.playback.moment()->frame.state.time));
        return;
    }
    const bool plain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    gesture_ = plain && viewpoint_.perspective ? Gesture::orbit : Gesture::pan;
    if (!plain) {
        return;
    }
    if (const auto handle = handleNear(lastPixel_)) {
        gesture_ = Gesture::grab;
        grabbedAt_ = Vec3(handle->position.data());
        grabOffset_ = camera().project(grabbedAt_).at - lastPixel_;
        framingBeforeGrab_ = viewpoint_.heldFraming;
        holdFraming();  // Or the scene would slide away under the pointer.
        lab_.hand.take(*handle);
        setCursor(Qt::ClosedHandCursor);
    } else if (pane_ == 0 && isOnBody(lastPixel_) && lab_.hand.handles().empty()) {
        lab_.hand.explainRefusal();
    }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    if (!lab_.playback.moment()) {
        return;
    }
    const QPointF pixel = pixelOf(*event);
    const QPointF moved = pixel - std::exchange(lastPixel_, pixel);
    switch (gesture_) {
        case Gesture::none:
            if (const auto gauge = gaugeAt(pixel)) {
                setCursor(gauge->isOnButton() ? Qt::PointingHandCursor : Qt::SizeAllCursor);
            } else {
                setCursor(handleNear(pixel) ? Qt::OpenHandCursor : Qt::ArrowCursor);
            }
            break;
        case Gesture::gauge:
            moveGauge(pixel, !event->modifiers().testFlag(Qt::ShiftModifier));
            break;
        case Gesture::orbit:
            orbit(moved);
            break;
        case Gesture::pan:
            pan(moved);
            break;
        case Gesture::grab:
            pull(lastPixel_ + grabOffset_);
            break;
    }
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        return;
    }
    if (std::exchange(gesture_, Gesture::none) == Gesture::grab) {
        lab_.hand.release();
        viewpoint_.heldFraming = framingBeforeGrab_;
        update();
    }
    unsetCursor();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (lab_.playback.moment() && (handleNear(pixelOf(*event)) || gaugeAt(pixelOf(*event)))) {
        mousePressEvent(event);
    } else if (gesture_ == Gesture::none) {
        fit();
    }
}

void SceneView::wheelEvent(QWheelEvent* event) {
    if (lab_.playback.moment() && gesture_ != Gesture::grab && gesture_ != Gesture::gauge) {
        zoom(std::pow(1.0015, event->angleDelta().y()), pixelOf(*event));
    }
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF arrow(static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                        static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up));
    const bool zooms = key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus;
    if (!lab_.playback.moment() || (!zooms && (arrow.isNull() || !event->modifiers().testFlag(Qt::ShiftModifier)))) {
        QWidget::keyPressEvent(event);
    } else if (zooms) {
        zoom(key == Qt::Key_Minus ? 0.8 : 1.25, QRectF({}, camera().size).center());
    } else if (viewpoint_.perspective) {
        orbit(20 * arrow);
    } else {
        pan(20 * arrow);
    }
}

void SceneView::holdFraming() {
    viewpoint_.heldFraming = viewpoint_.heldFraming.value_or(lab_.playback.moment()->framing());
}

void SceneView::orbit(QPointF pixels) {
    constexpr double radiansPerPixel = 0.008;
    viewpoint_.yaw -= radiansPerPixel * pixels.x();
    viewpoint_.pitch = std::clamp(viewpoint_.pitch + radiansPerPixel * pixels.y(), -1.5, 1.5);
    update();
}

void SceneView::pan(QPointF pixels) {
    holdFraming();
    const Camera seen = camera();
    viewpoint_.pan += (pixels.y() * seen.up - pixels.x() * seen.right) / seen.scale;
    update();
}

void SceneView::zoom(double factor, QPointF about) {
    holdFraming();
    const Camera before = camera();
    const Vec3 fixed = before.unproject(about, before.target);
    viewpoint_.zoom = std::clamp(viewpoint_.zoom * factor, 1e-3, 1e4);
    viewpoint_.pan += fixed - camera().unproject(about, before.target);
    update();
}

void SceneView::pull(QPointF pixel) {
    const Camera seen = camera();
    Vec3 target = seen.unproject(pixel, grabbedAt_);
    if (const auto& projections = lab_.session.scenario().projections; projections.size() == 1) {
        const Vec3 normal = Vec3(projections[0].right.data()).cross(Vec3(projections[0].up.data()));
        target = seen.unproject(pixel, grabbedAt_, normal).value_or(target - normal * normal.dot(target - grabbedAt_));
    }
    lab_.hand.moveTo({target.x(), target.y(), target.z()});
}

}  // namespace kinelab::ui
