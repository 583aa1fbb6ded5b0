#pragma once

#include <QPointF>
#include <QSizeF>
#include <optional>

#include "core/model/description.h"
#include "core/model/scene.h"

namespace kinelab::ui {

struct ScreenPoint {
    QPointF at;
    double nearness = 0;       ///< m, towards the eye from the camera's target
    double magnification = 1;  ///< by perspective; 1 at the target
};

/// Maps a scene onto a picture, flat or in perspective.
struct Camera {
    /// Nothing nearer is drawn.
    static constexpr double greatestMagnification = 20;

    QSizeF size;
    Vec3 target = Vec3::Zero();
    Vec3 right = Vec3::UnitX();
    Vec3 up = Vec3::UnitY();
    Vec3 back = Vec3::UnitZ();  ///< towards the eye
    double scale = 1;           ///< pixels a meter, at the target
    double convergence = 0;     ///< 1 / the eye's distance; 0 is flat

    bool flat() const { return convergence == 0; }
    double nearness(const Vec3& point) const { return (point - target).dot(back); }
    double nearLimit() const;
    ScreenPoint project(const Vec3& point) const;

    /// The point under a pixel that is as near as `reference`.
    Vec3 unproject(QPointF pixel, const Vec3& reference) const;
    /// The point under a pixel in the plane through `reference` with this normal, unless that is seen edge on.
    std::optional<Vec3> unproject(QPointF pixel, const Vec3& reference, const Vec3& normal) const;
};

/// Where the user looks from. It follows the scene's suggested framing until the user pans or zooms.
struct Viewpoint {
    bool perspective = false;
    double yaw = 0.5;    ///< rad, to the right of the projection
    double pitch = 0.3;  ///< rad, above it
    double zoom = 1;
    Vec3 pan = Vec3::Zero();
    std::optional<Box> heldFraming;

    Camera camera(const Projection& projection, const Box& framing, QSizeF size) const;
};

}  // namespace kinelab::ui
