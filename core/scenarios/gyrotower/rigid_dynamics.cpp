#include "core/scenarios/gyrotower/rigid_dynamics.h"

#include "core/scenarios/gyrotower/model.h"

namespace kinelab::gyrotower {
namespace {

/// The axes, their rates or their marks, to write to.
Eigen::Map<Eigen::Matrix3Xd> vectorsIn(std::span<double> y, Eigen::Index which) {
    const auto count = static_cast<Eigen::Index>(y.size() / 9);
    return {y.data() + 3 * count * which, 3, count};
}

}  // namespace

State rigidStart(const Parameters& p, const RigidTower& tower) {
    State start{.y = std::vector<double>(9 * tower.axes() + 3), .memory = std::vector<double>(rigidMemoryCount)};
    vectorsIn(start.y, 0).row(2).setOnes();
    vectorsIn(start.y, 2).row(0).setOnes();
    start.memory[lowestRigidTop] = p.height();
    return start;
}

RigidDynamics::RigidDynamics(const Parameters& p, const RigidTower& tower, const std::vector<Grip>& grips,
                             double legStart)
    : p_(p), tower_(tower) {
    for (const Grip& grip : grips) {
        if (grip.drag.actsAt(legStart)) {
            pulling_.push_back(&grip);
        }
    }
}

OdeSystem::Shape RigidDynamics::shape() const {
    const auto axes = static_cast<std::size_t>(tower_.axes());
    return {.positions = 3 * axes, .guards = 1, .turns = 2, .horizon = p_.duration};
}

void RigidDynamics::rates(const Instant& now, std::span<double> rates) const {
    const RigidMotion motion(now.y);
    loads_.clear();
    if (now.memory[pushEvents] == 1) {
        loads_.push_back({p_.pushedWheel(), 1, {p_.pushForce, 0, 0}});
    }
    for (const Grip* grip : pulling_) {
        const int wheel = grip->point / (p_.rimPoints + 2);
        loads_.push_back(
            {wheel, 1, grip->drag.stiffness * (grip->targetAt(now.time) - tower_.pointOn(motion.axes, wheel, 1))});
    }
    vectorsIn(rates, 0) = motion.rates;
    tower_.accelerate(motion.axes, motion.rates, loads_, scratch_, vectorsIn(rates, 1));
    for (Eigen::Index i = 0; i < motion.count; ++i) {
        vectorsIn(rates, 2).col(i) = -motion.marks.col(i).dot(motion.rates.col(i)) * motion.axes.col(i);
    }
    double power = 0;
    for (const AxleLoad& load : loads_) {
        power += load.force.dot(tower_.pointOn(motion.rates, load.wheel, load.along));
    }
    const double drop = p_.height() - tower_.pointOn(motion.axes, p_.gyroscopes - 1, 1).z();
    std::ranges::copy(std::array{power, drop, drop * drop}, rates.last(3).begin());
}

/// A turn is watched only while its quantity is near its record, since finding one costs more than a step. The turns
/// are continuous, and change sign also on the way in and out.
void RigidDynamics::watch(const Instant& now, std::span<double> values) const {
    const RigidMotion motion(now.y);
    const double left = (now.memory[pushEvents] == 0 ? p_.pushStart : p_.pushStop) - now.time;
    values[0] = !p_.hasPush() || now.memory[pushEvents] == 2 ? 1 : (left == 0 ? -1e-300 : left);

    const int top = p_.gyroscopes - 1;
    const double margin = 0.05 * (p_.height() - now.memory[lowestRigidTop]);
    values[1] = std::max(tower_.pointOn(motion.rates, top, 1).z(),
                         tower_.pointOn(motion.axes, top, 1).z() - now.memory[lowestRigidTop] - margin);
    Eigen::Index leaning = 0;
    const double upright = motion.axes.row(2).minCoeff(&leaning);
    values[2] = std::max(motion.rates(2, leaning), upright - std::cos(0.97 * now.memory[mostTilt]));
}

Transition RigidDynamics::cross(State& state, std::size_t /*guard*/) const {
    return {.events = {++state.memory[pushEvents] == 1 ? "push_start" : "push_stop"}};
}

void RigidDynamics::note(State& state) const {
    const RigidMotion motion(state.y);
    Eigen::Index leaning = 0;
    motion.axes.row(2).minCoeff(&leaning);
    state.memory[mostTilt] = std::max(state.memory[mostTilt], tiltOf(motion.axes.col(leaning)));
    state.memory[lowestRigidTop] =
        std::min(state.memory[lowestRigidTop], tower_.pointOn(motion.axes, p_.gyroscopes - 1, 1).z());
}

void RigidDynamics::project(std::span<double> y, std::span<const double> /*memory*/) const {
    for (Eigen::Index i = 0; i < tower_.axes(); ++i) {
        const Vec3 axis = vectorsIn(y, 0).col(i).normalized();
        vectorsIn(y, 0).col(i) = axis;
        for (const Eigen::Index which : {1, 2}) {
            vectorsIn(y, which).col(i) -= vectorsIn(y, which).col(i).dot(axis) * axis;
        }
        vectorsIn(y, 2).col(i).normalize();
    }
}

}  // namespace kinelab::gyrotower
