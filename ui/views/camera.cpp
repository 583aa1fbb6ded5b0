#include "ui/views/camera.h"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>

namespace kinelab::ui {

double Camera::nearLimit() const {
    return flat() ? std::numeric_limits<double>::infinity() : (1 - 1 / greatestMagnification) / convergence;
}

ScreenPoint Camera::project(const Vec3& point) const {
    const Vec3 offset = point - target;
    const double nearer = offset.dot(back);
    const double magnification = 1 / (1 - convergence * std::min(nearer, nearLimit()));
    const QPointF across(offset.dot(right), -offset.dot(up));
    return {QPointF(size.width(), size.height()) / 2 + scale * magnification * across, nearer, magnification};
}

Vec3 Camera::unproject(QPointF pixel, const Vec3& reference) const {
    const ScreenPoint known = project(reference);
    const QPointF shift = (pixel - known.at) / (scale * known.magnification);
    return reference + shift.x() * right - shift.y() * up;
}

std::optional<Vec3> Camera::unproject(QPointF pixel, const Vec3& reference, const Vec3& normal) const {
    const Vec3 onRay = unproject(pixel, reference);
    const Vec3 ray = (back - convergence * (onRay - target)).normalized();
    if (std::abs(ray.dot(normal)) < 0.15) {
        return std::nullopt;
    }
    return onRay + ray * (reference - onRay).dot(normal) / ray.dot(normal);
}

Camera Viewpoint::camera(const Projection& projection, const Box& framing, QSizeF size) const {
    const Box box = heldFraming.value_or(framing);
    const double diagonal = std::max(box.diagonal(), 1e-12);
    const auto turned = [&](double toRight, double above) {
        Camera view{.size = size,
                    .target = box.center(),
                    .right = Vec3(projection.right.data()),
                    .up = Vec3(projection.up.data())};
        if (perspective) {
            view.right = Eigen::AngleAxisd(toRight, view.up) * view.right;
            view.up = Eigen::AngleAxisd(-above, view.right) * view.up;
            view.convergence = 1 / (2.2 * diagonal);
        }
        view.back = view.right.cross(view.up);
        return view;
    };

    // Fitted from the first angles, so that orbiting does not zoom.
    const Camera first = turned(Viewpoint().yaw, Viewpoint().pitch);
    QSizeF reach(diagonal * 1e-3, diagonal * 1e-3);
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 point((corner & 1) != 0 ? box.high.x() : box.low.x(), (corner & 2) != 0 ? box.high.y() : box.low.y(),
                         (corner & 4) != 0 ? box.high.z() : box.low.z());
        const Vec3 offset = (point - first.target) * first.project(point).magnification;
        reach = reach.expandedTo({std::abs(offset.dot(first.right)), std::abs(offset.dot(first.up))});
    }
    // In perspective, a deep box's corners reach well past the round things in it.
    const double fill =
        perspective ? 0.92 + 0.35 * std::min(1.0, 2 * (box.high - box.low).minCoeff() / diagonal) : 0.92;

    Camera camera = turned(yaw, pitch);
    camera.target += pan;
    camera.scale = zoom * fill * std::min(size.width() / reach.width(), size.height() / reach.height()) / 2;
    camera.convergence *= zoom;
    return camera;
}

}  // namespace kinelab::ui
