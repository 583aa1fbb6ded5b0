#include "core/scenarios/square/picture.h"

#include <algorithm>

namespace kinelab::square {
namespace {

/// The ring and all that the spring lets the square reach, unless that is far; then the frame widens only as the
/// square leaves it.
Box framingOf(const Parameters& p, const Motion& motion) {
    const double radius = p.ringRadius;
    const Vec2 body = Vec2::Constant(0.75 * p.width + 0.05 * radius);
    Vec2 low = Vec2::Constant(-1.12 * radius).cwiseMin(Vec2(p.x0, p.y0) - body);
    Vec2 high = Vec2::Constant(1.12 * radius).cwiseMax(Vec2(p.x0, p.y0) + body);
    high.y() = std::max(high.y(), p.anchor().y() + std::abs(p.driveAmplitude) + 0.12 * radius);
    if (p.springStiffness > 0) {
        // Falling straight from the anchor, the stretch s swings about the sag with all the energy there is:
        //   k (s − sag)² / 2 = k (s0 − sag)² / 2 + kinetic + m g (the start's height above that line)
        const Spring spring = springOf(p, Motion(startOf(p).y));
        const Vec2 down(0, p.gravity < 0 ? 1 : -1);
        const double sag = p.mass() * std::abs(p.gravity) / p.springStiffness;
        const double slack = p.springRestLength + p.pin().norm();
        const double drop = slack - (Vec2(p.x0, p.y0) - p.anchor()).dot(down);
        const double kinetic = p.mass() * (p.vx0 * p.vx0 + p.vy0 * p.vy0) + p.inertia() * p.omega0 * p.omega0;
        const double swing = std::sqrt(std::max(0.0, std::pow(spring.length - p.springRestLength, 2) + sag * sag +
                                                         2 * sag * drop + kinetic / p.springStiffness));
        const Vec2 farthest = p.anchor() + std::min(slack + sag + swing, 6 * radius) * down;
        low = low.cwiseMin(farthest - body);
        high = high.cwiseMax(farthest + body);
    }
    return {lifted(low.cwiseMin(motion.center - body), -0.15 * radius),
            lifted(high.cwiseMax(motion.center + body), 0.15 * radius)};
}

void addRing(Scene& scene, const Parameters& p, double depth) {
    constexpr int pieces = 72;
    const auto at = [&](int i) {
        const double angle = 2 * std::numbers::pi * i / pieces;
        return lifted(p.ringRadius * direction(angle), depth);
    };
    for (int i = 0; i < pieces; ++i) {
        scene.links.push_back({at(i), at(i + 1), 0.012 * p.ringRadius, {.role = Role::structure}});
    }
}

void addPlate(Scene& scene, const Parameters& p, const Motion& motion, double halfDepth) {
    const double half = p.width / 2;
    const auto plate = [&](const Vec2& local, double size, double z, double depth, Role role) {
        scene.plates.push_back({lifted(motion.center + motion.turned(local), z), lifted(motion.turned({size, 0})),
                                lifted(motion.turned({0, size})), Vec3(0, 0, depth), Style{.role = role}});
    };
    plate({0, 0}, half, -halfDepth, halfDepth, Role::primary);
    plate(Vec2(0.74, -0.74) * half, 0.2 * half, -0.9 * halfDepth, 1.2 * halfDepth, Role::secondary);

    // A halo keeps a square findable that is smaller than a pixel.
    const bool tiny = p.width < 0.025 * scene.framing.diagonal();
    scene.spheres.push_back(
        {lifted(motion.center, -halfDepth), 0, {.role = Role::primary, .opacity = tiny ? 0.45 : 0}, 11});
}

void addArrows(Scene& scene, const Parameters& p, const Scales& scales, const Motion& motion, const Spring& spring,
               double z) {
    const double reach = 0.6 * p.ringRadius;
    const double perSpeed = reach / scales.speed;
    const double perForce = reach / scales.force;
    const double perMomentum = reach / (p.mass() * scales.speed * p.ringRadius / 2);
    scene.arrowScales = {{Layer::velocity, units::metersPerSecond, perSpeed}, {Layer::force, units::newtons, perForce}};

    const auto arrow = [&](const Vec2& from, const Vec2& length, Role role, Layer layer, const Message& name = {}) {
        scene.arrows.push_back({lifted(from, z), lifted(from + length, z), {.role = role, .layer = layer}, name});
    };
    arrow(motion.center, perSpeed * motion.velocity, Role::velocity, Layer::velocity);
    arrow(motion.center + spring.arm, perForce * spring.force, Role::force, Layer::force, KL_TEXT("Spring force"));
    arrow(motion.center, perForce * Vec2(0, -p.mass() * p.gravity), Role::force, Layer::force, KL_TEXT("Weight"));
    arrow(motion.center, -perForce * p.linearDamping * motion.velocity, Role::force, Layer::force, KL_TEXT("Damping"));
    addAngularMomentum(scene, angularMomentum(p, motion), perMomentum);
}

}  // namespace

Scene picture(const Parameters& p, const Scales& scales, const std::vector<Grip>& grips, const State& state) {
    const Motion motion(state.y);
    const Spring spring = springOf(p, motion, state.time);
    const Vec2 anchor = p.anchorAt(state.time);
    const double radius = p.ringRadius;
    const Vec2 pin = motion.center + spring.arm;
    // The plate's face is the plane z = 0. The spring runs in front of it and the ring behind, so nothing collides.
    const double halfDepth = 0.04 * p.width;
    const double coilRadius = 0.055 * radius;
    const double front = 1.3 * coilRadius + halfDepth;
    const double back = -2 * halfDepth - 0.03 * radius;

    Scene scene{.framing = framingOf(p, motion), .groundIsReal = false};
    scene.ground = framingOf(p, Motion(startOf(p).y)).low.y();
    addRing(scene, p, back);
    addPlate(scene, p, motion, halfDepth);

    const Style marker{.role = Role::marker};
    const double pinRadius = std::min(0.018 * radius, 0.1 * p.width);
    if (p.driveAmplitude != 0) {
        const Vec2 stroke(0, std::abs(p.driveAmplitude) + 0.04 * radius);
        scene.links.push_back({lifted(p.anchor() - stroke, back),
                               lifted(p.anchor() + stroke, back),
                               0.02 * radius,
                               {.role = Role::input}});
    }
    scene.links.push_back({lifted(anchor, back), lifted(anchor, front), 0.012 * radius, marker});
    scene.spheres.push_back({lifted(anchor, front), 0.028 * radius, marker, 3});
    scene.links.push_back({lifted(pin), lifted(pin, front), pinRadius / 2, marker});
    scene.spheres.push_back({lifted(pin, front), pinRadius, marker, 2});
    if (p.pinIsOffSquare()) {
        scene.links.push_back({lifted(motion.center), lifted(pin), 0.004 * radius, {.role = Role::structure}});
    }
    if (p.springStiffness > 0) {
        const double stretch = (spring.length - p.springRestLength) / scales.stretch;
        scene.coils.push_back({.from = lifted(anchor, front),
                               .to = lifted(pin, front),
                               .radius = coilRadius,
                               .wireRadius = 0.007 * radius,
                               .turns = 12,
                               .leads = true,
                               .style = {.role = Role::spring, .tension = std::clamp(stretch, -1.0, 1.0)}});
    }

    scene.spheres.push_back(
        {lifted(motion.center, halfDepth), pinRadius, {.role = Role::marker, .layer = Layer::centerOfMass}, 3});
    addArrows(scene, p, scales, motion, spring, front + coilRadius);
    for (const Grip& grip : grips) {
        if (grip.drag.actsAt(state.time)) {
            const Position target = grip.drag.targetAt(state.time);
            scene.arrows.push_back({lifted(motion.center + motion.turned(grip.local), front),
                                    Vec3(target[0], target[1], front), Style{.role = Role::input}});
        }
    }
    return scene;
}

}  // namespace kinelab::square
