#include "core/scenarios/gyrotower/scene.h"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/scenarios/gyrotower/precession.h"

namespace kinelab::gyrotower {
namespace {

constexpr int shapeBudget = 3000;
constexpr int otherShapesPerWheel = 8;

class TowerDrawing {
public:
    TowerDrawing(const Tower& tower, const State& state)
        : tower_(tower),
          p_(tower.p),
          structure_(tower.structure),
          state_(state),
          motion_(tower.motionOf(state)),
          thickness_(std::min(0.03 * p_.radius + 0.004 * p_.axleLength, 0.08 * p_.axleLength)),
          typicalForce_(p_.weight() + std::abs(p_.pushForce) +
                        0.15 * p_.rimMass * p_.radius * p_.spinRate * p_.spinRate) {}

    Scene draw() && {
        scene_.plates.push_back({.center = {0, 0, -thickness_},
                                 .halfWidth = {5 * thickness_, 0, 0},
                                 .halfHeight = {0, 0, thickness_},
                                 .halfDepth = {0, 5 * thickness_, 0},
                                 .style = {.role = Role::structure}});
        for (int wheel = 0; wheel < p_.gyroscopes; ++wheel) {
            addWheel(wheel);
        }
        addInputs();
        addVectors();
        addTheory();
        frame();
        return std::move(scene_);
    }

private:
    Vec3 at(int point) const { return motion_.positions.col(point); }

    /// A square root lets the lightly loaded spokes show beside the axles.
    Style loaded(const Spring& spring, Role role, double opacity = 1) const {
        const double part = typicalForce_ > 0 ? spring.tension(motion_) / typicalForce_ : 0;
        return {
            .role = role, .tension = std::copysign(std::sqrt(std::min(1.0, std::abs(part))), part), .opacity = opacity};
    }

    void addWheel(int wheel) {
        const int budget = shapeBudget / p_.gyroscopes - otherShapesPerWheel;
        const int corners = std::min({p_.rimPoints, 64, 3 * budget / 4});
        const int spokes = std::min({corners, 24, (budget - corners) / 2});
        const auto rimIndex = [&](int corner) { return corner % corners * p_.rimPoints / corners; };
        const Role role = (p_.sense(wheel) > 0) == (p_.spinRate >= 0) ? Role::primary : Role::secondary;

        for (int corner = 0; corner < corners; ++corner) {
            const Spring& link = structure_.rimLink(wheel, rimIndex(corner));
            const Style style = loaded(link, role);
            scene_.links.push_back({at(link.from), at(structure_.rim(wheel, rimIndex(corner + 1))), thickness_, style});
            if (corner > 0 && corners <= 12 && 4 * corners <= budget) {  // Sharp corners would gape.
                scene_.spheres.push_back({at(link.from), thickness_, style});
            }
        }
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const int i = rimIndex(spoke * corners / spokes);
            for (const Spring* link : {&structure_.lowerSpoke(wheel, i), &structure_.upperSpoke(wheel, i)}) {
                scene_.links.push_back({at(link->from), at(link->to), 0.13 * thickness_, loaded(*link, role, 0.4)});
            }
        }
        const Spring& axle = structure_.axle(wheel);
        scene_.links.push_back({at(axle.from), at(axle.to), 0.7 * thickness_, loaded(axle, Role::structure)});
        const bool joined = wheel + 1 < p_.gyroscopes;
        scene_.spheres.push_back(
            {at(axle.to), 1.2 * thickness_, loaded(joined ? structure_.joint(wheel) : axle, Role::structure)});
        scene_.spheres.push_back({at(structure_.rim(wheel, 0)), 1.9 * thickness_, {.role = Role::marker}, 2});
    }

    /// The meters for a unit of a quantity. A typical value is drawn about as long as a wheel is wide.
    double arrowScale(double typical) const {
        return typical > 0 ? 0.7 * std::max(p_.radius, p_.axleLength) / typical : 1;
    }
    double keyForce() const { return (p_.weight() + std::abs(p_.pushForce)) / 2; }

    void addInputs() {
        if (tower_.pushedIn(tower_.stepsUntil(state_.time))) {
            const Vec3 direction(std::copysign(1.0, p_.pushForce), 0, 0);
            const Vec3 tip = at(tower_.pushedPoint()) - 1.5 * thickness_ * direction;
            const Vec3 tail = tip - arrowScale(keyForce()) * std::abs(p_.pushForce) * direction;
            scene_.arrows.push_back({tail, tip, {.role = Role::input}});
            // Beside a heavy tower's weight, a push to scale is a few pixels long.
            scene_.labels.push_back(
                {tail, KL_TEXT("Push"), Quantity{std::abs(p_.pushForce), units::newtons}, {.role = Role::input}});
        }
        for (const Grip& grip : tower_.grips) {
            if (grip.drag.actsAt(state_.time)) {
                const Vec3 target = grip.targetAt(state_.time);
                scene_.lines.push_back(
                    {.points = {at(grip.point), target}, .style = {.role = Role::input}, .pixels = 2});
                scene_.spheres.push_back({target, thickness_, {.role = Role::input}, 3});
            }
        }
    }

