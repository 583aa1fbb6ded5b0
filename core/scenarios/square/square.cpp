#include "core/scenarios/square/square.h"

#include "core/scenarios/square/model.h"

namespace kinelab::square {
namespace {

/// In the order that the model measures them.
std::vector<Channel> channels() {
    return {
        {.name = "x",
         .label = "x",
         .unit = units::meters,
         .hue = Hue::blue,
         .help = "The center, to the right of the ring's."},
        {.name = "y", .label = "y", .unit = units::meters, .hue = Hue::orange, .help = "The center, above the ring's."},
        {.name = "theta",
         .label = "Angle",
         .unit = units::radians,
         .hue = Hue::green,
         .help = "Counterclockwise, and never wrapped."},
        {.name = "vx",
         .label = "Velocity x",
         .unit = units::metersPerSecond,
         .hue = Hue::blue,
         .help = "Of the center, to the right."},
        {.name = "vy",
         .label = "Velocity y",
         .unit = units::metersPerSecond,
         .hue = Hue::orange,
         .help = "Of the center, upward."},
        {.name = "omega",
         .label = "Spin",
         .unit = units::radiansPerSecond,
         .hue = Hue::green,
         .help = "Angular velocity, counterclockwise."},
        {.name = "spring_length",
         .label = "Spring length",
         .unit = units::meters,
         .hue = Hue::sky,
         .help = "From the pin to the anchor."},
        {.name = "spring_force",
         .label = "Spring force",
         .unit = units::newtons,
         .hue = Hue::red,
         .help = "Positive when the spring pulls, and negative when it pushes."},
        {.name = "angular_momentum",
         .label = "Angular momentum",
         .unit = units::angularMomentum,
         .hue = Hue::purple,
         .help = "About the ring's center, counterclockwise."},
    };
}

std::vector<Result> results() {
    return {
        {"spring_force_max", "Peak spring force", units::newtons, "The hardest that the spring pulls or pushes."},
        {"y_min", "Lowest height", units::meters, "The least y of the center."},
        {"speed_max", "Top speed", units::metersPerSecond, "The greatest speed of the center."},
        {"turns", "Turns", units::none, "The net change of angle in whole turns, counterclockwise."},
    };
}

std::vector<Preset> presets() {
    constexpr double pi = std::numbers::pi;
    return {
        {"default",
         "Bounce and tumble",
         "Energy passes between bouncing, swinging and spinning, and slowly drains away.",
         {}},
        {"large_square",
         "Large square",
         "Twice as wide is sixteen times as hard to spin: it rocks, and never tumbles.",
         {{"width", 0.8},
          {"pin_x", 0.3},
          {"pin_y", 0.3},
          {"spring_stiffness", 100.0},
          {"spring_rest_length", 0.3},
          {"x0", 0.2},
          {"theta0", 0.0},
          {"duration", 10.0}}},
        {"tiny_square",
         "Tiny square",
         "At 1 cm the same damping is like honey: the spring snaps back, and then it creeps.",
         {{"width", 0.01}, {"pin_x", 0.00375}, {"pin_y", 0.00375}, {"duration", 5.0}}},
        {"dense",
         "Dense sheet",
         "Twice the mass hangs lower and bounces more slowly.",
         {{"density", 12.5}, {"x0", 0.2}, {"y0", -0.4}, {"theta0", 0.0}, {"duration", 10.0}}},
        {"no_spring",
         "No spring",
         "A plain throw: the center follows an arc, whatever the spin.",
         {{"spring_stiffness", 0.0},
          {"x0", -0.4},
          {"y0", -0.4},
          {"vx0", 1.0},
          {"vy0", 4.0},
          {"omega0", 6.0},
          {"duration", 0.8}}},
        {"stiff_spring",
         "Stiff spring",
         "The spring is almost a rod: a double pendulum with a fast shiver on top.",
         {{"spring_stiffness", 2500.0}, {"spring_rest_length", 1.0}, {"theta0", 0.0}, {"duration", 1.5}}},
        {"undamped",
         "No damping",
         "The total energy stays level while its parts never repeat.",
         {{"linear_damping", 0.0}, {"angular_damping", 0.0}, {"duration", 5.0}}},
        {"heavy_damping",
         "Heavy damping",
         "It settles with the center straight below the pin, and the pin below the anchor.",
         {{"linear_damping", 3.0}, {"angular_damping", 0.1}, {"duration", 10.0}}},
        {"moved_attachment",
         "Moved attachment",
         "Pinned at the middle of an edge, it swings below the new anchor.",
         {{"anchor_angle", 2 * pi / 3}, {"pin_x", -0.2}, {"pin_y", 0.0}, {"x0", -0.35}, {"duration", 10.0}}},
        {"zero_gravity",
         "No gravity",
         "Only the spring acts, and its tugs on the corner set the square spinning.",
         {{"spring_rest_length", 1.1}, {"gravity", 0.0}, {"duration", 5.0}}},
        {"gravity_up",
         "Gravity upward",
         "It hangs upward from the bottom of the ring, like a balloon on a string.",
         {{"anchor_angle", -pi / 2}, {"gravity", -9.81}, {"theta0", -2.0}, {"duration", 10.0}}},
    };
}

std::vector<Chart> charts() {
    return {
        {.name = "energy",
         .title = "Energy",
         .channels = {"energy_kinetic", "energy_gravity", "energy_elastic", "energy_total", "energy_dissipated"},
         .shownAtFirst = true},
        {.name = "position", .title = "Position", .channels = {"x", "y"}, .shownAtFirst = true},
        {.name = "angular_momentum",
         .title = "Angular momentum",
         .channels = {"angular_momentum"},
         .shownAtFirst = true},
        {.name = "velocity", .title = "Velocity", .channels = {"vx", "vy"}},
    };
}

}  // namespace

Scenario scenario() {
    const ParameterTable<Parameters> table = parameterTable();
    return {{.name = "square",
             .title = "Square on a spring",
             .summary = "A square plate bounces, swings and tumbles on one spring, in chaotic motion.",
             .parameters = table.parameters(),
             .channels = channels(),
             .results = results(),
             .presets = presets(),
             .charts = charts(),
             .trails = {{.x = "x", .y = "y", .seconds = 4}},
             .layers = {Layer::trails, Layer::velocity, Layer::force, Layer::angularMomentum, Layer::centerOfMass,
                        Layer::tension},
             .layersAtFirst = {Layer::trails},
             .portraitTime = 1.6},
            [table](const Values& values, const ModelInputs& inputs) {
                return buildModel(table.read(values), inputs.drags);
            }};
}

}  // namespace kinelab::square
