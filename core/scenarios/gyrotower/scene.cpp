#include "core/scenarios/gyrotower/scene.h"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>
#include <utility>

namespace kinelab::gyrotower {
namespace {

constexpr int shapeBudget = 3000;
constexpr int otherShapesPerWheel = 8;

class TowerDrawing {
public:
    TowerDrawing(const Snapshot& now, const std::vector<Grip>& grips)
        : now_(now),
          grips_(grips),
          thickness_(std::min(0.03 * radius_ + 0.004 * p_.axleLength, 0.08 * p_.axleLength)),
          typicalForce_(p_.weight() + std::abs(p_.pushForce) + 0.15 * p_.rimMass * radius_ * spinRate_ * spinRate_) {}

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
    Vec3 centerOf(int wheel) const { return (at(structure_.bottom(wheel)) + at(structure_.top(wheel))) / 2; }

    /// A square root lets the lightly loaded spokes show beside the axles.
    Style loaded(const Spring& spring, Role role, double opacity = 1) const {
        if (p_.wheelModel != WheelModel::springs) {
            return {.role = role, .opacity = opacity};
        }
        const double part = typicalForce_ > 0 ? spring.tension(motion_) / typicalForce_ : 0;
        return {
            .role = role, .tension = std::copysign(std::sqrt(std::min(1.0, std::abs(part))), part), .opacity = opacity};
    }

    void addWheel(int wheel) {
        const int budget = shapeBudget / p_.gyroscopes - otherShapesPerWheel;
        const int corners = std::min({p_.rimPoints, 64, 3 * budget / 4});
        const bool solid = p_.wheelModel != WheelModel::springs;
        const int spokes = std::min({corners, solid ? 5 : 24, (budget - corners) / 2});
        const auto rimIndex = [&](int corner) { return corner % corners * p_.rimPoints / corners; };
        const Role role = std::signbit(p_.wheel(wheel).spinRate) ? Role::secondary : Role::primary;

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
            if (solid) {
                scene_.links.push_back(
                    {centerOf(wheel), at(structure_.rim(wheel, i)), 0.5 * thickness_, {.role = role}});
                continue;
            }
            for (const Spring* link : {&structure_.lowerSpoke(wheel, i), &structure_.upperSpoke(wheel, i)}) {
                scene_.links.push_back({at(link->from), at(link->to), 0.13 * thickness_, loaded(*link, role, 0.4)});
            }
        }
        const Spring& axle = structure_.axle(wheel);
        scene_.links.push_back({at(axle.from), at(axle.to), 0.7 * thickness_, loaded(axle, Role::structure)});
        const bool joined = wheel + 1 < p_.gyroscopes;
        if (!joined || p_.wheelModel != WheelModel::oneShaft) {
            scene_.spheres.push_back({at(axle.to), (solid ? 1.6 : 1.2) * thickness_,
                                      loaded(joined ? structure_.joint(wheel) : axle, Role::structure)});
        }
        scene_.spheres.push_back({at(structure_.rim(wheel, 0)), 1.9 * thickness_, {.role = Role::marker}, 2});
    }

    /// The meters for a unit of a quantity. A typical value is drawn about as long as a wheel is wide.
    double arrowScale(double typical) const {
        return typical > 0 ? 0.7 * std::max(radius_, p_.axleLength) / typical : 1;
    }
    double keyForce() const { return (p_.weight() + std::abs(p_.pushForce)) / 2; }

    void addInputs() {
        if (now_.pushed) {
            loads_.push_back({p_.pushedWheel(), 1, {p_.pushForce, 0, 0}});
            const Vec3 direction(std::copysign(1.0, p_.pushForce), 0, 0);
            const Vec3 tip = at(structure_.top(p_.pushedWheel())) - 1.5 * thickness_ * direction;
            const Vec3 tail = tip - arrowScale(keyForce()) * std::abs(p_.pushForce) * direction;
            scene_.arrows.push_back({tail, tip, {.role = Role::input}});
            // Beside a heavy tower's weight, a push to scale is a few pixels long.
            scene_.labels.push_back(
                {tail, KL_TEXT("Push"), Quantity{std::abs(p_.pushForce), units::newtons}, {.role = Role::input}});
        }
        for (const Grip& grip : grips_) {
            if (grip.drag.actsAt(now_.time)) {
                const Vec3 target = grip.targetAt(now_.time);
                const int wheel = grip.point / structure_.pointsPerWheel();
                const double along =
                    grip.point >= structure_.rim(wheel, 0) ? 0.5 : grip.point - structure_.bottom(wheel);
                loads_.push_back({wheel, along, grip.drag.stiffness * (target - at(grip.point))});
                scene_.lines.push_back(
                    {.points = {at(grip.point), target}, .style = {.role = Role::input}, .pixels = 2});
                scene_.spheres.push_back({target, thickness_, {.role = Role::input}, 3});
            }
        }
    }

