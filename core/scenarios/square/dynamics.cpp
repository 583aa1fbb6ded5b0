#include "core/scenarios/square/dynamics.h"

#include <algorithm>
#include <array>

#include "core/scenarios/square/workload.h"

namespace kinelab::square {

Motion::Motion(std::span<const double> y)
    : center(y[0], y[1]),
      theta(y[2]),
      velocity(y[3], y[4]),
      omega(y[5]),
      work(y[6]),
      dissipated(y[7]),
      axis(direction(theta)) {}

State startOf(const Parameters& p) {
    return {.y = {p.x0, p.y0, p.theta0, p.vx0, p.vy0, p.omega0, 0, 0}, .memory = {0, p.y0, 0}};
}

///   F = k (ℓ − L0) d / ℓ
Spring springOf(const Parameters& p, const Motion& motion, double time) {
    Spring spring{.arm = motion.turned(p.pin()), .force = Vec2::Zero()};
    spring.toAnchor = p.anchorAt(time) - motion.center - spring.arm;
    spring.length = spring.toAnchor.norm();
    // The anchor itself is only known to round-off: cos 90° comes out as 6e-17.
    spring.hasNoDirection = spring.length <= 1e-14 * p.ringRadius;
    if (!spring.hasNoDirection) {
        spring.tension = p.springStiffness * (spring.length - p.springRestLength);
        spring.force = spring.tension / spring.length * spring.toAnchor;
    }
    return spring;
}

double angularMomentum(const Parameters& p, const Motion& motion) {
    return p.mass() * moment(motion.center, motion.velocity) + p.inertia() * motion.omega;
}

Vec2 Grip::force(double time, const Motion& motion) const {
    const Position target = drag.targetAt(time);
    return drag.stiffness * (Vec2(target[0], target[1]) - motion.center - motion.turned(local));
}

bool isStiff(const Parameters& p) {
    return std::max(p.linearDamping / p.mass(), p.angularDamping / p.inertia()) * p.duration > 1e4;
}

Dynamics::Dynamics(const Parameters& p, const std::vector<Grip>& grips, double legStart) : p_(p) {
    for (const Grip& grip : grips) {
        if (grip.drag.actsAt(legStart)) {
            pulling_.push_back(&grip);
        }
    }
}

OdeSystem::Shape Dynamics::shape() const {
    return {.positions = 3, .turns = 3, .stiff = isStiff(p_), .horizon = p_.duration, .extraSteps = extraSteps(p_)};
}

///   m v' = F − b v − m g ŷ
///   I ω' = r × F − β ω
void Dynamics::rates(const Instant& now, std::span<double> rates) const {
    const Motion motion(now.y);
    const Spring spring = springOf(p_, motion, now.time);
    Vec2 force = spring.force - p_.linearDamping * motion.velocity;
    double torque = moment(spring.arm, spring.force) - p_.angularDamping * motion.omega;
    double power = spring.force.dot(p_.anchorVelocity(now.time));
    for (const Grip* grip : pulling_) {
        const Vec2 arm = motion.turned(grip->local);
        const Vec2 pull = grip->force(now.time, motion);
        force += pull;
        torque += moment(arm, pull);
        power += pull.dot(motion.velocityAt(arm));
    }
    const Vec2 acceleration = force / p_.mass() - Vec2(0, p_.gravity);
    const double loss =
        p_.linearDamping * motion.velocity.squaredNorm() + p_.angularDamping * motion.omega * motion.omega;
    std::ranges::copy(std::array{motion.velocity.x(), motion.velocity.y(), motion.omega, acceleration.x(),
                                 acceleration.y(), torque / p_.inertia(), power, loss},
                      rates.begin());
}

void Dynamics::watch(const Instant& now, std::span<double> values) const {
    const Motion motion(now.y);
    const Spring spring = springOf(p_, motion, now.time);
    std::array<double, 8> slopes{};
    rates(now, slopes);
    values[largestForce] = spring.toAnchor.dot(motion.velocityAt(spring.arm) - p_.anchorVelocity(now.time));
    values[lowestY] = motion.velocity.y();
    values[largestSpeed] = motion.velocity.dot(Vec2(slopes[3], slopes[4]));
}

void Dynamics::note(State& state) const {
    const Motion motion(state.y);
    const Spring spring = springOf(p_, motion, state.time);
    // A pin that passes through the anchor feels the whole of k L0 on either side of it.
    const bool passing = spring.hasNoDirection && !motion.velocityAt(spring.arm).isZero(0);
    const double force = passing ? p_.springStiffness * p_.springRestLength : std::abs(spring.tension);
    state.memory[largestForce] = std::max(state.memory[largestForce], force);
    state.memory[lowestY] = std::min(state.memory[lowestY], motion.center.y());
    state.memory[largestSpeed] = std::max(state.memory[largestSpeed], motion.velocity.norm());
}

}  // namespace kinelab::square
