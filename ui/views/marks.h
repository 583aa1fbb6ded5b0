#pragma once

#include <QColor>
#include <QLineF>
#include <QPolygonF>
#include <array>
#include <vector>

#include "ui/lab/moment.h"
#include "ui/lab/view_options.h"
#include "ui/views/camera.h"

namespace kinelab::ui {

struct Lab;

/// What decides how a moment looks, besides the camera.
struct Look {
    const Theme& theme;
    ScenarioView view;
    UnitSystem units = UnitSystem::metric;
    double lineWeight = 1;  ///< of curves, trails and arrows

    /// As the window shows it now.
    static Look of(const Lab& lab);
};

/// A shape on the picture. Every primitive of a scene becomes a few of these, for both renderers.
struct Mark {
    enum class Kind {
        rod,        ///< round, lit, with round ends; a sphere is a rod of no length
        stroke,     ///< flat, with square ends
        arrowHead,  ///< flat, narrowing to a point
        face,       ///< four corners
    };
    /// The ground is see-through, so it hides nothing; arrows are never hidden.
    enum class Level { ground, scene, overlay };

    Kind kind = Kind::rod;
    Level level = Level::scene;
    std::array<ScreenPoint, 4> points;
    std::array<double, 2> radii{};  ///< in pixels, at the two ends
    std::array<QColor, 2> colors;   ///< at the two ends
    double order = 0;
    QPolygonF outline;  ///< of a face in a flat view, if it has more corners
};

/// The part of an arrow that is drawn: one that would leave the picture ends at its edge.
struct ShownArrow {
    QLineF line;
    double part = 1;  ///< of the whole arrow
};
/// Nothing if it is too short to see, or outside the picture.
std::optional<ShownArrow> shownArrow(const Arrow& arrow, const Camera& camera);

/// The marks of a moment, from back to front.
std::vector<Mark> marksOf(const Moment& moment, const Camera& camera, const Look& look);

}  // namespace kinelab::ui
