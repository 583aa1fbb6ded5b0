#pragma once

#include <optional>

#include "core/numerics/solver.h"

namespace kinelab::slinky {

struct Parameters : SolverParameters {
    int masses = 40;
    double totalMass = 1;     ///< kg
    double stiffness = 5;     ///< N/m, of the whole spring
    double restLength = 0.5;  ///< m
    double gravity = 1;       ///< m/s²
    bool held = false;
    bool coilContact = false;
    std::optional<double> collapsedLength;  ///< m; empty is the rest length
    double duration = 1;                    ///< s
};

ParameterTable<Parameters> parameterTable();

}  // namespace kinelab::slinky
