#pragma once

#include <memory>

#include "core/numerics/ode_system.h"
#include "core/numerics/solver.h"

namespace kinelab {

/// The automatic method gives up on a run that needs more steps than this, unless its system asks for extra.
inline constexpr double mostAdaptiveSteps = 4e7;

/// For Model::stepper: solves the system from this state until the given time, by the chosen method.
std::unique_ptr<Stepper> odeStepper(std::unique_ptr<const OdeSystem> system, const SolverParameters& solver,
                                    const State& from, double until);

}  // namespace kinelab
