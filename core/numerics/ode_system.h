#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/model/stepper.h"

namespace kinelab {

/// A state, or one of the trial states inside a step, without the copy.
struct Instant {
    double time = 0;
    std::span<const double> y;
    std::span<const double> memory;

    static Instant of(const State& state) { return {state.time, state.y, state.memory}; }
};

/// What came of a guard falling below zero.
struct Transition {
    std::vector<std::string> events;
    /// False if the moment is only marked: `y` and the rates are as before, so the steps go on undisturbed.
    bool changesMotion = true;
    bool endsRun = false;
};

/// Equations of motion with events, y' = f(t, y). `y` holds the positions, then as many velocities, then any integrals
/// such as work. The state's `memory` selects among sets of equations, and that choice changes only in `cross`.
class OdeSystem {
public:
    struct Shape {
        std::size_t positions = 0;
        std::size_t guards = 0;
        std::size_t turns = 0;
        /// Some motion dies away far faster than the motion of interest, which calls for an implicit method.
        bool stiff = false;
        /// About how long the hard part of a run lasts, in s. The solver's patience is spread over this time.
        double horizon = 1;
        /// More patience from the start, for a run that is known to be long but not hopeless.
        double extraSteps = 0;
    };

    virtual ~OdeSystem() = default;

    virtual Shape shape() const = 0;

    virtual void rates(const Instant& now, std::span<double> rates) const = 0;

    /// Fills in the guards, then the turns.
    ///
    /// A guard must not be negative: `cross` is called where one falls below zero, and at once if it starts there.
    /// Of several, the first goes first. A guard that does not apply is any positive number.
    ///
    /// A turn is the slope of something whose extremes matter, and `note` is called wherever it changes sign. The slope
    /// of a guard makes a good turn too, as it exposes a dip below zero that begins and ends within one step.
    virtual void watch(const Instant& /*now*/, std::span<double> /*values*/) const {}

    /// Carries out the event of this guard, and leaves that guard at or above zero unless the run ends.
    virtual Transition cross(State& /*state*/, std::size_t /*guard*/) const { return {}; }

    /// Keeps running extremes in `memory`. Called at the start, after each step, at turns and on both sides of events.
    virtual void note(State& /*state*/) const {}

    /// Moves `y` back onto the constraints from which a step has let it drift.
    virtual void project(std::span<double> /*y*/, std::span<const double> /*memory*/) const {}
};

}  // namespace kinelab
