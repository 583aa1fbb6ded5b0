#include "core/scenarios/square/square.h"

#include "core/scenarios/square/model.h"

namespace kinelab::square {
namespace {

/// In the order that the model measures them.
std::vector<Channel> channels() {
    return {
        {.name = "x",
         .label = KL_TEXT("x"),
         .unit = units::meters,
         .hue = Hue::blue,
         .help = KL_TEXT("The center, to the right of the ring's.")},
        {.name = "y",
         .label = KL_TEXT("y"),
         .unit = units::meters,
         .hue = Hue::orange,
         .help = KL_TEXT("The center, above the ring's.")},
        {.name = "theta",
         .label = KL_TEXT("Angle"),
         .unit = units::radians,
         .hue = Hue::green,
         .help = KL_TEXT("Counterclockwise, and never wrapped.")},
        {.name = "vx",
         .label = KL_TEXT("Velocity x"),
         .unit = units::metersPerSecond,
         .hue = Hue::blue,
         .help = KL_TEXT("Of the center, to the right.")},
        {.name = "vy",
         .label = KL_TEXT("Velocity y"),
         .unit = units::metersPerSecond,
         .hue = Hue::orange,
         .help = KL_TEXT("Of the center, upward.")},
        {.name = "omega",
         .label = KL_TEXT("Spin"),
         .unit = units::radiansPerSecond,
         .hue = Hue::green,
         .help = KL_TEXT("Angular velocity, counterclockwise.")},
        {.name = "spring_length",
         .label = KL_TEXT("Spring length"),
         .unit = units::meters,
         .hue = Hue::sky,
         .help = KL_TEXT("From the pin to the anchor.")},
        {.name = "spring_force",
         .label = KL_TEXT("Spring force"),
         .unit = units::newtons,
         .hue = Hue::red,
         .help = KL_TEXT("Positive when the spring pulls, and negative when it pushes.")},
        {.name = "angular_momentum",
         .label = KL_TEXT("Angular momentum"),
         .unit = units::angularMomentum,
         .hue = Hue::purple,
         .help = KL_TEXT("About the ring's center, counterclockwise.")},
    };
}

std::vector<Result> results() {
    return {
        {"spring_force_max", KL_TEXT("Peak spring force"), units::newtons,
         KL_TEXT("The hardest that the spring pulls or pushes.")},
        {"y_min", KL_TEXT("Lowest height"), units::meters, KL_TEXT("The least y of the center.")},
        {"speed_max", KL_TEXT("Top speed"), units::metersPerSecond, KL_TEXT("The greatest speed of the center.")},
        {"turns", KL_TEXT("Turns"), units::none, KL_TEXT("The net change of angle in whole turns, counterclockwise.")},
    };
}

std::vector<Preset> presets() {
    constexpr double pi = std::numbers::pi;
    return {
        {"default",
         KL_TEXT("Bounce and tumble"),
         KL_TEXT("Energy passes between bouncing, swinging and spinning, and slowly drains away."),
         {}},
        {"large_square",
         KL_TEXT("Large square"),
         KL_TEXT("Twice as wide is sixteen times as hard to spin: it rocks, and never tumbles."),
         {{"width", 0.8},
          {"pin_x", 0.3},
          {"pin_y", 0.3},
          {"spring_stiffness", 100.0},
          {"spring_rest_length", 0.3},
          {"x0", 0.2},
          {"theta0", 0.0},
          {"duration", 10.0}}},
        {"tiny_square",
         KL_TEXT("Tiny square"),
         KL_TEXT("At 1 cm the same damping is like honey: the spring snaps back, and then it creeps."),
         {{"width", 0.01}, {"pin_x", 0.00375}, {"pin_y", 0.00375}, {"duration", 5.0}}},
        {"dense",
         KL_TEXT("Dense sheet"),
         KL_TEXT("Twice the mass hangs lower and bounces more slowly."),
         {{"density", 12.5}, {"x0", 0.2}, {"y0", -0.4}, {"theta0", 0.0}, {"duration", 10.0}}},
        {"no_spring",
         KL_TEXT("No spring"),
         KL_TEXT("A plain throw: the center follows an arc, whatever the spin."),
         {{"spring_stiffness", 0.0},
          {"x0", -0.4},
          {"y0", -0.4},
          {"vx0", 1.0},
          {"vy0", 4.0},
          {"omega0", 6.0},
          {"duration", 0.8}}},
        {"stiff_spring",
         KL_TEXT("Stiff spring"),
         KL_TEXT("The spring is almost a rod: a double pendulum with a fast shiver on top."),
         {{"spring_stiffness", 2500.0}, {"spring_rest_length", 1.0}, {"theta0", 0.0}, {"duration", 1.5}}},
        {"undamped",
         KL_TEXT("No damping"),
         KL_TEXT("The total energy stays level while its parts never repeat."),
         {{"linear_damping", 0.0}, {"angular_damping", 0.0}, {"duration", 5.0}}},
        {"heavy_damping",
         KL_TEXT("Heavy damping"),
         KL_TEXT("It settles with the center straight below the pin, and the pin below the anchor."),
         {{"linear_damping", 3.0}, {"angular_damping", 0.1}, {"duration", 10.0}}},
        {"moved_attachment",
         KL_TEXT("Moved attachment"),
         KL_TEXT("Pinned at the middle of an edge, it swings below the new anchor."),
         {{"anchor_angle", 2 * pi / 3}, {"pin_x", -0.2}, {"pin_y", 0.0}, {"x0", -0.35}, {"duration", 10.0}}},
        {"zero_gravity",
         KL_TEXT("No gravity"),
         KL_TEXT("Only the spring acts, and its tugs on the corner set the square spinning."),
         {{"spring_rest_length", 1.1}, {"gravity", 0.0}, {"duration", 5.0}}},
        {"gravity_up",
         KL_TEXT("Gravity upward"),
         KL_TEXT("It hangs upward from the bottom of the ring, like a balloon on a string."),
         {{"anchor_angle", -pi / 2}, {"gravity", -9.81}, {"theta0", -2.0}, {"duration", 10.0}}},
    };
}

std::vector<Chart> charts() {
    return {
        {.name = "energy",
         .title = KL_TEXT("Energy"),
         .channels = {"energy_kinetic", "energy_gravity", "energy_elastic", "energy_total", "energy_dissipated"},
         .shownAtFirst = true},
        {.name = "position", .title = KL_TEXT("Position"), .channels = {"x", "y"}, .shownAtFirst = true},
        {.name = "angular_momentum",
         .title = KL_TEXT("Angular momentum"),
         .channels = {"angular_momentum"},
         .shownAtFirst = true},
        {.name = "velocity", .title = KL_TEXT("Velocity"), .channels = {"vx", "vy"}},
    };
}

}  // namespace

ScenarioPtr scenario() {
    const ParameterTable<Parameters> table = parameterTable();
    return Scenario::make(
        {.name = "square",
         .title = KL_TEXT("Square on a spring"),
         .shortTitle = KL_TEXT("Square"),
         .summary = KL_TEXT("A square plate bounces, swings and tumbles on one spring, in chaotic motion."),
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
        });
}

}  // namespace kinelab::square
