#pragma once

#include <vector>

#include "core/model/model.h"
#include "core/model/parameter_table.h"

namespace kinelab {

inline constexpr double maxSteps = 1e10;

/// Throws InputError if a run would take more than `maxSteps` steps. For a scenario whose parameters have the usual
/// names, `duration` and `time_step`.
void checkStepCount(double duration, double timeStep);

enum class Method { automatic, rk4, symplecticEuler };

/// The base of a scenario's parameters, if it is an OdeSystem.
struct SolverParameters {
    Method method = Method::automatic;
    double tolerance = 1e-10;  ///< relative and absolute, of `automatic`
    double timeStep = 1e-3;    ///< s, of the other methods

    bool hasFixedSteps() const { return method != Method::automatic; }

    /// For Model::refinement.
    std::vector<Setting> refinement() const;

    /// For Model::conclude: `unused_parameter`, if `timeStep` was changed to no effect.
    std::vector<Warning> warnings() const;

    /// For Cadence::checkpoint: about `wanted`, and never in the middle of a fixed step.
    double checkpointInterval(double wanted) const;

    /// The stiffest drag on this mass, in N/m, that fixed steps still follow.
    double stiffestDrag(double mass) const;
};

Parameter methodParameter();
Parameter toleranceParameter();
Parameter timeStepParameter();

/// Adds the solver's group, which comes last.
template <class P>
void addSolverParameters(ParameterTable<P>& table) {
    table.group(KL_TEXT("Solver"));
    table.add(&SolverParameters::method, methodParameter());
    table.add(&SolverParameters::tolerance, toleranceParameter());
    table.add(&SolverParameters::timeStep, timeStepParameter());
}

}  // namespace kinelab
