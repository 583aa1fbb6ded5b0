#include "core/scenarios/slinky/picture.h"

#include <algorithm>
#include <cmath>

#include "core/scenarios/slinky/theory.h"

namespace kinelab::slinky {
namespace {

Vec3 at(double x, double depth, double z = 0) {
    return {x, -depth, z};
}

/// The sizes of things, in m. The coil is as wide as a real one and the stand stays put, unless the slinky is too long
/// or too short to be seen so.
struct Layout {
    explicit Layout(const Chain& chain)
        : length(chain.depth.back() > 0 ? chain.depth.back() : 1),
          radius(0.05 * std::exp2(2 * std::round(std::log2(length / 0.8) / 4))),
          ballX(2.6 * radius),
          postX(-3.4 * radius),
          top(-std::max(0.1 * length, 2 * radius)),
          lowest(chain.p.held ? 1.2 * length : freeFallDepth(chain, chain.p.duration) + 0.6 * length),
          height(std::clamp(lowest, 1.2 * length, 2.1 * length) - top) {}

    double length;
    double radius;  ///< of the coil
    double ballX;
    double postX;
    double top;     ///< the depth of the frame's upper edge, at first
    double lowest;  ///< about the deepest that the slinky gets
    double height;  ///< of the frame
};

/// Still, until the slinky nears the lower edge; then it eases into following.
Box framingOf(const Layout& layout, const Motion& motion) {
    const double ease = 0.25 * layout.length;
    const double over = motion.centerDepth() + 0.6 * layout.length - layout.top - layout.height;
    const double shift = over <= 0 ? 0 : over - ease * std::tanh(over / ease);
    return {at(-5.5 * layout.radius, layout.top + layout.height + shift, -2 * layout.radius),
            at(5.5 * layout.radius, layout.top + shift, 2 * layout.radius)};
}

/// A post with a scale on it, against which the fall shows even while the frame follows; and the clamp.
void addStand(Scene& scene, const Chain& chain, const Layout& layout, double time) {
    const double r = layout.radius;
    const Style structure{.role = Role::structure};
    const double foot = -scene.ground;
    scene.links.push_back({at(layout.postX, -1.2 * r), at(layout.postX, foot), 0.11 * r, structure});
    scene.links.push_back({at(layout.postX, -0.8 * r), at(0, -0.8 * r), 0.09 * r, structure});
    scene.plates.push_back(
        {at(layout.postX, foot - 0.08 * r), Vec3(r, 0, 0), Vec3(0, 0.08 * r, 0), Vec3(0, 0, r), structure});
    const double tick = roundNumberBelow(std::max(layout.length / 5, foot / 100));
    for (int i = 0; i <= 250 && i * tick < foot; ++i) {
        scene.links.push_back({at(layout.postX, i * tick), at(layout.postX + 0.5 * r, i * tick), 0.035 * r, structure});
        if (const double height = scene.framing.high.y() - scene.framing.low.y();
            i % std::max(1, static_cast<int>(std::ceil(height / 6 / tick))) == 0) {
            scene.labels.push_back({at(layout.postX - 0.07 * height, i * tick + 0.03 * height),
                                    {},
                                    Quantity{i * tick, units::meters},
                                    structure});
        }
    }
    const double lift = chain.p.held ? 0 : 0.35 * r * std::min(1.0, 20 * time / chain.crossingTime());
    scene.links.push_back({at(0, -1.2 * r), at(0, -0.2 * r - lift), 0.09 * r, structure});
    scene.plates.push_back(
        {at(0, -0.14 * r - lift), Vec3(1.15 * r, 0, 0), Vec3(0, 0.09 * r, 0), Vec3(0, 0, 0.3 * r), structure});

    const double bottom = chain.depth.back();
    scene.lines.push_back({.points = {at(layout.postX, bottom), at(layout.ballX + r, bottom)},
                           .style = {.role = Role::guide},
                           .dashed = true});
}

void addCoil(Scene& scene, const Chain& chain, const Layout& layout, const Motion& motion) {
    const double turns = chain.p.turns.value_or(usualTurns);
    const std::size_t joints = std::min<std::size_t>(chain.count, 80);
    const auto links = static_cast<double>(chain.count - 1);
    const double fullStretch = std::max(chain.linkLength.front() - chain.restLength, 0.02 * layout.length / links);
    const double closedLength = (chain.p.coilContact ? chain.closedLength : chain.restLength) * links;
    const double wire = std::clamp(0.45 * closedLength / turns, 0.025 * layout.radius, 0.06 * layout.radius);
    for (std::size_t piece = 0; piece + 1 < joints; ++piece) {
        const std::size_t upper = evenlyChosen(chain, piece, joints);
        const std::size_t lower = evenlyChosen(chain, piece + 1, joints);
        const auto spanned = static_cast<double>(lower - upper);
        const double stretch = (motion.depth(lower) - motion.depth(upper)) / spanned - chain.restLength;
        scene.coils.push_back(
            {.from = at(0, motion.depth(upper)),
             .to = at(0, motion.depth(lower)),
             .radius = layout.radius,
             .wireRadius = wire,
             .turns = turns * spanned / links,
             .startTurn = turns * static_cast<double>(upper) / links,
             .axis = -Vec3::UnitY(),
             .style = {.role = Role::primary, .tension = std::clamp(stretch / fullStretch, -1.0, 1.0)}});
    }
}

/// Beside the coil, for a few masses: the velocity, and the net force of gravity and the links.
void addArrows(Scene& scene, const Chain& chain, const std::vector<Grip>& grips, const Layout& layout,
               const State& state) {
    const Parameters& p = chain.p;
    const Motion motion(chain, Instant::of(state));
    const double gravity = p.gravity > 0 ? p.gravity : layout.length * p.stiffness / p.totalMass;
    const double perSpeed = 0.2 * layout.length / (gravity * chain.crossingTime());
    const double perForce = 0.3 * layout.length / (gravity * p.totalMass);
    scene.arrowScales = {{Layer::velocity, units::metersPerSecond, perSpeed}, {Layer::force, units::newtons, perForce}};

    std::vector<double> rates(state.y.size());
    Dynamics(chain, grips, state.time).rates(Instant::of(state), rates);
    const std::size_t shown = std::min<std::size_t>(chain.count, 9);
    for (std::size_t i = 0; i < shown; ++i) {
        const std::size_t mass = evenlyChosen(chain, i, shown);
        const auto arrow = [&](double x, double length, Role role, Layer layer, const Message& name = {}) {
            const double depth = motion.depth(mass);
            scene.arrows.push_back({at(x, depth), at(x, depth + length), {.role = role, .layer = layer}, name});
        };
        arrow(1.5 * layout.radius, perSpeed * motion.velocity[mass], Role::velocity, Layer::velocity);
        arrow(-1.5 * layout.radius, perForce * chain.mass * rates[chain.count + mass], Role::force, Layer::force,
              KL_TEXT("Net force"));
    }
}

/// The weight of the lowest piece that hangs as one, and the pull on it from above. They balance until the wave comes.
void addBottomForces(Scene& scene, const Chain& chain, const Layout& layout, const Motion& motion) {
    if (chain.p.gravity == 0 || chain.openLinks == 0) {
        return;
    }
    const std::size_t link = chain.openLinks - 1;
    const double weight = static_cast<double>(chain.count - 1 - link) * chain.mass * chain.p.gravity;
    const double pull = motion.isClosed(link) ? 0 : weight + chain.stiffness * motion.lengthening(link);
    const double unit = 0.06 * layout.height;
    const double depth = motion.depth(chain.count - 1);
    const Style style{.role = Role::force, .layer = Layer::tension};
    const double x = 1.45 * layout.radius;
    const double labelX = x + 0.17 * layout.height;
    scene.arrows.push_back({at(x, depth), at(x, depth - unit * std::clamp(pull / weight, -3.0, 3.0)), style});
    scene.arrows.push_back({at(x, depth), at(x, depth + unit), style});
    scene.labels.push_back({at(labelX, depth), KL_TEXT("Tension"), Quantity{pull, units::newtons, 3}, style});
    scene.labels.push_back(
        {at(labelX, depth + 1.2 * unit), KL_TEXT("Weight"), Quantity{weight, units::newtons, 3}, style});
}

void addTheory(Scene& scene, const Chain& chain, const Layout& layout, double time) {
    const Style theory{.role = Role::theory, .layer = Layer::theory};
    const auto level = [&](double depth, double from, double to, double labelX, const Message& text) {
        scene.lines.push_back({.points = {at(from, depth), at(to, depth)}, .style = theory, .dashed = true});
        scene.labels.push_back({.position = at(labelX, depth), .text = text, .style = theory});
    };
    const double r = layout.radius;
    if (const double front = frontDepth(chain, time); !std::isnan(front)) {
        level(front, -1.4 * r - 0.24 * layout.height, 1.4 * r, -1.4 * r - 0.2 * layout.height, KL_TEXT("Wave front"));
    }
    if (!chain.p.held) {
        const auto [top, bottom] = theoryDepths(chain, time);
        const double farther = 1.4 * r + 0.24 * layout.height;
        level(top, -1.4 * r, farther, 0.8 * farther, KL_TEXT("Top, in theory"));
        level(bottom, -farther, 1.4 * r, -0.8 * farther, KL_TEXT("Bottom, in theory"));
    }
}

}  // namespace

Scene picture(const Chain& chain, const std::vector<Grip>& grips, const State& state) {
    const Motion motion(chain, Instant::of(state));
    const Layout layout(chain);
    Scene scene{.framing = framingOf(layout, motion),
                .ground = -std::max(layout.lowest, layout.top + layout.height),
                .groundIsReal = false};
    addStand(scene, chain, layout, state.time);
    addCoil(scene, chain, layout, motion);

    const double ballDepth = freeFallDepth(chain, chain.p.held ? 0 : state.time);
    scene.spheres.push_back({at(layout.ballX, ballDepth), 0.42 * layout.radius, {.role = Role::secondary}, 4});
    scene.spheres.push_back({at(0, motion.centerDepth()), 0.2 * layout.radius,
                             Style{.role = Role::marker, .layer = Layer::centerOfMass}, 3});
    scene.labels.push_back(
        {at(layout.ballX + 0.06 * layout.height, ballDepth), KL_TEXT("Ball"), {}, {.role = Role::secondary}});
    addBottomForces(scene, chain, layout, motion);
    addArrows(scene, chain, grips, layout, state);
    addTheory(scene, chain, layout, state.time);
    for (const Grip& grip : grips) {
        if (grip.drag.actsAt(state.time)) {
            scene.arrows.push_back({at(0, motion.depth(grip.mass)), Vec3(0, grip.drag.targetAt(state.time)[1], 0),
                                    Style{.role = Role::input}});
        }
    }
    return scene;
}

}  // namespace kinelab::slinky
