#pragma once

#include <QWidget>
#include <optional>

#include "ui/lab/lab.h"
#include "ui/views/gauge_hand.h"
#include "ui/views/scene_painter.h"

class QSinglePointEvent;

namespace kinelab::ui {

class Renderer3D;

/// The 2D or the 3D view: shows the moment under the playhead, and turns the pointer into orbit, pan, zoom and grabs.
class SceneView : public QWidget {
    Q_OBJECT
public:
    SceneView(Lab& lab, Renderer3D& renderer, bool perspective);

    const Viewpoint& viewpoint() const { return viewpoint_; }
    /// Back to the first angles, following the scene's framing.
    void fit();
    /// Of the first pane, in the picture's own pixels, which the text size magnifies. Needs a moment.
    Camera camera() const { return panes().camera; }

Q_SIGNALS:
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { none, orbit, pan, grab, gauge };

    Panes panes() const;
    /// Where the pointer is in the pane that it is over, or in which its gesture began.
    QPointF pixelOf(const QSinglePointEvent& event);
    std::optional<GaugeHand> gaugeAt(QPointF pixel) const;
    void moveGauge(QPointF pixel, bool snaps);

    std::optional<Handle> handleNear(QPointF pixel) const;
    bool isOnBody(QPointF pixel) const;
    void holdFraming();
    void orbit(QPointF pixels);
    void pan(QPointF pixels);
    void zoom(double factor, QPointF about);
    void pull(QPointF pixel);

    Lab& lab_;
    Renderer3D& renderer_;
    Viewpoint viewpoint_;
    Gesture gesture_ = Gesture::none;
    std::size_t pane_ = 0;
    std::optional<GaugeHand> gauge_;
    QPointF lastPixel_;
    Vec3 grabbedAt_ = Vec3::Zero();
    QPointF grabOffset_;
    std::optional<Box> framingBeforeGrab_;
};

}  // namespace kinelab::ui
