#include "core/planar/parts/sketch.h"

#include <algorithm>

#include "core/planar/layout/hull.h"

namespace kinelab::planar {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

std::vector<Vec2> circle(const Vec2& center, double radius, int corners, double from = 0) {
    std::vector<Vec2> points;
    points.reserve(corners);
    for (int i = 0; i < corners; ++i) {
        points.emplace_back(center + radius * direction(from + fullTurn * i / corners));
    }
    return points;
}

/// The shape, grown all around.
std::vector<Vec2> rounded(const std::vector<Vec2>& corners, double radius, double angle) {
    std::vector<Vec2> points;
    for (const Vec2& corner : corners) {
        std::ranges::copy(circle(corner, radius, 16, angle), std::back_inserter(points));
    }
    return convexHull(std::move(points));
}

}  // namespace

Style Sketch::strained(Role role, double tension) const {
    return {.role = role, .tension = std::clamp(tension / sizes_.force, -1.0, 1.0), .paint = color_};
}

double Sketch::back() const {
    return depthOf(structure_.planes) - 0.2 * unit_;
}

void Sketch::prism(const std::vector<Vec2>& corners, double z, double halfDepth, const Style& style) {
    Prism& made = scene_.prisms.emplace_back(Prism{.depth = Vec3(0, 0, -2 * halfDepth), .style = style});
    for (const Vec2& corner : corners) {
        made.face.push_back(lifted(corner, z + halfDepth));
    }
}

/// On the right of the way from one to the other.
void Sketch::hatch(const Vec2& from, const Vec2& to, double z) {
    const double length = (to - from).norm();
    const Vec2 way = (to - from) / length;
    const double spacing = std::max(2.2 * unit_, length / 400);
    const int count = static_cast<int>(length / spacing);
    for (int i = 1; i <= count; ++i) {
        const Vec2 top = from + (i - 0.1) * spacing * way;
        scene_.lines.push_back({{lifted(top, z), lifted(top - 1.6 * unit_ * (way + leftOf(way)), z)},
                                {.role = Role::marker, .opacity = 0.4},
                                1});
    }
}

void Sketch::obstacle(const Solid& solid) {
    const double halfDepth = 5 * unit_ - back() / 2;
    const double z = back() / 2;
    const Style style{.role = Role::ground, .paint = color_};
    if (solid.hull.size() == 2) {
        const Vec2 below = -1.8 * unit_ * leftOf((solid.hull[1] - solid.hull[0]).normalized());
        prism({solid.hull[1], solid.hull[0], solid.hull[0] + below, solid.hull[1] + below}, z, halfDepth, style);
        hatch(solid.hull[0], solid.hull[1], z + 1.001 * halfDepth);
    } else {
        prism(solid.hull.size() > 2 ? solid.hull : circle(solid.hull[0], std::max(solid.radius, unit_), 48), z,
              halfDepth, style);
    }
}

void Sketch::solid(const Solid& solid, const Motion& motion) {
    if (solid.mover == theFrame) {
        obstacle(solid);
        return;
    }
    constexpr std::array hues{Hue::blue, Hue::orange, Hue::green, Hue::purple, Hue::sky};
    const Style style{.paint = color_.value_or(hues[(solid.mover - structure_.firstFree()) % hues.size()])};
    const double z = depthOf(solid.plane);
    const double angle = solid.startAngle + motion.movers[solid.mover].angle;
    const auto placeOf = [&](const Vec2& start) { return motion.spot(structure_.anchorOn(solid.mover, start)).at; };
    std::vector<Vec2> corners(solid.hull.size());
    std::ranges::transform(solid.hull, corners.begin(), placeOf);
    const double halfDepth = solid.isAlone ? std::clamp(0.3 * solid.reach, 0.8 * unit_, 4 * unit_) : 0.8 * unit_;
    if (solid.radius > 0) {
        prism(circle(corners[0], solid.radius, 48, angle), z, halfDepth, style);
        scene_.lines.push_back({{lifted(corners[0], z + 1.01 * halfDepth),
                                 lifted(corners[0] + 0.92 * solid.radius * direction(angle), z + 1.01 * halfDepth)},
                                {.role = Role::marker, .opacity = 0.55}});
        for (const std::size_t index : solid.points) {
            if (const Vec2 at = placeOf(structure_.points[index].start); (at - corners[0]).norm() > solid.radius) {
                prism(rounded({corners[0], at}, 0.7 * unit_, angle), z, 0.7 * unit_, style);
            }
        }
    } else if (corners.size() > 2 && solid.isAlone) {
        prism(corners, z, halfDepth, style);
    } else {
        const double width = corners.size() == 1 ? 2 * unit_ : std::min(unit_, 0.4 * solid.reach);
        prism(rounded(corners, width, angle), z, std::min(width, 0.8 * unit_), style);
    }
    scene_.spheres.push_back({lifted(placeOf(solid.center), z + halfDepth),
                              0.4 * unit_,
                              {.role = Role::marker, .layer = Layer::centerOfMass},
                              3});
}

