#include "core/scenarios/trebuchet/picture.h"

#include <algorithm>

#include "core/scenarios/trebuchet/flight.h"
#include "core/scenarios/trebuchet/memory.h"

namespace kinelab::trebuchet {
namespace {

/// The sizes of the parts that the model takes for points and lines, in m.
struct Sizes {
    explicit Sizes(const Parameters& p)
        : timber(0.016 * p.armLength),
          side(0.13 * p.armLength),
          roller(0.036 * p.armLength),
          ball(std::min(p.projectileDiameter / 2, 0.15 * p.armLength)),
          ground(-ball - timber) {}

    double timber;  ///< half of a beam's thickness
    double side;    ///< from the arm's plane to each side of the frame
    double roller;  ///< radius
    double ball;    ///< radius
    double ground;  ///< The model's y = 0 is the height of a resting projectile's center.
};

/// For the scale of arrows and colors, also in a machine that has nothing to give.
double typicalEnergy(const Parameters& p) {
    return std::max(Cocked(p).storedEnergy, p.counterweightMass * p.gravity * p.rollerOffset / 100);
}

void addBeam(Scene& scene, const Vec2& from, const Vec2& to, double z, double halfHeight, double halfDepth, Role role) {
    const Vec2 half = (to - from) / 2;
    scene.plates.push_back({lifted(from + half, z), lifted(half), lifted(halfHeight * leftOf(half.normalized())),
                            Vec3(0, 0, halfDepth), Style{.role = role}});
}

/// Two sides, each with a slot between two posts and a rail on legs; and the ramp between them. But for the thickness
/// of its timbers, it keeps within the box of the cocked machine.
void addFrame(Scene& scene, const Parameters& p, const Sizes& size) {
    const Cocked cocked(p);
    const double t = size.timber;
    const double top = cocked.height + 2 * t;
    const double railY = p.railHeight - size.roller - 0.6 * t;
    const double back = -p.fixedRollerOffset;
    const double front = p.rollerOffset;
    const double rearFoot = std::max(cocked.low.x(), back - 0.3 * p.armLength);
    const double frontFoot = std::min(cocked.high.x(), front + 0.3 * p.armLength);
    const double sill = size.ground + t;
    for (const double z : {-size.side, size.side}) {
        const auto timber = [&](const Vec2& from, const Vec2& to) { addBeam(scene, from, to, z, t, t, Role::wood); };
        timber({rearFoot - t, sill}, {frontFoot + t, sill});
        timber({-3.2 * t, top}, {3.2 * t, top});
        for (const double x : {-2.2 * t, 2.2 * t}) {
            timber({x, sill}, {x, top});
        }
        timber({back, sill}, {back, p.railHeight});
        timber({front, sill}, {front, railY});
        timber({rearFoot, sill}, {back, railY - t});
        timber({frontFoot, sill}, {front, railY - t});
        addBeam(scene, {std::min(back, -front) - t, railY}, {front + t, railY}, z, 0.6 * t, 1.5 * t, Role::structure);
    }
    for (const double x : {rearFoot, frontFoot}) {
        addBeam(scene, {x - t, sill - t / 2}, {x + t, sill - t / 2}, 0, t / 2, size.side, Role::wood);
    }

    const Vec2 normal = rampNormal(p);
    const Vec2 ahead = -leftOf(normal);
    const Vec2 surface = -(size.ball + t / 2) * normal;
    const double start = std::max(cocked.projectile.dot(ahead), 0.0) + size.ball;
    const Vec2 rear = surface + cocked.low.x() / ahead.x() * ahead;
    const Vec2 fore = surface + start * ahead;
    addBeam(scene, rear, fore, 0, t / 2, 0.6 * size.side, Role::structure);
    for (const Vec2& end : {Vec2(rear + 2 * t * ahead), Vec2(fore - 2 * t * ahead)}) {
        if (end.y() > sill) {
            addBeam(scene, {end.x(), size.ground}, end, 0, t, 0.5 * size.side, Role::wood);
        }
    }
}

void addAxle(Scene& scene, const Vec2& center, const Sizes& size, double wheelZ, Role wheel) {
    scene.links.push_back(
        {lifted(center, -size.side), lifted(center, size.side), 0.5 * size.timber, {.role = Role::structure}});
    for (const double z : {-wheelZ, wheelZ}) {
        scene.spheres.push_back({lifted(center, z), size.roller, {.role = wheel}, 0});
    }
}

void addMovingParts(Scene& scene, const Parameters& p, const Sizes& size, const Machine& machine, bool released,
                    double tension) {
    const double t = size.timber;
    const Vec2 weight = machine.armPoint(0);
    const Vec2 tip = machine.armPoint(p.armLength);
    addBeam(scene, machine.armPoint(-3 * t), tip, 0, 1.15 * t, 1.15 * t, Role::primary);
    const Vec2 hook = -direction(machine.q[armAngle] + p.hookAngle);
    scene.links.push_back({lifted(tip), lifted(tip + 3.5 * t * hook), 0.3 * t, {.role = Role::marker}});

    // The weights hang on both ends of the axle, outside the frame.
    const double half = 4.2 * t;
    const double outer = size.side + 2 * t + half / 2;
    scene.links.push_back({lifted(weight, -outer), lifted(weight, outer), t, {.role = Role::structure}});
    for (const double z : {-outer, outer}) {
        addBeam(scene, weight - Vec2(half, 0), weight + Vec2(half, 0), z, half, half / 2, Role::structure);
    }
    addAxle(scene, machine.armPoint(p.rollerOffset), size, size.side, Role::primary);
    addAxle(scene, {-p.fixedRollerOffset, p.railHeight}, size, size.side + t, Role::marker);

    // The sling is gone after release. It keeps its place in the list, with no length.
    scene.links.push_back({lifted(tip), lifted(released ? tip : machine.ball()), 0.25 * t,
                           Style{.role = Role::marker, .tension = std::clamp(tension, -1.0, 1.0)}});
    scene.spheres.push_back({lifted(machine.ball()), size.ball, {.role = Role::secondary}, 5});
}

void include(Box& box, const Vec2& point, double margin) {
    box.low = box.low.cwiseMin(lifted(point) - Vec3(margin, margin, 0));
    box.high = box.high.cwiseMax(lifted(point) + Vec3(margin, margin, 0));
}

/// The machine close up until release. Then the frame opens ahead of the projectile, until it holds the whole flight.
Box framingOf(const Parameters& p, const Sizes& size, const Machine& machine, const State& state) {
    const Cocked cocked(p);
    const double reach = p.armLength + p.slingLength;
    Box box{{-p.armLength - 0.75 * p.slingLength, size.ground - 0.04 * reach, -2 * size.side},
            {0.75 * p.armLength, p.railHeight - 0.6 * p.rollerOffset + reach, 2 * size.side}};
    include(box, cocked.projectile, 0.08 * reach);
    include(box, Vec2(0, cocked.height), 0.25 * p.armLength);
    if (modeOf(state.memory).released) {
        const Vec2 farther(state.memory[memory::flightEnd], state.memory[memory::flightTop]);
        Box whole = box;
        include(whole, farther, 0.07 * farther.norm());
        include(whole, Vec2::Zero(), 0.04 * farther.norm());
        const double opening = 0.35 * state.memory[memory::flightTime] + 0.1 * timeScale(p);
        const double part = std::min(1.0, (state.time - state.memory[memory::releaseTime]) / opening);
        const double eased = part * part * (3 - 2 * part);
        box.low += eased * (whole.low - box.low);
        box.high += eased * (whole.high - box.high);
    }
    include(box, machine.ball(), 0.04 * std::max(reach, machine.ball().norm()));
    return box;
}

/// The cocked machine's length and height, as its results state them.
void addDimensions(Scene& scene, const Parameters& p, const Sizes& size) {
    const Cocked cocked(p);
    const auto dimension = [&](const Vec2& from, const Vec2& to, const Vec2& aside, const Vec2& labelAside,
                               const Message& name) {
        scene.lines.push_back(
            {.points = {lifted(from + aside / 2), lifted(from + aside), lifted(to + aside), lifted(to + aside / 2)},
             .style = {.role = Role::guide},
             .pixels = 1});
        scene.labels.push_back({lifted((from + to) / 2 + aside + labelAside),
                                name,
                                Quantity{(to - from).norm(), units::meters, 3},
                                {.role = Role::structure}});
    };
    const double gap = 9 * size.timber;
    dimension({cocked.low.x(), cocked.high.y()}, cocked.high, {0, gap}, {0, 0}, KL_TEXT("Length"));
    dimension(cocked.low, {cocked.low.x(), cocked.high.y()}, {-gap, 0}, {-2 * gap, 0}, KL_TEXT("Height"));
}

/// A line along the ground keeps pace with the projectile, and ends as the range.
void addRange(Scene& scene, const Parameters& p, const Sizes& size, const Machine& machine, const State& state) {
    const bool released = modeOf(state.memory).released;
    const Vec2 below(released ? machine.ball().x() : 0, size.ground);
    scene.lines.push_back({{Vec3(0, size.ground, 0), lifted(below)}, {.role = Role::secondary}, 3});
    if (!released) {
        return;
    }
    const bool landed = machine.ball().y() == 0 && state.memory[memory::highest] > 0;
    if (landed || std::abs(below.x()) > 3 * p.armLength) {
        scene.labels.push_back(
            {lifted(below / 2), landed ? KL_TEXT("Range") : KL_TEXT("Distance"), Quantity{below.x(), units::meters}});
    }

    constexpr int pieces = 64;
    const Release release(state.memory);
    Line parabola{.style = {.role = Role::theory, .layer = Layer::theory}, .dashed = true};
    for (int i = 0; i <= pieces; ++i) {
        parabola.points.push_back(lifted(release.inVacuum(release.vacuumTime(p.gravity) * i / pieces, p.gravity)));
    }
    scene.labels.push_back(
        {.position = parabola.points[pieces / 2], .text = KL_TEXT("In a vacuum"), .style = parabola.style});
    scene.lines.push_back(std::move(parabola));
}

/// Velocities are drawn to the scale of the frame, so that the projectile's stays in sight.
void addArrows(Scene& scene, const Parameters& p, const Sizes& size, const Machine& machine, Mode mode,
               const Reactions& forces) {
    const double topSpeed = std::sqrt(2 * typicalEnergy(p) / p.projectileMass);
    const double perSpeed = 0.2 * scene.framing.diagonal() / topSpeed;
    const double perForce = 0.2 * p.armLength / (p.counterweightMass * p.gravity);
    scene.arrowScales = {{Layer::velocity, units::metersPerSecond, perSpeed}, {Layer::force, units::newtons, perForce}};
    addAngularMomentum(scene, machine.angularMomentum(), 0.3 / (p.projectileMass * topSpeed));

    const double z = 2.2 * size.side;
    const auto velocity = [&](const Vec2& from, const Vec2& value) {
        scene.arrows.push_back(
            {lifted(from, z), lifted(from + perSpeed * value, z), {Role::velocity, Layer::velocity}});
    };
    const auto force = [&](const Vec2& from, const Vec2& value, const Message& name) {
        scene.arrows.push_back(
            {lifted(from, z), lifted(from + perForce * value, z), {Role::force, Layer::force}, name});
    };
    velocity(machine.ball(), machine.ballVelocity());
    velocity(machine.armPoint(0), machine.armVelocity(0));
    velocity(machine.armPoint(p.armLength), machine.armVelocity(p.armLength));
    force(machine.armPoint(0), {0, -p.counterweightMass * p.gravity}, KL_TEXT("Weight"));
    force(machine.ball(), {0, -p.projectileMass * p.gravity}, KL_TEXT("Weight"));
    force(machine.ball(), machine.airForce() - forces.sling * direction(machine.q[slingAngle]),
          mode.released ? KL_TEXT("Air drag") : KL_TEXT("Sling tension"));
    force(machine.ball(), forces.ramp * rampNormal(p), KL_TEXT("Ramp force"));
    if (mode.onRail) {
        force(machine.armPoint(p.rollerOffset), {0, forces.roller}, KL_TEXT("Roller force"));
    } else {
        force({-p.fixedRollerOffset, p.railHeight}, forces.roller * leftOf(direction(machine.q[armAngle])),
              KL_TEXT("Roller force"));
    }

    const Vec2 center = (p.counterweightMass * machine.armPoint(0) + p.armMass * machine.armPoint(p.armCenter) +
                         p.projectileMass * machine.ball()) /
                        (p.counterweightMass + p.armMass + p.projectileMass);
    scene.spheres.push_back({lifted(center, z), size.timber, {Role::marker, Layer::centerOfMass}, 3});
}

}  // namespace

Scene picture(const Parameters& p, const State& state) {
    const Sizes size(p);
    const Mode mode = modeOf(state.memory);
    const Machine machine = machineOf(p, state);
    const Reactions forces = machine.acceleration().reactions;
    Scene scene{.framing = framingOf(p, size, machine, state), .ground = size.ground};
    addFrame(scene, p, size);
    // A sling that passes on all the stored energy over its own length pulls about this hard.
    const double fullTension = typicalEnergy(p) / p.slingLength;
    addMovingParts(scene, p, size, machine, mode.released, forces.sling / fullTension);
    addRange(scene, p, size, machine, state);
    if (state.time == 0) {
        addDimensions(scene, p, size);
    }
    addArrows(scene, p, size, machine, mode, forces);
    return scene;
}

}  // namespace kinelab::trebuchet
