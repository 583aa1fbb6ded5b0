#pragma once

#include "core/numerics/ode_system.h"
#include "core/scenarios/gyrotower/rigid_tower.h"
#include "core/scenarios/gyrotower/tower.h"

namespace kinelab::gyrotower {

/// The numbers in State::y of rigid wheels, by name.
struct RigidMotion {
    explicit RigidMotion(std::span<const double> y)
        : count(static_cast<Eigen::Index>(y.size() / 9)),
          axes(y.data(), 3, count),
          rates(y.data() + 3 * count, 3, count),
          marks(y.data() + 6 * count, 3, count),
          work(y[9 * count]),
          dropIntegral(y[9 * count + 1]),
          dropSquareIntegral(y[9 * count + 2]) {}

    Eigen::Index count;
    PointColumns axes;
    PointColumns rates;
    PointColumns marks;  ///< across each axis, and carried along without a twist: a wheel's turns count from there
    double work;
    double dropIntegral;  ///< over time, of the top's drop from where it started
    double dropSquareIntegral;
};

/// The places in State::memory.
enum RigidMemory : std::uint8_t { pushEvents, lowestRigidTop, mostTilt, rigidMemoryCount };

State rigidStart(const Parameters& p, const RigidTower& tower);

/// The equations for one leg. Refers to its arguments, whose grips all hold the tops of axles.
class RigidDynamics : public OdeSystem {
public:
    RigidDynamics(const Parameters& p, const RigidTower& tower, const std::vector<Grip>& grips, double legStart);

    Shape shape() const override;
    void rates(const Instant& now, std::span<double> rates) const override;
    void watch(const Instant& now, std::span<double> values) const override;
    Transition cross(State& state, std::size_t guard) const override;
    void note(State& state) const override;
    void project(std::span<double> y, std::span<const double> memory) const override;

private:
    const Parameters& p_;
    const RigidTower& tower_;
    std::vector<const Grip*> pulling_;
    mutable std::vector<AxleLoad> loads_;
    mutable RigidTower::Scratch scratch_;
};

}  // namespace kinelab::gyrotower
