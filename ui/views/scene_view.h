#pragma once

#include <QWidget>
#include <optional>

#include "ui/lab/lab.h"
#include "ui/views/camera.h"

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
    /// Needs a moment.
    Camera camera() const;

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
    enum class Gesture { none, orbit, pan, grab };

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
    QPointF lastPixel_;
    Vec3 grabbedAt_ = Vec3::Zero();
    QPointF grabOffset_;
    std::optional<Box> framingBeforeGrab_;
};

}  // namespace kinelab::ui
