#pragma once

#include <Eigen/Core>
#include <cmath>

#include "core/model/scene.h"

namespace kinelab {

/// For motion in the x, y plane, with z toward the viewer and angles counterclockwise.
using Vec2 = Eigen::Vector2d;

inline Vec2 direction(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// The vector turned a quarter turn counterclockwise.
inline Vec2 leftOf(const Vec2& vector) {
    return {-vector.y(), vector.x()};
}

/// The z component of a × b.
inline double moment(const Vec2& a, const Vec2& b) {
    return a.x() * b.y() - a.y() * b.x();
}

inline Vec3 lifted(const Vec2& point, double z = 0) {
    return {point.x(), point.y(), z};
}

/// Adds the layer for the angular momentum about the origin, with an arrow that is `meters` long for 1 kg m²/s.
void addAngularMomentum(Scene& scene, double momentum, double meters);

}  // namespace kinelab
