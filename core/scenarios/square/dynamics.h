#pragma once

#include <vector>

#include "core/numerics/ode_system.h"
#include "core/scenarios/square/parameters.h"

namespace kinelab::square {

/// The numbers in State::y, by name.
struct Motion {
    explicit Motion(std::span<const double> y);

    /// A vector of the square's frame, in the ring's.
    Vec2 turned(const Vec2& local) const { return local.x() * axis + local.y() * leftOf(axis); }
    /// Of the point at this offset from the center.
    Vec2 velocityAt(const Vec2& offset) const { return velocity + omega * leftOf(offset); }

    Vec2 center;
    double theta;
    Vec2 velocity;
    double omega;
    double work;
    double dissipated;
    Vec2 axis;  ///< the square's own x axis
};

/// The places in State::memory.
enum Extreme : std::size_t { largestForce, lowestY, largestSpeed };

struct Spring {
    Vec2 arm;       ///< r, from the center to the pin
    Vec2 toAnchor;  ///< d, from the pin
    double length = 0;
    double tension = 0;  ///< negative when it pushes
    Vec2 force;          ///< on the pin
    bool hasNoDirection = false;
};

Spring springOf(const Parameters& p, const Motion& motion, double time = 0);

/// About the ring's center, counterclockwise.
double angularMomentum(const Parameters& p, const Motion& motion);

/// A drag, with the point that it holds in the square's frame.
struct Grip {
    Drag drag;
    Vec2 local;

    Vec2 force(double time, const Motion& motion) const;
};

State startOf(const Parameters& p);

/// The equations for one leg. Refers to its arguments.
class Dynamics : public OdeSystem {
public:
    Dynamics(const Parameters& p, const std::vector<Grip>& grips, double legStart);

    Shape shape() const override;
    void rates(const Instant& now, std::span<double> rates) const override;
    void watch(const Instant& now, std::span<double> values) const override;
    void note(State& state) const override;

private:
    const Parameters& p_;
    std::vector<const Grip*> pulling_;
};

/// Whether damping is so fast that `auto` uses an implicit method.
bool isStiff(const Parameters& p);

}  // namespace kinelab::square