/// An axle that has ground not far below it stands on two legs.
bool Sketch::standOnGround(const Point& point) {
    for (const Solid& solid : structure_.solids) {
        if (solid.mover != theFrame || solid.hull.size() != 2 || point.bodies.empty()) {
            continue;
        }
        const Vec2 span = solid.hull[1] - solid.hull[0];
        const double height = point.start.y() - solid.hull[0].y();
        const double spread = 0.35 * height;
        if (std::abs(span.y()) < 1e-6 * span.x() && height > 5 * unit_ && height < 90 * unit_ &&
            point.start.x() - spread > solid.hull[0].x() && point.start.x() + spread < solid.hull[1].x()) {
            const auto leg = [&](double side, double part) -> Vec2 {
                return point.start + part * Vec2(side * spread, 0.5 * unit_ - height);
            };
            for (const auto& [from, to] :
                 {std::pair(point.start, leg(-1, 1)), {point.start, leg(1, 1)}, {leg(-1, 0.7), leg(1, 0.7)}}) {
                prism(rounded({from, to}, 0.7 * unit_, 0), back() - 0.6 * unit_, 0.6 * unit_,
                      {.role = Role::structure});
            }
            return true;
        }
    }
    return false;
}

/// A trestle that points away from what it carries, if that hangs, and otherwise stands.
void Sketch::bearing(const Point& point) {
    if (standOnGround(point)) {
        return;
    }
    const double side = point.start.y() > sizes_.middle ? 1 : -1;
    const Vec2 foot = point.start + Vec2(0, side * 3.6 * unit_);
    const Vec2 half(side * 2.6 * unit_, 0);
    prism(rounded({point.start, foot + 0.7 * half - Vec2(0, side * 0.5 * unit_),
                   foot - 0.7 * half - Vec2(0, side * 0.5 * unit_)},
                  0.5 * unit_, 0),
          back() - 0.6 * unit_, 0.6 * unit_, {.role = Role::structure});
    const Vec2 beyond(0, side * 1.8 * unit_);
    prism({foot - 1.4 * half, foot + 1.4 * half, foot + 1.4 * half + beyond, foot - 1.4 * half + beyond},
          back() - 0.6 * unit_, 1.6 * unit_, {.role = Role::ground});
    hatch(foot + 1.4 * half, foot - 1.4 * half, back() + 1.01 * unit_);
}

void Sketch::point(const Point& point, const Motion& motion, bool linked) {
    const Vec2 at = motion.spot(point.anchor).at;
    std::vector<double> depths(linked ? 1 : 0, 0.0);
    double pinRadius = 0.55 * unit_;
    for (const std::size_t body : point.bodies) {
        if (const Solid& solid = structure_.solids[body]; solid.mover != theFrame) {
            depths.push_back(depthOf(solid.plane));
            pinRadius = std::min(pinRadius, 0.2 * solid.reach);
        }
    }
    if (point.mobility != Mobility::moving && !depths.empty()) {
        depths.push_back(back());
        if (point.mobility == Mobility::shaken) {
            prism(rounded(circle(at, 1.8 * unit_, 4, fullTurn / 8), 0.4 * unit_, 0), back() - unit_, unit_,
                  {.role = Role::input});
        } else if (point.bodies.size() + (linked ? 2 : 1) == depths.size()) {
            bearing(point);
        }
    }
    if (point.mass > 0 && point.mobility == Mobility::moving) {
        const double radius = unit_ * (1.2 + 1.8 * std::cbrt(point.mass / structure_.scales.mass));
        scene_.spheres.push_back(
            {lifted(at), radius, {.role = point.bodies.empty() ? Role::primary : Role::structure}, 3});
        depths.push_back(0);
    }
    if (depths.size() > 1) {
        const auto [low, high] = std::ranges::minmax(depths);
        scene_.links.push_back(
            {lifted(at, low - 0.7 * unit_), lifted(at, high + 0.7 * unit_), pinRadius, {.role = Role::marker}});
        scene_.spheres.push_back({lifted(at, high + 0.7 * unit_), pinRadius, {.role = Role::marker}});
    }
}

void Sketch::rod(const Vec2& from, const Vec2& to, double thickness, const Style& style) {
    scene_.links.push_back({lifted(from), lifted(to), thickness * unit_, style});
}

