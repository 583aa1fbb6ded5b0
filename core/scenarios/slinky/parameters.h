#pragma once

#include <optional>

#include "core/numerics/solver.h"

namespace kinelab::slinky {

inline constexpr int mostMasses = 5000;
inline constexpr double usualTurns = 26;

struct Parameters : SolverParameters {
    int masses = 40;
    double totalMass = 1;     ///< kg
    double stiffness = 5;     ///< N/m, of the whole spring
    double restLength = 0.5;  ///< m
    double gravity = 1;       ///< m/s²
    bool held = false;
    bool coilContact = false;
    std::optional<double> collapsedLength;  ///< m; empty is the rest length
    std::optional<double> turns;            ///< that are drawn
    double duration = 1;                    ///< s
};

ParameterTable<Parameters> parameterTable();

}  // namespace kinelab::slinky
