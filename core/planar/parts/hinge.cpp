#include <algorithm>

#include "core/base/text.h"
#include "core/planar/parts/sketch.h"

namespace kinelab::planar {
namespace {

/// All that acts on the angle φ between two bodies. Its rows are lever × φ, with the machine's size as the lever.
class Hinge final : public Part {
public:
    explicit Hinge(const Site& site)
        : Part(site),
          stiffness_(site.number("stiffness")),
          restAngle_(site.number("rest_angle")),
          damping_(site.number("damping")),
          torque_(site.live("torque")),
          driven_(site.spec.has("torque") || site.spec.has("speed")),
          restitution_(site.number("restitution")),
          rubbing_{.hasNormal = false,
                   .friction = site.number("friction_radius") / lever(),
                   .staticFriction = site.number("friction_radius") / lever(),
                   .dryForce = site.number("friction_torque") / lever()} {
        findPin(site);
        if (site.spec.has("speed")) {
            speed_ = site.number("speed");
        }
        if (site.spec.has("limits")) {
            limits_ = site.pair("limits");
            if (limits_->x() > 0 || limits_->y() < 0) {
                site.spec.refuse(
                    {KL_TEXT("its limits are {} and {}. Allowed: a low and a high one with 0 between them, "
                             "since they count from the start"),
                     Quantity{limits_->x(), units::radians}, Quantity{limits_->y(), units::radians}});
            }
        }
    }

    /// The motor's angle at time zero, and the two limits: a late hinge takes the machine as it finds it.
    std::size_t memorySize() const override { return 3; }
    void start(const Motion& motion, std::span<double> memory) const override { join(motion, memory); }

    void join(const Motion& motion, std::span<double> memory) const override {
        memory[0] = angle(motion) - speed_.value_or(0) * motion.time;
        memory[lowStop] = std::min(limits_.value_or(Vec2::Zero()).x(), angle(motion));
        memory[highStop] = std::max(limits_.value_or(Vec2::Zero()).y(), angle(motion));
    }

    void offer(const Motion& motion, std::span<double> memory, std::vector<Feature>& features) const override {
        if (speed_) {
            features.push_back(motor);
        }
        for (const Feature stop : {lowStop, highStop}) {
            if (limits_ && room(motion, memory, stop).value <= scales().touch()) {
                features.push_back(stop);
            }
        }
        if (rubbing_.hasFriction()) {
            features.push_back(bearing);
        }
    }

    Bond bond(Feature feature) const override {
        return feature == bearing ? rubbing_ : Bond{.oneSided = feature != motor, .restitution = restitution_};
    }

    void addRows(const Motion& motion, std::span<const double> memory, const Bond& bond, Rows& rows) const override {
        if (bond.feature == motor) {
            rows.open(lever() * (angle(motion) - memory[0] - *speed_ * motion.time));
            rows.drive(-lever() * *speed_);
        } else {
            rows.open(bond.oneSided ? room(motion, memory, bond.feature).value : 0);
        }
        rows.turning(motion, first_, leverOf(bond.feature));
        rows.turning(motion, second_, -leverOf(bond.feature));
    }

    bool pushes() const override { return true; }

    void push(const Now& now, Loads& loads) const override {
        const double applied = appliedTorque(now);
        loads.forces[first_].z() += applied;
        loads.forces[second_].z() -= applied;
        loads.input += torque_(now.live) * omega(now.motion);
        loads.loss += damping_ * std::pow(omega(now.motion), 2);
    }

    double storedEnergy(const Now& now) const override {
        return stiffness_ * std::pow(angle(now.motion) - restAngle_, 2) / 2;
    }

    std::size_t gapCount() const override { return limits_ ? 2 : 0; }

    Gap gap(const Now& now, std::size_t index) const override {
        const Feature stop = index == 0 ? lowStop : highStop;
        return std::ranges::count(now.bonds, stop, &Bond::feature) > 0 ? Gap() : room(now.motion, now.memory, stop);
    }

    void measure(const Now& now, std::span<double> channels) const override {
        channels[0] = angle(now.motion);
        channels[1] = omega(now.motion);
        channels[2] = now.acts ? pinForce(now).norm() : 0;
        channels[3] = now.acts ? appliedTorque(now) : 0;
        for (const Bond& held : now.bonds) {
            channels[3] += leverOf(held.feature) * now.force(held.hasNormal ? held.normal : held.tangent);
        }
    }

    void reportedRows(const Now& now, std::vector<std::size_t>& rows) const override {
        if (rubbing_.pinRow != noRow) {
            rows.insert(rows.end(), {rubbing_.pinRow, rubbing_.pinRow + 1});
        }
        if (speed_) {
            rows.push_back(now.bonds.front().normal);
        }
    }

