#pragma once

#include <memory>

#include "core/numerics/ode_system.h"
#include "core/numerics/solver.h"

namespace kinelab {

/// For Model::stepper: solves the system from this state until the given time, by the chosen method.
std::unique_ptr<Stepper> odeStepper(std::unique_ptr<const OdeSystem> system, const SolverParameters& solver,
                                    const State& from, double until);

}  // namespace kinelab
