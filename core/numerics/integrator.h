#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/numerics/ode_system.h"
#include "core/numerics/solver.h"

namespace kinelab {

/// A step, or the part of it up to a guard or a turn.
struct SolverStep {
    double end = 0;
    std::optional<std::size_t> guard;  ///< the first of those that fell below zero at `end`
    Message failure;                   ///< a clause, if no step could be taken
};

/// One method's steps through one leg.
class Integrator {
public:
    /// Both outlive the integrator. The state's memory selects the equations at all times; its time and `y` are read
    /// by `restart` alone.
    struct Task {
        const OdeSystem& system;
        const State& state;
        double until = 0;
    };

    virtual ~Integrator() = default;

    /// Begins at the task's state. Needed before the first step, and after each change of the motion.
    virtual void restart() = 0;

    /// Goes on from the end of the last step, and never past the end of the leg.
    virtual SolverStep nextStep() = 0;

    /// The solution at a time within the last step. It has no effect on later steps.
    virtual void solutionAt(double time, std::span<double> y) = 0;
};

/// SUNDIALS: explicit Runge-Kutta steps of order 6, or backward differences for a stiff system.
std::unique_ptr<Integrator> adaptiveIntegrator(const Integrator::Task& task, double tolerance);

/// RK4 or symplectic Euler, with steps that end on whole multiples of `timeStep`.
std::unique_ptr<Integrator> fixedIntegrator(const Integrator::Task& task, Method method, double timeStep);

}  // namespace kinelab
