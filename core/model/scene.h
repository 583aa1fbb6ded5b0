#pragma once

#include <Eigen/Core>
#include <optional>
#include <string>
#include <vector>

#include <variant>

#include "core/model/description.h"

namespace kinelab {

/// In the scenario's own axes, in meters. Its first Projection says which way is up.
using Vec3 = Eigen::Vector3d;

/// What a shape is; the theme gives each role its color.
enum class Role {
    primary,    ///< the main moving body (blue)
    secondary,  ///< a second body, or the opposite sense (orange)
    marker,     ///< a small thing that must stand out (the text color)
    structure,  ///< fixed parts (gray)
    ground,     ///< what things lie on (light gray)
    wood,
    spring,
    guide,  ///< a faint line to measure against
    trail,
    theory,
    input,  ///< a push or a drag
    velocity,
    force,
    angularMomentum,
};

struct Rgb {
    unsigned value = 0;  ///< 0xrrggbb
};

/// A color of the theme's, or of the user's own.
using Paint = std::variant<Hue, Rgb>;

struct Style {
    Role role = Role::primary;
    Layer layer = Layer::always;
    /// From −1 (most compressed) to 1 (most stretched). Replaces the role's color while Layer::tension is on.
    std::optional<double> tension;
    double opacity = 1;
    std::optional<Paint> paint;  ///< replaces the role's color
};

/// Views never draw a shape thinner than about a pixel, so a size of 0 gives a hairline.
struct Sphere {
    Vec3 center;
    double radius = 0;
    Style style;
    double minPixels = 1;  ///< the smallest radius on screen, to keep a tiny thing findable
};

/// A round rod.
struct Link {
    Vec3 from;
    Vec3 to;
    double radius = 0;
    Style style;
};

/// A helix about the line between two points. Pieces join up if each starts at the turn where the last one ended.
struct Coil {
    Vec3 from;
    Vec3 to;
    double radius = 0;
    double wireRadius = 0;
    double turns = 10;
    double startTurn = 0;
    std::optional<Vec3> axis;  ///< keeps the winding steady where `from` and `to` may meet or swap
    bool leads = false;        ///< straight ends that meet the two points, as on a spring
    Style style;
};

/// A box, by its center and three perpendicular half edges.
struct Plate {
    Vec3 center;
    Vec3 halfWidth;
    Vec3 halfHeight;
    Vec3 halfDepth;
    Style style;
};

/// A convex polygon that has been drawn out to some depth.
struct Prism {
    std::vector<Vec3> face;
    Vec3 depth;  ///< from that face to the other
    Style style;
};

struct Line {
    std::vector<Vec3> points;
    Style style;
    double pixels = 1.5;  ///< width on screen
    bool dashed = false;
};

struct Arrow {
    Vec3 from;
    Vec3 to;
    Style style;
    Message name;  ///< at its tip, as far as there is room; every force has one
};

/// Text just above a point, followed by a quantity in the user's units.
struct Label {
    Vec3 position;
    Message text;
    std::optional<Quantity> quantity;
    Style style{.role = Role::marker};
};

/// How long a layer's arrows are drawn, for the key: a quantity of 1 in SI is `meters` long.
struct ArrowScale {
    Layer layer = Layer::velocity;
    Unit unit = units::none;
    double meters = 1;
    Message name;              ///< if it is not the layer's own quantity
    std::optional<Role> role;  ///< likewise
};

struct Box {
    Vec3 low = Vec3::Zero();
    Vec3 high = Vec3::Zero();

    Vec3 center() const { return (low + high) / 2; }
    double diagonal() const { return (high - low).norm(); }
};

/// A picture of one state, which both the 2D and the 3D view draw. Shapes at equal depth are drawn in the order
/// plates, prisms, lines, links, coils, spheres, arrows.
struct Scene {
    std::vector<Plate> plates;
    std::vector<Prism> prisms;
    std::vector<Line> lines;
    std::vector<Link> links;
    std::vector<Coil> coils;
    std::vector<Sphere> spheres;
    std::vector<Arrow> arrows;
    std::vector<Label> labels;
    std::vector<ArrowScale> arrowScales;

    /// What the views fit. Keep it still, or move it smoothly to follow something.
    Box framing;
    /// The height of the see-through ground grid.
    double ground = 0;
    /// Whether that ground is part of the physics or the story, so that the 2D view draws it too.
    bool groundIsReal = true;
};

/// Every point that places a shape of the given layer, in a fixed order.
std::vector<Vec3> pointsOf(const Scene& scene, Layer layer = Layer::always);

}  // namespace kinelab
