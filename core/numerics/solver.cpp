#include "core/numerics/solver.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace kinelab {
namespace {

constexpr double finestTolerance = 1e-15;

}  // namespace

void checkStepCount(double duration, double timeStep) {
    if (!(duration / timeStep <= maxSteps)) {
        throw InputError(
            {KL_TEXT("{} = {} over {} takes {} steps. Allowed: at most 10^10 steps; use a longer {} or a shorter {}"),
             Field{"time_step"}, Quantity{timeStep, units::seconds}, Quantity{duration, units::seconds},
             shortNumber(duration / timeStep, 2), Field{"time_step"}, Field{"duration"}},
            {"time_step", "duration"});
    }
}

std::vector<Setting> SolverParameters::refinement() const {
    if (!hasFixedSteps()) {
        if (tolerance < 10 * finestTolerance) {
            return {{"tolerance", 100 * tolerance}};
        }
        // A hundredth of a coarse tolerance can still give the wrong outcome.
        return {{"tolerance", std::clamp(tolerance / 100, finestTolerance, SolverParameters{}.tolerance * 10)}};
    }
    // The finer run must shed most of the error, which falls like h⁴ for RK4 but only like h for Euler.
    return {{"time_step", timeStep / (method == Method::rk4 ? 2 : 8)}};
}

std::vector<Warning> SolverParameters::warnings() const {
    if (hasFixedSteps() || timeStep == SolverParameters{}.timeStep) {
        return {};
    }
    const Parameter choice = methodParameter();
    const auto option = [&](Method wanted) {
        const Option& named = choice.choices[static_cast<std::size_t>(wanted)];
        return Field{named.name, named.label};
    };
    return {Warning::disqualifying(
        "unused_parameter", KL_TEXT("unused parameter"),
        {KL_TEXT("{} has no effect while {} is {}, which chooses its own steps. Change {} instead, or set {} to "
                 "{} or {}."),
         Field{"time_step"}, Field{"method"}, option(Method::automatic), Field{"tolerance"}, Field{"method"},
         option(Method::rk4), option(Method::symplecticEuler)})};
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
            .label = KL_TEXT("Method"),
            .role = ParameterRole::solver,
            .choices = {{"auto", KL_TEXT("Automatic")},
                        {"rk4", KL_TEXT("Runge-Kutta 4")},
                        {"symplectic_euler", KL_TEXT("Symplectic Euler")}},
            .help = KL_TEXT(
                "Automatic chooses its steps to meet the tolerance. The other two take fixed steps, to show what a "
                "solver does to the energy.")};
}

/// The slider ends where round-off would hold back the steps, and where a hundred million errors add up to 1%.
Parameter toleranceParameter() {
    return {.name = "tolerance",
            .label = KL_TEXT("Tolerance"),
            .role = ParameterRole::solver,
            .allowed = between(finestTolerance, 0.1),
            .slider = logarithmic(1e-11, 1e-9),
            .help = KL_TEXT("The error allowed in each step of the automatic method, both relative and absolute.")};
}

Parameter timeStepParameter() {
    return {.name = "time_step",
            .label = KL_TEXT("Time step"),
            .role = ParameterRole::timeStep,
            .unit = units::seconds,
            .allowed = positive,
            .slider = logarithmic(1e-4, 0.05),
            .help = KL_TEXT("The step of Runge-Kutta 4 and symplectic Euler. The automatic method ignores it.")};
}

}  // namespace kinelab
