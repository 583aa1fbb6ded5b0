#include "core/scenarios/square/parameters.h"

namespace kinelab::square {

ParameterTable<Parameters> parameterTable() {
    using P = Parameters;
    constexpr double pi = std::numbers::pi;
    ParameterTable<P> table;

    table.group("Square");
    table.add(&P::width, {.name = "width",
                          .label = "Width",
                          .unit = units::meters,
                          .allowed = positive,
                          .slider = logarithmic(0.01, 2),
                          .help = "The length of a side. The mass grows with its square."});
    table.add(&P::density, {.name = "density",
                            .label = "Density",
                            .unit = units::areaDensity,
                            .allowed = positive,
                            .slider = logarithmic(1, 50),
                            .help = "The mass per area of the sheet that the square is cut from."});
    table.add(&P::pinX, {.name = "pin_x",
                         .label = "Pin x",
                         .unit = units::meters,
                         .slider = linear(-0.4, 0.4),
                         .help = "Where the spring is pinned, from the center along the square's own x axis."});
    table.add(&P::pinY, {.name = "pin_y",
                         .label = "Pin y",
                         .unit = units::meters,
                         .slider = linear(-0.4, 0.4),
                         .help = "Where the spring is pinned, from the center along the square's own y axis."});

    table.group("Spring");
    table.add(&P::springStiffness, {.name = "spring_stiffness",
                                    .label = "Stiffness",
                                    .unit = units::newtonsPerMeter,
                                    .allowed = notNegative,
                                    .slider = fromZeroTo(2500),
                                    .help = "The spring pushes as well as pulls. 0 takes it away."});
    table.add(&P::springRestLength, {.name = "spring_rest_length",
                                     .label = "Rest length",
                                     .unit = units::meters,
                                     .allowed = notNegative,
                                     .slider = linear(0, 2),
                                     .help = "The length at which the spring neither pulls nor pushes."});
    table.add(&P::ringRadius, {.name = "ring_radius",
                               .label = "Ring radius",
                               .unit = units::meters,
                               .allowed = positive,
                               .slider = logarithmic(0.3, 3),
                               .help = "The ring only carries the anchor. Nothing collides with it."});
    table.add(&P::anchorAngle, {.name = "anchor_angle",
                                .label = "Anchor angle",
                                .unit = units::radians,
                                .slider = linear(-pi, pi),
                                .help = "Where on the ring the spring is anchored, counterclockwise from the right."});

    table.group("Surroundings");
    table.add(&P::gravity, {.name = "gravity",
                            .label = "Gravity",
                            .unit = units::acceleration,
                            .slider = linear(-20, 20),
                            .help = "Positive pulls down, and negative up."});
    table.add(&P::linearDamping, {.name = "linear_damping",
                                  .label = "Damping",
                                  .unit = units::linearDamping,
                                  .allowed = notNegative,
                                  .slider = fromZeroTo(3),
                                  .help = "The force against the center's motion, for each unit of speed."});
    table.add(&P::angularDamping, {.name = "angular_damping",
                                   .label = "Spin damping",
                                   .unit = units::angularDamping,
                                   .allowed = notNegative,
                                   .slider = fromZeroTo(0.1),
                                   .help = "The torque against the spin, for each unit of angular speed."});

    table.group("Start");
    table.add(&P::x0, {.name = "x0",
                       .label = "Start x",
                       .unit = units::meters,
                       .slider = linear(-1, 1),
                       .help = "The center's starting place, to the right of the ring's center."});
    table.add(&P::y0, {.name = "y0",
                       .label = "Start y",
                       .unit = units::meters,
                       .slider = linear(-1, 1),
                       .help = "The center's starting place, above the ring's center."});
    table.add(&P::theta0, {.name = "theta0",
                           .label = "Start angle",
                           .unit = units::radians,
                           .slider = linear(-pi, pi),
                           .help = "The starting angle, counterclockwise."});
    table.add(&P::vx0, {.name = "vx0",
                        .label = "Velocity x",
                        .unit = units::metersPerSecond,
                        .slider = linear(-5, 5),
                        .help = "The center's starting velocity to the right."});
    table.add(&P::vy0, {.name = "vy0",
                        .label = "Velocity y",
                        .unit = units::metersPerSecond,
                        .slider = linear(-5, 5),
                        .help = "The center's starting velocity upward."});
    table.add(&P::omega0, {.name = "omega0",
                           .label = "Start spin",
                           .unit = units::radiansPerSecond,
                           .slider = linear(-20, 20),
                           .help = "The starting angular velocity, counterclockwise."});
    table.add(&P::duration, {.name = "duration",
                             .label = "Duration",
                             .unit = units::seconds,
                             .allowed = allowedDuration,
                             .slider = logarithmic(0.5, 60),
                             .help = "How long the run lasts."});

    addSolverParameters(table);
    return table;
}

}  // namespace kinelab::square
