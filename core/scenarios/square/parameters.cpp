#include "core/scenarios/square/parameters.h"

namespace kinelab::square {

ParameterTable<Parameters> parameterTable() {
    using P = Parameters;
    constexpr double pi = std::numbers::pi;
    ParameterTable<P> table;

    table.group(KL_TEXT("Square"));
    table.add(&P::width, {.name = "width",
                          .label = KL_TEXT("Width"),
                          .unit = units::meters,
                          .allowed = positive,
                          .slider = logarithmic(0.01, 2),
                          .help = KL_TEXT("The length of a side. The mass grows with its square.")});
    table.add(&P::density, {.name = "density",
                            .label = KL_TEXT("Density"),
                            .unit = units::areaDensity,
                            .allowed = positive,
                            .slider = logarithmic(1, 50),
                            .help = KL_TEXT("The mass per area of the sheet that the square is cut from.")});
    table.add(&P::givenMass, {.name = "mass",
                              .label = KL_TEXT("Mass"),
                              .unit = units::kilograms,
                              .allowed = positive,
                              .slider = logarithmic(0.02, 10),
                              .help = KL_TEXT("Auto is the density times the area. A given mass replaces the density."),
                              .sinceFormat = 2});
    table.add(&P::pinX,
              {.name = "pin_x",
               .label = KL_TEXT("Pin x"),
               .unit = units::meters,
               .slider = linear(-0.4, 0.4),
               .help = KL_TEXT("Where the spring is pinned, from the center along the square's own x axis.")});
    table.add(&P::pinY,
              {.name = "pin_y",
               .label = KL_TEXT("Pin y"),
               .unit = units::meters,
               .slider = linear(-0.4, 0.4),
               .help = KL_TEXT("Where the spring is pinned, from the center along the square's own y axis.")});

    table.group(KL_TEXT("Spring"));
    table.add(&P::springStiffness, {.name = "spring_stiffness",
                                    .label = KL_TEXT("Stiffness"),
                                    .fullLabel = KL_TEXT("Spring stiffness"),
                                    .unit = units::newtonsPerMeter,
                                    .allowed = notNegative,
                                    .slider = fromZeroTo(2500),
                                    .help = KL_TEXT("The spring pushes as well as pulls. 0 takes it away.")});
    table.add(&P::springRestLength, {.name = "spring_rest_length",
                                     .label = KL_TEXT("Rest length"),
                                     .fullLabel = KL_TEXT("Spring rest length"),
                                     .unit = units::meters,
                                     .allowed = notNegative,
                                     .slider = linear(0, 2),
                                     .help = KL_TEXT("The length at which the spring neither pulls nor pushes.")});
    table.add(&P::ringRadius, {.name = "ring_radius",
                               .label = KL_TEXT("Ring radius"),
                               .unit = units::meters,
                               .allowed = positive,
                               .slider = logarithmic(0.3, 3),
                               .help = KL_TEXT("The ring only carries the anchor. Nothing collides with it.")});
    table.add(&P::anchorAngle,
              {.name = "anchor_angle",
               .label = KL_TEXT("Anchor angle"),
               .unit = units::radians,
               .slider = linear(-pi, pi),
               .help = KL_TEXT("Where on the ring the spring is anchored, counterclockwise from the right.")});

    table.group(KL_TEXT("Surroundings"));
    table.add(&P::gravity, {.name = "gravity",
                            .label = KL_TEXT("Gravity"),
                            .unit = units::acceleration,
                            .slider = linear(-20, 20),
                            .help = KL_TEXT("Positive pulls down, and negative up.")});
    table.add(&P::linearDamping, {.name = "linear_damping",
                                  .label = KL_TEXT("Damping"),
                                  .fullLabel = KL_TEXT("Linear damping"),
                                  .unit = units::linearDamping,
                                  .allowed = notNegative,
                                  .slider = fromZeroTo(3),
                                  .help = KL_TEXT("The force against the center's motion, for each unit of speed.")});
    table.add(&P::angularDamping, {.name = "angular_damping",
                                   .label = KL_TEXT("Spin damping"),
                                   .unit = units::angularDamping,
                                   .allowed = notNegative,
                                   .slider = fromZeroTo(0.1),
                                   .help = KL_TEXT("The torque against the spin, for each unit of angular speed.")});

    table.group(KL_TEXT("Drive"));
    table.add(&P::driveAmplitude,
              {.name = "drive_amplitude",
               .label = KL_TEXT("Amplitude"),
               .fullLabel = KL_TEXT("Drive amplitude"),
               .unit = units::meters,
               .slider = linear(0, 0.2),
               .help = KL_TEXT("The anchor moves up and down this far, as a sine that starts upward."),
               .sinceFormat = 2});
    table.add(&P::driveFrequency, {.name = "drive_frequency",
                                   .label = KL_TEXT("Frequency"),
                                   .fullLabel = KL_TEXT("Drive frequency"),
                                   .unit = units::hertz,
                                   .allowed = notNegative,
                                   .slider = logarithmic(0.1, 5),
                                   .help = KL_TEXT("How often the anchor moves up and down."),
                                   .sinceFormat = 2});

    table.group(KL_TEXT("Start"));
    table.add(&P::x0, {.name = "x0",
                       .label = KL_TEXT("Start x"),
                       .role = ParameterRole::start,
                       .unit = units::meters,
                       .slider = linear(-1, 1),
                       .help = KL_TEXT("The center's starting place, to the right of the ring's center.")});
    table.add(&P::y0, {.name = "y0",
                       .label = KL_TEXT("Start y"),
                       .role = ParameterRole::start,
                       .unit = units::meters,
                       .slider = linear(-1, 1),
                       .help = KL_TEXT("The center's starting place, above the ring's center.")});
    table.add(&P::theta0, {.name = "theta0",
                           .label = KL_TEXT("Start angle"),
                           .role = ParameterRole::start,
                           .unit = units::radians,
                           .slider = linear(-pi, pi),
                           .help = KL_TEXT("The starting angle, counterclockwise.")});
    table.add(&P::vx0, {.name = "vx0",
                        .label = KL_TEXT("Velocity x"),
                        .role = ParameterRole::start,
                        .unit = units::metersPerSecond,
                        .slider = linear(-5, 5),
                        .help = KL_TEXT("The center's starting velocity to the right.")});
    table.add(&P::vy0, {.name = "vy0",
                        .label = KL_TEXT("Velocity y"),
                        .role = ParameterRole::start,
                        .unit = units::metersPerSecond,
                        .slider = linear(-5, 5),
                        .help = KL_TEXT("The center's starting velocity upward.")});
    table.add(&P::omega0, {.name = "omega0",
                           .label = KL_TEXT("Start spin"),
                           .role = ParameterRole::start,
                           .unit = units::radiansPerSecond,
                           .slider = linear(-20, 20),
                           .help = KL_TEXT("The starting angular velocity, counterclockwise.")});
    table.add(&P::duration, {.name = "duration",
                             .label = KL_TEXT("Duration"),
                             .role = ParameterRole::duration,
                             .unit = units::seconds,
                             .allowed = allowedDuration,
                             .slider = logarithmic(0.5, 60),
                             .help = KL_TEXT("How long the run lasts.")});

    addSolverParameters(table);
    return table;
}

}  // namespace kinelab::square
