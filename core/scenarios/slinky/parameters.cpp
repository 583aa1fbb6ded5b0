#include "core/scenarios/slinky/parameters.h"

namespace kinelab::slinky {

ParameterTable<Parameters> parameterTable() {
    using P = Parameters;
    ParameterTable<P> table;

    table.group("Slinky");
    table.add(&P::stiffness, {.name = "stiffness",
                              .label = "Stiffness",
                              .unit = units::newtonsPerMeter,
                              .allowed = positive,
                              .slider = logarithmic(0.1, 50),
                              .help = "Of the whole spring. A stiffer one carries the wave faster."});
    table.add(&P::totalMass, {.name = "total_mass",
                              .label = "Total mass",
                              .unit = units::kilograms,
                              .allowed = positive,
                              .slider = logarithmic(0.04, 4),
                              .help = "Of the whole spring."});
    table.add(&P::restLength, {.name = "rest_length",
                               .label = "Rest length",
                               .unit = units::meters,
                               .allowed = notNegative,
                               .slider = logarithmic(0.05, 2),
                               .help = "The length of the whole spring with no load on it."});
    table.add(&P::masses, {.name = "masses",
                           .label = "Masses",
                           .allowed = between(2, 5000),
                           .slider = logarithmic(2, 200),
                           .help = "The number of point masses that stand for the spring."});

    table.group("Coil contact");
    table.add(&P::coilContact,
              {.name = "coil_contact",
               .label = "Coils touch",
               .help = "Coils that meet stick together, as in a real slinky. Otherwise they pass through each other."});
    table.add(&P::collapsedLength, {.name = "collapsed_length",
                                    .label = "Closed length",
                                    .unit = units::meters,
                                    .allowed = notNegative,
                                    .slider = logarithmic(0.05, 2),
                                    .help = "The length with all coils touching: at least the rest length, which auto "
                                            "takes. It counts only with coil contact."});

    table.group("Drop");
    table.add(&P::held, {.name = "held", .label = "Keep holding", .help = "The top is never let go."});
    table.add(&P::gravity, {.name = "gravity",
                            .label = "Gravity",
                            .unit = units::acceleration,
                            .allowed = notNegative,
                            .slider = linear(0, 20),
                            .help = "It stretches the hanging spring, and makes it fall."});
    table.add(&P::duration, {.name = "duration",
                             .label = "Duration",
                             .unit = units::seconds,
                             .allowed = allowedDuration,
                             .slider = logarithmic(0.1, 5),
                             .help = "How long the run lasts."});

    addSolverParameters(table);
    return table;
}

}  // namespace kinelab::slinky