/// A parabola that hangs down, or aside where the rope is upright, and is about as long as the rope.
void Sketch::cord(const Vec2& from, const Vec2& to, double slack, const Style& style) {
    const double span = (to - from).norm();
    const double sag = std::sqrt(3 * span * slack / 8 + slack * slack / 4);
    const Vec2 down(0, structure_.gravity < 0 ? 1 : -1);
    const Vec2 across = leftOf((to - from).normalized());
    const Vec2 bulge = (across * (across.dot(down) < 0 ? -1 : 1) * span + 2 * slack * down).normalized();
    const int pieces = sag > 0.1 * unit_ ? 20 : 1;
    const auto along = [&](int piece) -> Vec2 {
        const double part = static_cast<double>(piece) / pieces;
        return from + part * (to - from) + 4 * part * (1 - part) * sag * bulge;
    };
    for (int piece = 0; piece < pieces; ++piece) {
        rod(along(piece), along(piece + 1), 0.25, style);
    }
}

void Sketch::pulley(const Vec2& at) {
    prism(circle(at, 1.6 * unit_, 24), 0, 0.5 * unit_, {.role = Role::structure});
}

void Sketch::coil(const Vec2& from, const Vec2& to, double length, const Style& style) {
    scene_.coils.push_back({.from = lifted(from),
                            .to = lifted(to),
                            .radius = 1.5 * unit_,
                            .wireRadius = 0.22 * unit_,
                            .turns = std::clamp(std::round(length / (2.5 * unit_)), 5.0, 16.0),
                            .leads = true,
                            .style = style});
}

void Sketch::guide(const Vec2& from, const Vec2& to, const Vec2& slider, bool onFrame) {
    const Vec2 way = (to - from).normalized();
    const double place = way.dot(slider - from);
    const Vec2 start = from + std::min(0.0, place - 3 * unit_) * way;
    const Vec2 end = from + std::max((to - from).norm(), place + 3 * unit_) * way;
    const double z = onFrame ? back() : unit_;
    scene_.links.push_back({lifted(start, z), lifted(end, z), 0.35 * unit_, styled(Role::structure)});
    const Vec2 half = 2 * unit_ * way;
    const Vec2 side = 1.1 * unit_ * leftOf(way);
    prism({slider - half - side, slider + half - side, slider + half + side, slider - half + side}, z, 0.6 * unit_,
          styled(Role::structure));
    scene_.links.push_back(
        {lifted(slider, back()), lifted(slider, z + 0.7 * unit_), 0.45 * unit_, {.role = Role::marker}});
}

void Sketch::motor(const Vec2& at, double angle) {
    prism(circle(at, 2.6 * unit_, 24, angle), back() + 0.3 * unit_, 0.4 * unit_, styled(Role::input));
}

void Sketch::spiral(const Vec2& at, double base, double wound) {
    Line& line = scene_.lines.emplace_back(Line{.style = styled(Role::spring)});
    constexpr int pieces = 72;
    for (int i = 0; i <= pieces; ++i) {
        const double part = static_cast<double>(i) / pieces;
        const double angle = base + part * (3 * fullTurn + std::clamp(wound, -2 * fullTurn, 2 * fullTurn));
        line.points.push_back(lifted(at + unit_ * (0.6 + 3.4 * part) * direction(angle), unit_));
    }
}

void Sketch::stops(const Vec2& at, double low, double high) {
    for (const double angle : {low, high}) {
        scene_.lines.push_back(
            {{lifted(at, back()), lifted(at + 9 * unit_ * direction(angle), back())}, styled(Role::guide), 1.5, true});
    }
}

void Sketch::force(const Spot& on, const Vec2& force, const Message& name) {
    if (on.mover != theFrame && force.allFinite()) {
        scene_.arrows.push_back({lifted(on.at, front()),
                                 lifted(on.at + sizes_.arrow / sizes_.force * force, front()),
                                 {.role = Role::force, .layer = Layer::force},
                                 name});
    }
}

void Sketch::pushing(const Spot& on, const Vec2& force) {
    if (force.allFinite()) {
        scene_.arrows.push_back({lifted(on.at, front()), lifted(on.at + sizes_.arrow / sizes_.force * force, front()),
                                 styled(Role::input), KL_TEXT("Applied force")});
    }
}

void Sketch::velocity(const Spot& of) {
    scene_.arrows.push_back({lifted(of.at, front()),
                             lifted(of.at + sizes_.arrow / sizes_.speed * of.velocity, front()),
                             {.role = Role::velocity, .layer = Layer::velocity}});
}

}  // namespace kinelab::planar