    void draw(const Now& now, Sketch& sketch) const override {
        const Spot axle = now.motion.spot(axle_);
        const double base = now.motion.movers[second_].angle;
        if (driven_) {
            sketch.motor(axle.at, now.motion.movers[first_].angle);
        }
        if (stiffness_ > 0) {
            sketch.spiral(axle.at, base, angle(now.motion));
        }
        if (limits_) {
            sketch.stops(axle.at, base + pointing_ + now.memory[lowStop], base + pointing_ + now.memory[highStop]);
        }
        sketch.force(axle, pinForce(now), KL_TEXT("Pin force"));
    }

private:
    static constexpr Feature motor = 0;
    static constexpr Feature lowStop = 1;
    static constexpr Feature highStop = 2;
    static constexpr Feature bearing = 3;

    void findPin(const Site& site) {
        const Structure& structure = site.structure;
        const auto bodies = site.spec.references("bodies");
        const Solid& solid = structure.solids[bodies[0].index];
        const auto shared = std::ranges::find_if(solid.points, [&](std::size_t index) {
            const Point& point = structure.points[index];
            return bodies.size() == 1 ? point.mobility != Mobility::moving
                                      : std::ranges::count(point.bodies, bodies[1].index) > 0;
        });
        if (bodies.size() == 2 && (shared == solid.points.end() || bodies[0].index == bodies[1].index)) {
            site.spec.refuse(
                KL_TEXT("its bodies share no point. Allowed: two bodies with a point in common, or one body"));
        }
        first_ = solid.mover;
        second_ = bodies.size() == 2 ? structure.solids[bodies[1].index].mover : theFrame;
        const Vec2 at = shared == solid.points.end() ? solid.center : structure.points[*shared].start;
        axle_ = structure.anchorOn(first_, at);
        pointing_ = startingAngle(solid.center - at);
        // Where the first body carries the point itself, the second one's pin has the opposite force.
        for (const std::size_t mover : {second_, first_}) {
            for (std::size_t i = 0; i < structure.pins.size() && shared != solid.points.end(); ++i) {
                if (structure.pins[i].point == *shared && structure.pins[i].onBody.mover == mover) {
                    rubbing_.pinRow = 2 * i;
                    pinSign_ = mover == first_ ? 1 : -1;
                }
            }
        }
    }

    double lever() const { return scales().size; }
    double leverOf(Feature feature) const { return feature == highStop ? -lever() : lever(); }
    double angle(const Motion& motion) const { return motion.movers[first_].angle - motion.movers[second_].angle; }
    double omega(const Motion& motion) const { return motion.movers[first_].omega - motion.movers[second_].omega; }

    Gap room(const Motion& motion, std::span<const double> memory, Feature stop) const {
        return {leverOf(stop) * (angle(motion) - memory[stop]), leverOf(stop) * omega(motion)};
    }

    double appliedTorque(const Now& now) const {
        return torque_(now.live) - stiffness_ * (angle(now.motion) - restAngle_) - damping_ * omega(now.motion);
    }

    Vec2 pinForce(const Now& now) const {
        const std::size_t row = rubbing_.pinRow;
        return row == noRow ? Vec2::Zero() : Vec2(pinSign_ * now.force(row), pinSign_ * now.force(row + 1));
    }

    double stiffness_;
    double restAngle_;
    double damping_;
    Live torque_;
    bool driven_;
    double restitution_;
    Bond rubbing_;
    std::optional<double> speed_;
    std::optional<Vec2> limits_;
    std::size_t first_ = theFrame;
    std::size_t second_ = theFrame;
    Anchor axle_;
    double pointing_ = 0;
    double pinSign_ = 1;
};

}  // namespace

PartKind hingeKind() {
    return {"hinge",
            KL_TEXT("hinge"),
            {otherKey("bodies", KL_TEXT("Bodies"), Form::body).count(1, 2).needed(),
             numberKey("speed", KL_TEXT("Motor speed"), units::radiansPerSecond),
             numberKey("torque", KL_TEXT("Torque"), units::torque, anyNumber, 0).following(),
             numberKey("stiffness", KL_TEXT("Stiffness"), unitNamed("N m/rad"), notNegative, 0),
             numberKey("rest_angle", KL_TEXT("Rest angle"), units::radians, anyNumber, 0),
             numberKey("damping", KL_TEXT("Damping"), units::angularDamping, notNegative, 0),
             numberKey("friction_torque", KL_TEXT("Friction torque"), units::torque, notNegative, 0),
             numberKey("friction_radius", KL_TEXT("Friction radius"), units::meters, notNegative, 0),
             numberKey("limits", KL_TEXT("Limits"), units::radians).count(2, 2), restitutionKey()},
            {{"angle", KL_TEXT("angle"), units::radians},
             {"omega", KL_TEXT("spin"), units::radiansPerSecond},
             {"force", KL_TEXT("force"), units::newtons, true},
             {"torque", KL_TEXT("torque"), units::torque, true}},
            makePart<Hinge>};
}

}  // namespace kinelab::planar
