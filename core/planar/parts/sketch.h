#pragma once

#include "core/model/scene.h"
#include "core/planar/parts/part.h"

namespace kinelab::planar {

/// How large things are drawn.
struct Proportions {
    double unit = 0.01;  ///< half the width of a bar, in m
    double force = 1;    ///< a large force of the run, in N
    double speed = 1;
    double arrow = 1;  ///< the length of the arrows for those two, in m
    Box framing;
    double middle = 0;  ///< the height of the machine's middle at the start
};

/// The shapes in which parts draw themselves. Rods, ropes and particles lie in the plane z = 0, and bodies behind it.
class Sketch {
public:
    Sketch(Scene& scene, const Structure& structure, const Proportions& proportions)
        : scene_(scene), structure_(structure), sizes_(proportions), unit_(proportions.unit) {}

    /// For the part that draws next.
    void setColor(std::optional<Paint> color) { color_ = color; }

    /// The style of something that is under this tension.
    Style strained(Role role, double tension) const;

    void solid(const Solid& solid, const Motion& motion);
    /// Its pin, its bearing on the frame, or its mass. `linked` is whether a rod, rope or spring ends there.
    void point(const Point& point, const Motion& motion, bool linked);

    /// `thickness` is in bars' widths.
    void rod(const Vec2& from, const Vec2& to, double thickness, const Style& style);
    /// A rope that sags by so much spare length.
    void cord(const Vec2& from, const Vec2& to, double slack, const Style& style);
    void pulley(const Vec2& at);
    void coil(const Vec2& from, const Vec2& to, double length, const Style& style);
    /// A rail through two points that reaches its slider.
    void guide(const Vec2& from, const Vec2& to, const Vec2& slider, bool onFrame);
    void motor(const Vec2& at, double angle);
    void spiral(const Vec2& at, double base, double wound);
    void stops(const Vec2& at, double low, double high);

    /// An arrow of the layer of forces, unless it acts on the frame.
    void force(const Spot& on, const Vec2& force, const Message& name);
    /// An arrow that is always shown.
    void pushing(const Spot& on, const Vec2& force);
    void velocity(const Spot& of);

    double front() const { return 2 * unit_; }

private:
    Style styled(Role role) const { return {.role = role, .paint = color_}; }
    double depthOf(int plane) const { return -2 * unit_ * plane; }
    double back() const;
    void prism(const std::vector<Vec2>& corners, double z, double halfDepth, const Style& style);
    void hatch(const Vec2& from, const Vec2& to, double z);
    void obstacle(const Solid& solid);
    bool standOnGround(const Point& point);
    void bearing(const Point& point);

    Scene& scene_;
    const Structure& structure_;
    const Proportions& sizes_;
    double unit_;
    std::optional<Paint> color_;
};

}  // namespace kinelab::planar
