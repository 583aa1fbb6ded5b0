#include "core/scenarios/trebuchet/parameters.h"

namespace kinelab::trebuchet {

ParameterTable<Parameters> parameterTable() {
    using P = Parameters;
    constexpr double pi = std::numbers::pi;
    ParameterTable<P> table;

    table.group(KL_TEXT("Throw"));
    table.add(&P::counterweightMass, {.name = "counterweight_mass",
                                      .label = KL_TEXT("Counterweight"),
                                      .fullLabel = KL_TEXT("Counterweight mass"),
                                      .unit = units::kilograms,
                                      .allowed = positive,
                                      .slider = logarithmic(1, 1000),
                                      .help = KL_TEXT("The mass that drops straight down the slot.")});
    table.add(&P::projectileMass, {.name = "projectile_mass",
                                   .label = KL_TEXT("Projectile"),
                                   .fullLabel = KL_TEXT("Projectile mass"),
                                   .unit = units::kilograms,
                                   .allowed = positive,
                                   .slider = logarithmic(0.01, 10),
                                   .help = KL_TEXT("The mass that is thrown.")});
    table.add(&P::slingLength, {.name = "sling_length",
                                .label = KL_TEXT("Sling length"),
                                .unit = units::meters,
                                .allowed = positive,
                                .slider = logarithmic(0.1, 6),
                                .help = KL_TEXT("From the arm's tip to the projectile.")});
    table.add(&P::hookAngle,
              {.name = "hook_angle",
               .label = KL_TEXT("Hook angle"),
               .unit = units::radians,
               .allowed = between(-pi, pi),
               .slider = linear(-pi / 3, 2 * pi / 3),
               .help = KL_TEXT("The sling lets go when it trails the line of the arm by this angle. A larger "
                               "one lets go earlier, and throws higher.")});
    table.add(&P::givenStartAngle, {.name = "start_angle",
                                    .label = KL_TEXT("Start angle"),
                                    .role = ParameterRole::start,
                                    .unit = units::radians,
                                    .allowed = {.low = 0, .high = pi / 2, .lowExcluded = true, .highExcluded = true},
                                    .slider = linear(pi / 18, 4 * pi / 9),
                                    .help = KL_TEXT("How steeply the cocked arm slopes. Auto is the steepest, up to "
                                                    "75°, at which the machine can be cocked.")});

    table.group(KL_TEXT("Arm"));
    table.add(&P::armLength, {.name = "arm_length",
                              .label = KL_TEXT("Length"),
                              .fullLabel = KL_TEXT("Arm length"),
                              .unit = units::meters,
                              .allowed = positive,
                              .slider = logarithmic(0.2, 8),
                              .help = KL_TEXT("From the counterweight to the tip.")});
    table.add(&P::rollerOffset, {.name = "roller_offset",
                                 .label = KL_TEXT("Roller offset"),
                                 .unit = units::meters,
                                 .allowed = positive,
                                 .slider = logarithmic(0.03, 2),
                                 .help = KL_TEXT("From the counterweight along the arm to the arm's roller.")});
    table.add(&P::armInertia, {.name = "arm_inertia",
                               .label = KL_TEXT("Inertia"),
                               .fullLabel = KL_TEXT("Arm inertia"),
                               .unit = units::inertia,
                               .allowed = positive,
                               .slider = logarithmic(0.002, 200),
                               .help = KL_TEXT("The arm's moment of inertia about its own center of mass.")});
    table.add(&P::armMass, {.name = "arm_mass",
                            .label = KL_TEXT("Mass"),
                            .fullLabel = KL_TEXT("Arm mass"),
                            .unit = units::kilograms,
                            .allowed = notNegative,
                            .slider = fromZeroTo(60),
                            .help = KL_TEXT("The arm's own mass. At 0 the arm has inertia but no weight.")});
    table.add(&P::armCenter,
              {.name = "arm_center",
               .label = KL_TEXT("Balance point"),
               .unit = units::meters,
               .slider = fromZeroTo(4),
               .help = KL_TEXT("From the counterweight along the arm to the arm's center of mass. It is ignored "
                               "while the arm's mass is 0.")});

    table.group(KL_TEXT("Frame"));
    table.add(&P::railHeight,
              {.name = "rail_height",
               .label = KL_TEXT("Rail height"),
               .unit = units::meters,
               .allowed = positive,
               .slider = logarithmic(0.1, 4),
               .help = KL_TEXT("The height of the rail and the fixed roller, above the foot of the slot.")});
    table.add(&P::fixedRollerOffset,
              {.name = "fixed_roller_offset",
               .label = KL_TEXT("Fixed roller"),
               .fullLabel = KL_TEXT("Fixed roller offset"),
               .unit = units::meters,
               .allowed = notNegative,
               .slider = logarithmic(0.03, 2),
               .help = KL_TEXT("How far behind the slot the fixed roller is, at the end of the rail.")});
    table.add(&P::rampAngle,
              {.name = "ramp_angle",
               .label = KL_TEXT("Ramp angle"),
               .unit = units::radians,
               .allowed = between(-pi / 4, pi / 4),
               .slider = linear(-pi / 6, pi / 6),
               .help = KL_TEXT(
                   "The slope of the ramp that the projectile slides on. A positive one rises behind the machine.")});

    table.group(KL_TEXT("Friction"));
    const auto friction = [](const char* name, Message label, Message fullLabel, Message help) {
        return Parameter{.name = name,
                         .label = std::move(label),
                         .fullLabel = std::move(fullLabel),
                         .allowed = notNegative,
                         .slider = linear(0, 0.6),
                         .help = std::move(help),
                         .sinceFormat = 2};
    };
    table.add(&P::slotFriction, friction("slot_friction", KL_TEXT("In the slot"), KL_TEXT("Slot friction"),
                                         KL_TEXT("Coulomb's coefficient, for the counterweight in its slot.")));
    table.add(&P::rollerFriction, friction("roller_friction", KL_TEXT("At the rollers"), KL_TEXT("Roller friction"),
                                           KL_TEXT("Coulomb's coefficient, at whichever roller bears the arm.")));
    table.add(&P::rampFriction, friction("ramp_friction", KL_TEXT("On the ramp"), KL_TEXT("Ramp friction"),
                                         KL_TEXT("Coulomb's coefficient, for the projectile on the ramp.")));

    table.group(KL_TEXT("Air and gravity"));
    table.add(&P::dragCoefficient,
              {.name = "drag_coefficient",
               .label = KL_TEXT("Drag coefficient"),
               .allowed = notNegative,
               .slider = linear(0, 1.5),
               .help = KL_TEXT("0 is a vacuum, and a smooth ball has about 0.47. Drag acts in flight only.")});
    table.add(&P::projectileDiameter, {.name = "projectile_diameter",
                                       .label = KL_TEXT("Ball diameter"),
                                       .unit = units::meters,
                                       .allowed = positive,
                                       .slider = logarithmic(0.01, 0.4),
                                       .help = KL_TEXT("The projectile's diameter, which counts only for drag.")});
    table.add(&P::windSpeed, {.name = "wind_speed",
                              .label = KL_TEXT("Wind"),
                              .fullLabel = KL_TEXT("Wind speed"),
                              .unit = units::metersPerSecond,
                              .slider = linear(-15, 15),
                              .help = KL_TEXT("Positive blows the way of the throw. It acts only through drag.")});
    table.add(&P::airDensity, {.name = "air_density",
                               .label = KL_TEXT("Air density"),
                               .unit = units::density,
                               .allowed = notNegative,
                               .slider = linear(0, 2),
                               .help = KL_TEXT("1.225 kg/m³ is air at sea level.")});
    table.add(&P::gravity, {.name = "gravity",
                            .label = KL_TEXT("Gravity"),
                            .unit = units::acceleration,
                            .allowed = positive,
                            .slider = logarithmic(1, 25),
                            .help = KL_TEXT("The acceleration of free fall.")});

    addSolverParameters(table);
    return table;
}

}  // namespace kinelab::trebuchet
