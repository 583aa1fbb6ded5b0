#include "core/scenarios/trebuchet/parameters.h"

namespace kinelab::trebuchet {

ParameterTable<Parameters> parameterTable() {
    using P = Parameters;
    constexpr double pi = std::numbers::pi;
    ParameterTable<P> table;

    table.group("Throw");
    table.add(&P::counterweightMass, {.name = "counterweight_mass",
                                      .label = "Counterweight",
                                      .unit = units::kilograms,
                                      .allowed = positive,
                                      .slider = logarithmic(1, 1000),
                                      .help = "The mass that drops straight down the slot."});
    table.add(&P::projectileMass, {.name = "projectile_mass",
                                   .label = "Projectile",
                                   .unit = units::kilograms,
                                   .allowed = positive,
                                   .slider = logarithmic(0.01, 10),
                                   .help = "The mass that is thrown."});
    table.add(&P::slingLength, {.name = "sling_length",
                                .label = "Sling length",
                                .unit = units::meters,
                                .allowed = positive,
                                .slider = logarithmic(0.1, 6),
                                .help = "From the arm's tip to the projectile."});
    table.add(&P::hookAngle, {.name = "hook_angle",
                              .label = "Hook angle",
                              .unit = units::radians,
                              .allowed = between(-pi, pi),
                              .slider = linear(-pi / 3, 2 * pi / 3),
                              .help = "The sling lets go when it trails the line of the arm by this angle. A larger "
                                      "one lets go earlier, and throws higher."});
    table.add(&P::startAngle, {.name = "start_angle",
                               .label = "Start angle",
                               .unit = units::radians,
                               .allowed = {.low = 0, .high = pi / 2, .lowExcluded = true, .highExcluded = true},
                               .slider = linear(pi / 18, 4 * pi / 9),
                               .help = "How steeply the cocked arm slopes."});

    table.group("Arm");
    table.add(&P::armLength, {.name = "arm_length",
                              .label = "Length",
                              .unit = units::meters,
                              .allowed = positive,
                              .slider = logarithmic(0.2, 8),
                              .help = "From the counterweight to the tip."});
    table.add(&P::rollerOffset, {.name = "roller_offset",
                                 .label = "Roller offset",
                                 .unit = units::meters,
                                 .allowed = positive,
                                 .slider = logarithmic(0.03, 2),
                                 .help = "From the counterweight along the arm to the arm's roller."});
    table.add(&P::armInertia, {.name = "arm_inertia",
                               .label = "Inertia",
                               .unit = units::inertia,
                               .allowed = positive,
                               .slider = logarithmic(0.002, 200),
                               .help = "The arm's moment of inertia about its own center of mass."});
    table.add(&P::armMass, {.name = "arm_mass",
                            .label = "Mass",
                            .unit = units::kilograms,
                            .allowed = notNegative,
                            .slider = fromZeroTo(60),
                            .help = "The arm's own mass. At 0 the arm has inertia but no weight."});
    table.add(&P::armCenter, {.name = "arm_center",
                              .label = "Balance point",
                              .unit = units::meters,
                              .slider = fromZeroTo(4),
                              .help = "From the counterweight along the arm to the arm's center of mass. It is ignored "
                                      "while the arm's mass is 0."});

    table.group("Frame");
    table.add(&P::railHeight, {.name = "rail_height",
                               .label = "Rail height",
                               .unit = units::meters,
                               .allowed = positive,
                               .slider = logarithmic(0.1, 4),
                               .help = "The height of the rail and the fixed roller, above the foot of the slot."});
    table.add(&P::fixedRollerOffset, {.name = "fixed_roller_offset",
                                      .label = "Fixed roller",
                                      .unit = units::meters,
                                      .allowed = notNegative,
                                      .slider = logarithmic(0.03, 2),
                                      .help = "How far behind the slot the fixed roller is, at the end of the rail."});
    table.add(
        &P::rampAngle,
        {.name = "ramp_angle",
         .label = "Ramp angle",
         .unit = units::radians,
         .allowed = between(-pi / 4, pi / 4),
         .slider = linear(-pi / 6, pi / 6),
         .help = "The slope of the ramp that the projectile slides on. A positive one rises behind the machine."});

    table.group("Air and gravity");
    table.add(&P::dragCoefficient,
              {.name = "drag_coefficient",
               .label = "Drag coefficient",
               .allowed = notNegative,
               .slider = linear(0, 1.5),
               .help = "0 is a vacuum, and a smooth ball has about 0.47. Drag acts in flight only."});
    table.add(&P::projectileDiameter, {.name = "projectile_diameter",
                                       .label = "Ball diameter",
                                       .unit = units::meters,
                                       .allowed = positive,
                                       .slider = logarithmic(0.01, 0.4),
                                       .help = "The projectile's diameter, which counts only for drag."});
    table.add(&P::windSpeed, {.name = "wind_speed",
                              .label = "Wind",
                              .unit = units::metersPerSecond,
                              .slider = linear(-15, 15),
                              .help = "Positive blows the way of the throw. It acts only through drag."});
    table.add(&P::airDensity, {.name = "air_density",
                               .label = "Air density",
                               .unit = units::density,
                               .allowed = notNegative,
                               .slider = linear(0, 2),
                               .help = "1.225 kg/m³ is air at sea level."});
    table.add(&P::gravity, {.name = "gravity",
                            .label = "Gravity",
                            .unit = units::acceleration,
                            .allowed = positive,
                            .slider = logarithmic(1, 25),
                            .help = "The acceleration of free fall."});

    addSolverParameters(table);
    return table;
}

}  // namespace kinelab::trebuchet
