#include "core/numerics/solver.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace kinelab {
namespace {

constexpr double finestTolerance = 1e-15;

}  // namespace

std::vector<Setting> SolverParameters::refinement() const {
    if (!hasFixedSteps()) {
        return {{"tolerance", std::max(tolerance / 100, finestTolerance)}};
    }
    // The finer run must shed most of the error, which falls like h⁴ for RK4 but only like h for Euler.
    return {{"time_step", timeStep / (method == Method::rk4 ? 2 : 8)}};
}

std::vector<Warning> SolverParameters::warnings() const {
    if (hasFixedSteps() || timeStep == SolverParameters{}.timeStep) {
        return {};
    }
    return {{"unused_parameter",
             "time_step has no effect while method is auto, which chooses its own steps. "
             "Change tolerance instead, or set method to rk4 or symplectic_euler."}};
}

double SolverParameters::checkpointInterval(double wanted) const {
    constexpr double mostSteps = 5000;
    return hasFixedSteps() ? std::clamp(std::round(wanted / timeStep), 1.0, mostSteps) * timeStep
                           : roundNumberBelow(wanted);
}

double SolverParameters::stiffestDrag(double mass) const {
    // A quarter of a radian a step, where the methods turn unstable at 2 and 2.8.
    return hasFixedSteps() ? mass / (16 * timeStep * timeStep) : std::numeric_limits<double>::infinity();
}

Parameter methodParameter() {
    return {.name = "method",
            .label = "Method",
            .choices = {{"auto", "Automatic"}, {"rk4", "Runge-Kutta 4"}, {"symplectic_euler", "Symplectic Euler"}},
            .help =
                "Automatic chooses its steps to meet the tolerance. The other two take fixed steps, to show what a "
                "solver does to the energy."};
}

/// The slider ends where round-off would hold back the steps, and where a hundred million errors add up to 1%.
Parameter toleranceParameter() {
    return {.name = "tolerance",
            .label = "Tolerance",
            .allowed = between(finestTolerance, 0.1),
            .slider = logarithmic(1e-11, 1e-9),
            .help = "The error allowed in each step of the automatic method, both relative and absolute."};
}

Parameter timeStepParameter() {
    return {.name = "time_step",
            .label = "Time step",
            .unit = units::seconds,
            .allowed = positive,
            .slider = logarithmic(1e-4, 0.05),
            .help = "The step of Runge-Kutta 4 and symplectic Euler. The automatic method ignores it."};
}

}  // namespace kinelab