    /// Forces and torques are those that rigid wheels would have in this motion. Those of the springs are mostly their
    /// own vibration, which a picture would catch at random.
    void addVectors() {
        const auto arrows = [&](ArrowScale scale, Role role, double typical) {
            scale.meters = arrowScale(typical);
            scale.role = role;
            scene_.arrowScales.push_back(scale);
            return [=, this](const Vec3& from, const Vec3& vector, const Message& name = {}) {
                return scene_.arrows
                    .emplace_back(Arrow{from, from + scale.meters * vector, {.role = role, .layer = scale.layer}, name})
                    .to;
            };
        };
        const double rate = std::max(spinRate_, std::sqrt(p_.gravity / p_.axleLength));
        const auto velocity = arrows({Layer::velocity, units::metersPerSecond}, Role::velocity, rate * radius_);
        const auto force = arrows({Layer::force, units::newtons}, Role::force, keyForce());
        const auto momentum =
            arrows({Layer::angularMomentum, units::angularMomentum}, Role::angularMomentum,
                   0.7 * rate * p_.rimMass * radius_ * radius_ * std::max(1.0, radius_ / p_.axleLength));
        const auto torque = arrows({.layer = Layer::angularMomentum, .unit = units::torque, .name = KL_TEXT("Torque")},
                                   Role::force, keyForce() * p_.axleLength);

        const RigidTower& rigid = now_.rigid;
        Eigen::Matrix3Xd axes(3, rigid.axes());
        Eigen::Matrix3Xd rates = axes;
        Eigen::Matrix3Xd accelerations = axes;
        for (int i = 0; i < p_.gyroscopes; ++i) {
            const WheelMotion& wheel = now_.wheels[i];
            axes.col(rigid.axisOf(i)) = wheel.axis;
            rates.col(rigid.axisOf(i)) = wheel.momentum.cross(wheel.axis) / p_.wheel(i).tiltInertia;
        }
        RigidTower::Scratch scratch;
        rigid.accelerate(axes, rates, loads_, scratch, accelerations);

        Vec3 massMoment = Vec3::Zero();
        Vec3 onFoot = Vec3::Zero();
        for (int i = 0; i < p_.gyroscopes; ++i) {
            const Wheel wheel = p_.wheel(i);
            const Eigen::Index axis = rigid.axisOf(i);
            const int marked = structure_.rim(i, 0);
            velocity(at(marked), motion_.velocities.col(marked));
            force(centerOf(i), {0, 0, -wheel.mass * p_.gravity}, KL_TEXT("Weight"));
            // Beside the wheel, since the axle would hide it. The torque stands at its tip, which it moves.
            const Vec3 tip =
                momentum(centerOf(i) + Vec3((i % 2 == 0 ? 1.12 : -1.12) * radius_, 0, 0), now_.wheels[i].momentum);
            torque(tip, wheel.tiltInertia * axes.col(axis).cross(accelerations.col(axis)) +
                            wheel.spinInertia * wheel.spinRate * rates.col(axis));
            massMoment += wheel.mass * centerOf(i);
            onFoot += wheel.mass * (rigid.pointOn(accelerations, i, 0.5) + Vec3(0, 0, p_.gravity));
        }
        for (const AxleLoad& load : loads_) {
            onFoot -= load.force;
        }
        force(Vec3::Zero(), onFoot, KL_TEXT("Foot force"));
        velocity(at(structure_.summit()), motion_.velocities.col(structure_.summit()));
        scene_.spheres.push_back(
            {massMoment / p_.mass(), 2.2 * thickness_, {.role = Role::marker, .layer = Layer::centerOfMass}, 4});
    }

    void addTheory() {
        if (now_.theory == nullptr) {
            return;
        }
        const Eigen::VectorXcd tilts = now_.theory->tiltsAt(now_.time);
        if (!(tilts.cwiseAbs().maxCoeff() < 1)) {
            return;
        }
        const Style style{.role = Role::theory, .layer = Layer::theory};
        Line axles{.points = {Vec3::Zero()}, .style = style, .pixels = 2, .dashed = true};
        for (int wheel = 0; wheel < p_.gyroscopes; ++wheel) {
            const std::complex<double> tilt = tilts[now_.rigid.axisOf(wheel)];
            // The last is drawn on past the real one, which would hide it.
            const double length = (wheel + 1 == p_.gyroscopes ? 1.5 : 1) * p_.axleLength;
            axles.points.emplace_back(axles.points.back() +
                                      length * Vec3(tilt.real(), tilt.imag(), std::sqrt(1 - std::norm(tilt))));
            scene_.spheres.push_back({axles.points.back(), 0.6 * thickness_, style, 2});
        }
        scene_.lines.push_back(std::move(axles));
        scene_.labels.push_back({{0, 0, p_.height() + 0.6 * p_.axleLength},
                                 KL_TEXT("Precession"),
                                 Quantity{now_.theory->rates().cwiseAbs().minCoeff(), units::radiansPerSecond},
                                 style});
    }

    /// Still while the tower stands. As its top sinks, the frame opens to all that it can reach: first sideways, then
    /// down.
    void frame() {
        const double height = p_.height();
        const double lost = 1 - now_.lowestTop / height;
        const double buckled = std::clamp((lost - 0.15) / 0.7, 0.0, 1.0);
        const double fallen = std::clamp(lost - 0.5, 0.0, 1.0);
        const double reach = std::hypot(height, radius_);
        const double side = std::lerp(1.05 * radius_ + 0.1 * height, reach, buckled);
        scene_.framing = {{-side, -side, -std::lerp(0.15 * radius_, reach, fallen)},
                          {side, side, height + 0.25 * radius_}};
    }

    const Snapshot& now_;
    const std::vector<Grip>& grips_;
    const Parameters& p_ = now_.p;
    const Structure& structure_ = now_.structure;
    const Motion& motion_ = now_.motion;
    double radius_ = p_.widestRadius();
    double spinRate_ = p_.fastestSpin();
    std::vector<AxleLoad> loads_;
    double thickness_;     ///< m: the radius of the rim's tube, from which all other sizes follow
    double typicalForce_;  ///< N: the tension that gets the strongest color
    Scene scene_;
};

}  // namespace

Scene drawTower(const Snapshot& now, const std::vector<Grip>& grips) {
    return TowerDrawing(now, grips).draw();
}

}  // namespace kinelab::gyrotower
