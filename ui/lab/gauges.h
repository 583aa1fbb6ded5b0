#pragma once

#include <QPointF>
#include <algorithm>
#include <array>
#include <optional>

#include "core/model/scene.h"

namespace kinelab::ui {

/// Measures the run's own time, so it is right at any playback speed, and while stepping.
struct Stopwatch {
    QPointF place{0.7, 0.14};  ///< of its middle, in parts of the picture
    double counted = 0;        ///< s, until it was last stopped
    std::optional<double> startedAt;

    double reading(double now) const { return counted + std::max(0.0, now - startedAt.value_or(now)); }
    void startOrStop(double now) {
        counted = reading(now);
        startedAt = startedAt ? std::nullopt : std::optional(now);
    }
};

/// What the user has laid on the picture. The points are the scene's, so they stay put when the view moves.
struct Gauges {
    std::optional<std::array<Vec3, 2>> ruler;
    std::optional<std::array<Vec3, 3>> protractor;  ///< the vertex is in the middle
    std::optional<Stopwatch> stopwatch;
};

}  // namespace kinelab::ui
