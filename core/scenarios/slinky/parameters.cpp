#include "core/scenarios/slinky/parameters.h"

namespace kinelab::slinky {

ParameterTable<Parameters> parameterTable() {
    using P = Parameters;
    ParameterTable<P> table;

    table.group(KL_TEXT("Slinky"));
    table.add(&P::stiffness, {.name = "stiffness",
                              .label = KL_TEXT("Stiffness"),
                              .unit = units::newtonsPerMeter,
                              .allowed = positive,
                              .slider = logarithmic(0.1, 50),
                              .help = KL_TEXT("Of the whole spring. A stiffer one carries the wave faster.")});
    table.add(&P::totalMass, {.name = "total_mass",
                              .label = KL_TEXT("Total mass"),
                              .unit = units::kilograms,
                              .allowed = positive,
                              .slider = logarithmic(0.04, 4),
                              .help = KL_TEXT("Of the whole spring.")});
    table.add(&P::restLength,
              {.name = "rest_length",
               .label = KL_TEXT("Rest length"),
               .unit = units::meters,
               .slider = logarithmic(0.05, 2),
               .help = KL_TEXT("The length of the whole spring with no load on it. With coil contact it may "
                               "be negative, for a slinky that is wound under tension.")});
    table.add(&P::masses, {.name = "masses",
                           .label = KL_TEXT("Masses"),
                           .allowed = between(2, mostMasses),
                           .slider = logarithmic(2, 200),
                           .help = KL_TEXT("The number of point masses that stand for the spring.")});

    table.add(&P::turns, {.name = "turns",
                          .label = KL_TEXT("Turns drawn"),
                          .allowed = between(1, 500),
                          .slider = logarithmic(5, 150),
                          .help = KL_TEXT("How many turns the picture has. It does not change the motion."),
                          .sinceFormat = 2});

    table.group(KL_TEXT("Coil contact"));
    table.add(&P::coilContact,
              {.name = "coil_contact",
               .label = KL_TEXT("Coils touch"),
               .help = KL_TEXT(
                   "Coils that meet stick together, as in a real slinky. Otherwise they pass through each other.")});
    table.add(&P::collapsedLength,
              {.name = "collapsed_length",
               .label = KL_TEXT("Closed length"),
               .unit = units::meters,
               .allowed = notNegative,
               .slider = logarithmic(0.05, 2),
               .help = KL_TEXT("The length with all coils touching: at least the rest length, which auto "
                               "takes. It counts only with coil contact.")});

    table.group(KL_TEXT("Drop"));
    table.add(&P::held,
              {.name = "held", .label = KL_TEXT("Keep holding"), .help = KL_TEXT("The top is never let go.")});
    table.add(&P::gravity, {.name = "gravity",
                            .label = KL_TEXT("Gravity"),
                            .unit = units::acceleration,
                            .allowed = notNegative,
                            .slider = linear(0, 20),
                            .help = KL_TEXT("It stretches the hanging spring, and makes it fall.")});
    table.add(&P::duration, {.name = "duration",
                             .label = KL_TEXT("Duration"),
                             .role = ParameterRole::duration,
                             .unit = units::seconds,
                             .allowed = allowedDuration,
                             .slider = logarithmic(0.1, 5),
                             .help = KL_TEXT("How long the run lasts.")});

    addSolverParameters(table);
    return table;
}

}  // namespace kinelab::slinky
