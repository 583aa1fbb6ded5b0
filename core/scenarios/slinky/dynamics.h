#pragma once

#include <utility>
#include <vector>

#include "core/scenarios/slinky/chain.h"

namespace kinelab::slinky {

/// A drag, with the mass that it holds. Only its vertical part acts; the scene's y is minus the depth.
struct Grip {
    Drag drag;
    std::size_t mass = 0;

    double downwardForce(double time, const Motion& motion) const {
        return drag.stiffness * (-drag.targetAt(time)[1] - motion.depth(mass));
    }
};

/// The equations for one leg. Refers to its arguments.
class Dynamics : public OdeSystem {
public:
    Dynamics(const Chain& chain, const std::vector<Grip>& grips, double legStart);

    Shape shape() const override;
    void rates(const Instant& now, std::span<double> rates) const override;
    void watch(const Instant& now, std::span<double> values) const override;
    Transition cross(State& state, std::size_t guard) const override;

    double topAcceleration(const Instant& now) const;

private:
    void accelerateMasses(const Motion& motion, std::span<double> acceleration) const;
    void accelerateBlocks(const Motion& motion, std::span<double> acceleration) const;
    std::pair<std::size_t, double> narrowestGap(const Motion& motion) const;
    void close(State& state, std::size_t link) const;

    const Chain& chain_;
    std::vector<const Grip*> pulling_;
};

}  // namespace kinelab::slinky