    void addVectors() {
        const auto arrows = [&](Layer layer, Role role, const Unit& unit, double typical) {
            const double meters = arrowScale(typical);
            scene_.arrowScales.push_back({layer, unit, meters});
            return [=, this](const Vec3& from, const Vec3& vector) {
                scene_.arrows.push_back({from, from + meters * vector, {.role = role, .layer = layer}});
            };
        };
        const double rate = std::max(std::abs(p_.spinRate), std::sqrt(p_.gravity / p_.axleLength));
        const auto velocity = arrows(Layer::velocity, Role::velocity, units::metersPerSecond, rate * p_.radius);
        const auto force = arrows(Layer::force, Role::force, units::newtons, keyForce());
        const auto momentum =
            arrows(Layer::angularMomentum, Role::angularMomentum, units::angularMomentum, rate * p_.spinInertia());

        const SpringNetwork& network = structure_.network;
        Vec3 centers = Vec3::Zero();
        for (int wheel = 0; wheel < p_.gyroscopes; ++wheel) {
            const int first = structure_.bottom(wheel);
            const int count = structure_.pointsPerWheel();
            const MassSums sums = sumOverPoints(network, motion_, first, count);
            const Vec3 linear = motion_.velocities.middleCols(first, count) *
                                Eigen::Map<const Eigen::VectorXd>(&network.masses[first], count);
            const int marked = structure_.rim(wheel, 0);
            velocity(at(marked), motion_.velocities.col(marked));
            force(sums.center(), sums.mass * network.gravity);
            momentum(sums.center(), sums.angularMomentum - sums.center().cross(linear));
            centers += sums.center();
        }
        const int foot = structure_.bottom(0);
        force(at(foot), -network.springForceOn(foot, motion_) - network.masses[foot] * network.gravity);
        velocity(at(structure_.summit()), motion_.velocities.col(structure_.summit()));
        scene_.spheres.push_back(
            {centers / p_.gyroscopes, 2.2 * thickness_, {.role = Role::marker, .layer = Layer::centerOfMass}, 4});
    }

    void addTheory() {
        const auto precession = Precession::of(tower_, state_.time);
        const double a = p_.axleLength;
        if (!precession || !(std::abs(precession->top) < a)) {
            return;
        }
        const Style style{.role = Role::theory, .layer = Layer::theory};
        const Vec3 top(precession->top.real(), precession->top.imag(), std::sqrt(a * a - std::norm(precession->top)));
        // The predicted axle is drawn on past the real one, which would hide it.
        const Vec3 tip = 1.5 * top;
        scene_.lines.push_back({.points = {Vec3::Zero(), tip}, .style = style, .pixels = 2, .dashed = true});
        scene_.spheres.push_back({tip, 0.6 * thickness_, style, 2});
        scene_.labels.push_back({{0, 0, 1.6 * a},
                                 KL_TEXT("Precession"),
                                 Quantity{std::abs(precession->rate), units::radiansPerSecond},
                                 style});
    }

    /// Still while the tower stands. As its top sinks, the frame opens to all that it can reach: first sideways, then
    /// down.
    void frame() {
        const double height = p_.height();
        const double lost = 1 - state_.memory[lowestTop] / height;
        const double buckled = std::clamp((lost - 0.15) / 0.7, 0.0, 1.0);
        const double fallen = std::clamp(lost - 0.5, 0.0, 1.0);
        const double reach = std::hypot(height, p_.radius);
        const double side = std::lerp(1.05 * p_.radius + 0.1 * height, reach, buckled);
        scene_.framing = {{-side, -side, -std::lerp(0.15 * p_.radius, reach, fallen)},
                          {side, side, height + 0.25 * p_.radius}};
    }

    const Tower& tower_;
    const Parameters& p_;
    const Structure& structure_;
    const State& state_;
    Motion motion_;
    double thickness_;     ///< m: the radius of the rim's tube, from which all other sizes follow
    double typicalForce_;  ///< N: the tension that gets the strongest color
    Scene scene_;
};

}  // namespace

Scene drawTower(const Tower& tower, const State& state) {
    return TowerDrawing(tower, state).draw();
}

}  // namespace kinelab::gyrotower
