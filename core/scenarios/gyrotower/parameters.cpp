#include "core/scenarios/gyrotower/parameters.h"

namespace kinelab::gyrotower {

ParameterTable<Parameters> parameterTable() {
    using P = Parameters;
    ParameterTable<P> table;

    // The sliders of wheels and duration end where a fallen tower still balances its energy at the paper's step.
    table.group("Tower");
    table.add(&P::gyroscopes, {.name = "gyroscopes",
                               .label = "Wheels",
                               .allowed = between(1, 100),
                               .slider = linear(1, 10),
                               .help = "How many gyroscopes stand on one another."});
    table.add(&P::spinPattern, {.name = "spin_pattern",
                                .label = "Pattern",
                                .choices = {{"alternating", "Alternating"}, {"same", "Same"}},
                                .help = "Whether each wheel turns against its neighbors, or all turn the same way."});
    table.add(&P::spinRate, {.name = "spin_rate",
                             .label = "Spin rate",
                             .unit = units::radiansPerSecond,
                             .slider = linear(0, 60),
                             .help = "How fast each wheel turns at the start. A negative rate reverses them all."});
    table.add(&P::gravity, {.name = "gravity",
                            .label = "Gravity",
                            .unit = units::acceleration,
                            .allowed = notNegative,
                            .slider = linear(0, 25),
                            .help = "The acceleration of free fall, along −z."});
    table.add(&P::duration, {.name = "duration",
                             .label = "Duration",
                             .unit = units::seconds,
                             .allowed = allowedDuration,
                             .slider = linear(1, 30),
                             .help = "How long the run lasts."});

    table.group("Push");
    table.add(&P::pushForce, {.name = "push_force",
                              .label = "Force",
                              .unit = units::newtons,
                              .slider = linear(0, 30),
                              .help = "A steady push along +x, on the top of one axle."});
    table.add(&P::pushStart, {.name = "push_start",
                              .label = "Starts at",
                              .unit = units::seconds,
                              .allowed = notNegative,
                              .slider = linear(0, 10),
                              .help = "When the push begins."});
    table.add(&P::pushStop, {.name = "push_stop",
                             .label = "Stops at",
                             .unit = units::seconds,
                             .allowed = notNegative,
                             .slider = linear(0, 10),
                             .help = "When the push ends."});
    table.add(&P::pushLevel, {.name = "push_level",
                              .label = "Wheel from top",
                              .allowed = between(1, 100),
                              .slider = linear(1, 10),
                              .help = "The wheel that is pushed, counted from the top; at most the number of wheels."});

    table.group("Each wheel");
    table.add(&P::radius, {.name = "radius",
                           .label = "Radius",
                           .unit = units::meters,
                           .allowed = positive,
                           .slider = logarithmic(0.2, 2),
                           .help = "Of the rim. A wider wheel stands at a slower spin."});
    table.add(&P::axleLength, {.name = "axle_length",
                               .label = "Axle length",
                               .unit = units::meters,
                               .allowed = positive,
                               .slider = logarithmic(0.2, 2),
                               .help = "The height that each wheel adds to the tower."});
    table.add(&P::rimMass, {.name = "rim_mass",
                            .label = "Rim mass",
                            .unit = units::kilograms,
                            .allowed = positive,
                            .slider = logarithmic(0.3, 3),
                            .help = "Shared equally by the rim's points."});
    table.add(&P::axleMass, {.name = "axle_mass",
                             .label = "Axle mass",
                             .unit = units::kilograms,
                             .allowed = positive,
                             .slider = logarithmic(0.3, 3),
                             .help = "Shared equally by the axle's two ends."});
    table.add(&P::rimPoints, {.name = "rim_points",
                              .label = "Rim points",
                              .allowed = between(3, 500),
                              .slider = linear(3, 60),
                              .help = "How many point masses make up a rim."});
    table.add(&P::stiffness, {.name = "stiffness",
                              .label = "Stiffness",
                              .unit = units::newtonsPerMeter,
                              .allowed = positive,
                              .slider = logarithmic(5e3, 5e5),
                              .help = "Of each link; a joint between wheels has ten times as much. The automatic value "
                                      "grows with the spin, to keep the wheels nearly rigid."});
    table.add(
        &P::damping,
        {.name = "damping",
         .label = "Damping",
         .unit = units::linearDamping,
         .allowed = notNegative,
         .slider = linear(0, 10),
         .help = "Of each link; a joint has ten times as much. It calms vibration, and does not brake the spin."});

    table.group(solverGroup);
    table.add(
        &P::timeStep,
        {.name = "time_step",
         .label = "Time step",
         .unit = units::seconds,
         .allowed = positive,
         .slider = logarithmic(1e-5, 1e-3),
         .help =
             "Of the symplectic Euler method. The automatic step is 0.0002 s, or less for a faster or stiffer tower."});
    return table;
}

}  // namespace kinelab::gyrotower
