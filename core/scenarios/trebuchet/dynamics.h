#pragma once

#include "core/numerics/ode_system.h"
#include "core/scenarios/trebuchet/memory.h"

namespace kinelab::trebuchet {

/// A launch that has not let go after this many time scales never will.
inline constexpr double launchLimit = 10;

/// The cocked machine, with the constraints that hold at the first moment.
State startOf(const Parameters& p);

/// The equations and their events. Refers to the parameters.
class Dynamics : public OdeSystem {
public:
    /// With `parkEarly`, the swing that follows the throw is skipped once the counterweight has been at its lowest.
    Dynamics(const Parameters& p, bool parkEarly);

    Shape shape() const override;
    void rates(const Instant& now, std::span<double> rates) const override;
    void watch(const Instant& now, std::span<double> values) const override;
    Transition cross(State& state, std::size_t guard) const override;
    void note(State& state) const override;
    void project(std::span<double> y, std::span<const double> remembered) const override;

private:
    void watchLaunch(const Instant& now, const Machine& machine, std::span<double> values) const;
    Transition begin(State& state) const;
    Transition collide(State& state, memory::Place constraint, const char* event) const;
    Transition turnRound(State& state) const;
    Transition letGo(State& state) const;
    void park(State& state) const;

    const Parameters& p_;
    bool parkEarly_;
    Vec2 rampNormal_;
    double contactAngle_;
    double timeScale_;
    double roundOff_;  ///< m: a height that is too small to tell from none
};

}  // namespace kinelab::trebuchet
