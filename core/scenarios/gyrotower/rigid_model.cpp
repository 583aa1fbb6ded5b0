#include <numbers>

#include "core/numerics/ode_stepper.h"
#include "core/scenarios/gyrotower/rigid_dynamics.h"
#include "core/scenarios/gyrotower/scene.h"

namespace kinelab::gyrotower {
namespace {

class RigidModel : public TowerModel {
public:
    RigidModel(const Parameters& p, const std::vector<Drag>& drags)
        : TowerModel(p, drags), structure_(p), solver_{.tolerance = p.tolerance}, cadence_(commonCadence()) {
        cadence_.checkpoint =
            roundNumberBelow(std::clamp(2000 / (p.gyroscopes * p.gyroscopes * (1 + p.fastestSpin())), 0.01, 0.5));
        for (const Drag& drag : drags) {
            for (int wheel = 0; wheel < p.gyroscopes; ++wheel) {
                if (structure_.nameOf(structure_.top(wheel)) == drag.point) {
                    grips_.push_back({structure_.top(wheel), drag});
                }
            }
        }
    }

    Plan plan() const override {
        Plan plan = commonPlan();
        plan.energyScale = plan.energyScale > 0 ? plan.energyScale : 1;
        plan.unused = {"stiffness", "damping", "time_step"};
        return plan;
    }

    Cadence cadence(const State& /*state*/) const override { return cadence_; }

    State initialState() const override { return rigidStart(p_, rigid()); }

    std::unique_ptr<Stepper> stepper(const State& from, double until) const override {
        return odeStepper(std::make_unique<RigidDynamics>(p_, rigid(), grips_, from.time), solver_, from, until);
    }

    Energy measure(const State& state, std::span<double> channels) const override {
        const RigidMotion motion(state.y);
        Energy energy{.gravity = motion.axes.row(2).dot(rigid().weightMoment), .workInput = motion.work};
        Vec3 momentum = Vec3::Zero();
        Vec3 joint = Vec3::Zero();
        Vec3 jointVelocity = Vec3::Zero();
        for (int i = 0; i < p_.gyroscopes; ++i) {
            const Wheel wheel = p_.wheel(i);
            const WheelMotion its = wheelIn(motion, i);
            const Vec3 rate = motion.rates.col(rigid().axisOf(i));
            const Vec3 velocity = jointVelocity + p_.axleLength / 2 * rate;
            measureWheel(i, its, channels);
            momentum += its.momentum + wheel.mass * ((joint + its.top) / 2).cross(velocity);
            energy.kinetic += (wheel.mass * velocity.squaredNorm() + wheel.tiltInertia * rate.squaredNorm() +
                               wheel.spinInertia * wheel.spinRate * wheel.spinRate) /
                              2;
            joint = its.top;
            jointVelocity += p_.axleLength * rate;
        }
        measureWhole(state.time, joint, momentum, channels);
        return energy;
    }

    Conclusion conclude(const Ending& ending, const std::stop_token& stop) const override {
        const State& last = ending.last;
        const RigidMotion motion(last.y);
        const double variance = motion.dropSquareIntegral / last.time - std::pow(motion.dropIntegral / last.time, 2);
        return conclusionOf({last.memory[lowestRigidTop], variance, last.memory[mostTilt]}, stop);
    }

    /// The points of the springs' tower, put where the rigid wheels have them.
    Scene scene(const State& state) const override {
        const RigidMotion motion(state.y);
        const Eigen::Index points = structure_.network.pointCount();
        Eigen::Matrix3Xd numbers(3, 2 * points);
        Snapshot now{p_,
                     structure_,
                     rigid(),
                     theoryAt(state.time),
                     structure_.motionIn({numbers.data(), structure_.start.size()}),
                     state.time,
                     state.memory[lowestRigidTop],
                     state.memory[pushEvents] == 1};
        for (int i = 0; i < p_.gyroscopes; ++i) {
            const WheelMotion& wheel = now.wheels.emplace_back(wheelIn(motion, i));
            const Vec3 turning = wheel.axis.cross(motion.rates.col(rigid().axisOf(i))) + wheel.spin * wheel.axis;
            const auto place = [&](int point, double along, const Vec3& outward) {
                numbers.col(point) = rigid().pointOn(motion.axes, i, along) + outward;
                numbers.col(points + point) = rigid().pointOn(motion.rates, i, along) + turning.cross(outward);
            };
            place(structure_.bottom(i), 0, Vec3::Zero());
            place(structure_.top(i), 1, Vec3::Zero());
            const Vec3 mark = p_.wheel(i).radius * motion.marks.col(rigid().axisOf(i));
            for (int j = 0; j < p_.rimPoints; ++j) {
                const double angle = wheel.spin * state.time + 2 * std::numbers::pi * j / p_.rimPoints;
                place(structure_.rim(i, j), 0.5, std::cos(angle) * mark + std::sin(angle) * wheel.axis.cross(mark));
            }
        }
        return drawTower(now, grips_);
    }

    std::vector<Setting> refinement() const override { return solver_.refinement(); }

    std::vector<Handle> grabHandles(const State& state) const override {
        std::vector<Handle> handles;
        for (int wheel = 0; wheel < p_.gyroscopes; ++wheel) {
            const Vec3 top = rigid().pointOn(RigidMotion(state.y).axes, wheel, 1);
            // It would swing the whole tower's mass at 5 rad/s.
            handles.push_back({structure_.nameOf(structure_.top(wheel)), {top.x(), top.y(), top.z()}, 25 * p_.mass()});
        }
        return handles;
    }

private:
    WheelMotion wheelIn(const RigidMotion& motion, int index) const {
        const Wheel wheel = p_.wheel(index);
        const Vec3 axis = motion.axes.col(rigid().axisOf(index));
        const Vec3 momentum = wheel.tiltInertia * axis.cross(motion.rates.col(rigid().axisOf(index))) +
                              wheel.spinInertia * wheel.spinRate * axis;
        return {axis, rigid().pointOn(motion.axes, index, 1), momentum, wheel.spinRate};
    }

    const Parameters& p_ = parameters();
    Structure structure_;
    SolverParameters solver_;
    Cadence cadence_;
    std::vector<Grip> grips_;
};

}  // namespace

std::shared_ptr<const Model> rigidModel(const Parameters& p, const std::vector<Drag>& drags) {
    return std::make_shared<RigidModel>(p, drags);
}

}  // namespace kinelab::gyrotower
