#include "core/scenarios/trebuchet/trebuchet.h"

#include "core/scenarios/trebuchet/as_parts.h"
#include "core/scenarios/trebuchet/model.h"
#include "core/scenarios/trebuchet/report.h"

namespace kinelab::trebuchet {
namespace {

/// In the order that the model measures them.
std::vector<Channel> channels() {
    return {
        {.name = "counterweight_height",
         .label = KL_TEXT("Counterweight height"),
         .unit = units::meters,
         .hue = Hue::gray,
         .help = KL_TEXT("Above the foot of the slot.")},
        {.name = "arm_angle",
         .label = KL_TEXT("Arm angle"),
         .unit = units::radians,
         .hue = Hue::blue,
         .help = KL_TEXT("From the tip toward the counterweight, above the horizontal. It falls during a throw.")},
        {.name = "sling_angle",
         .label = KL_TEXT("Sling angle"),
         .unit = units::radians,
         .hue = Hue::orange,
         .help = KL_TEXT("From the tip toward the projectile, never wrapped. After release it keeps its last value.")},
        {.name = "projectile_x",
         .label = KL_TEXT("Projectile x"),
         .unit = units::meters,
         .hue = Hue::sky,
         .help = KL_TEXT("Ahead of the slot.")},
        {.name = "projectile_y",
         .label = KL_TEXT("Projectile height"),
         .unit = units::meters,
         .hue = Hue::orange,
         .help = KL_TEXT("Above the foot of the slot.")},
        {.name = "projectile_speed",
         .label = KL_TEXT("Projectile speed"),
         .unit = units::metersPerSecond,
         .hue = Hue::green,
         .help = KL_TEXT("Over the ground.")},
        {.name = "sling_tension",
         .label = KL_TEXT("Sling tension"),
         .unit = units::newtons,
         .hue = Hue::red,
         .help = KL_TEXT("Negative if the sling would have to push; 0 after release.")},
        {.name = "roller_force",
         .label = KL_TEXT("Roller force"),
         .unit = units::newtons,
         .hue = Hue::blue,
         .help = KL_TEXT(
             "The push of the fixed roller or the rail on the arm; negative if it would have to pull, and 0 once "
             "the arm has stopped.")},
        {.name = "ramp_force",
         .label = KL_TEXT("Ramp force"),
         .unit = units::newtons,
         .hue = Hue::green,
         .help = KL_TEXT("The push of the ramp on the projectile.")},
        {.name = "angular_momentum",
         .label = KL_TEXT("Angular momentum"),
         .unit = units::angularMomentum,
         .hue = Hue::purple,
         .help = KL_TEXT("Of the arm and the projectile about the foot of the slot, counterclockwise.")},
        {.name = "slot_force",
         .label = KL_TEXT("Slot force"),
         .unit = units::newtons,
         .hue = Hue::purple,
         .help = KL_TEXT("The push of the slot on the counterweight, the way of the throw.")},
        {.name = "axle_force",
         .label = KL_TEXT("Axle force"),
         .unit = units::newtons,
         .hue = Hue::orange,
         .help = KL_TEXT("The size of the force between the counterweight and the arm.")},
        {.name = "arm_moment",
         .label = KL_TEXT("Arm bending"),
         .unit = units::torque,
         .hue = Hue::sky,
         .help =
             KL_TEXT("The bending moment at the roller that bears; positive when the counterweight drives the arm.")},
        {.name = "projectile_vx",
         .label = KL_TEXT("Projectile velocity x"),
         .unit = units::metersPerSecond,
         .hue = Hue::sky,
         .help = KL_TEXT("The way of the throw.")},
        {.name = "projectile_vy",
         .label = KL_TEXT("Projectile velocity y"),
         .unit = units::metersPerSecond,
         .hue = Hue::orange,
         .help = KL_TEXT("Upward.")},
        {.name = "vacuum_y",
         .label = KL_TEXT("In a vacuum"),
         .unit = units::meters,
         .hue = Hue::purple,
         .stroke = Stroke::dashed,
         .drawnOnly = true,
         .layer = Layer::theory,
         .help = KL_TEXT("The height of the same throw without air.")},
    };
}

std::vector<Preset> presets() {
    constexpr double degree = std::numbers::pi / 180;
    return {
        {"default",
         KL_TEXT("Bench model"),
         KL_TEXT("The counterweight almost stops as the sling lets go: it has handed over its energy."),
         {}},
        {"self_cocking",
         KL_TEXT("Any shape"),
         KL_TEXT("Try a longer arm: the start angle is automatic, and the rail and the sling follow."),
         {{"start_angle", Auto{}},
          {"rail_height", Formula("0.85 * arm_length")},
          {"sling_length", Formula("0.75 * arm_length")}}},
        {"with_friction",
         KL_TEXT("With friction"),
         KL_TEXT("The rollers' friction costs far more range than the slot's or the ramp's."),
         {{"slot_friction", 0.2}, {"roller_friction", 0.1}, {"ramp_friction", 0.3}}},
        {"pumpkin_chunker",
         KL_TEXT("Pumpkin chunker"),
         KL_TEXT("600 kg throws a 4 kg pumpkin almost 900 m, in a vacuum."),
         {{"counterweight_mass", 600.0},
          {"projectile_mass", 4.0},
          {"arm_inertia", 120.0},
          {"arm_length", 5.0},
          {"sling_length", 3.6},
          {"roller_offset", 1.0},
          {"rail_height", 2.5},
          {"fixed_roller_offset", 1.25},
          {"hook_angle", 40 * degree}}},
        {"smooth",
         KL_TEXT("Smooth handover"),
         KL_TEXT("With equal roller offsets the arm rolls onto the rail without a jolt, and loses nothing."),
         {{"sling_length", 0.4}, {"roller_offset", 0.15}, {"hook_angle", 35 * degree}}},
        {"sloped_ramp",
         KL_TEXT("Sloped ramp"),
         KL_TEXT("A higher rail over a 10° ramp puts 96% of the energy into the ball."),
         {{"sling_length", 0.45}, {"rail_height", 0.36}, {"ramp_angle", 10 * degree}, {"hook_angle", 35 * degree}}},
        {"in_air",
         KL_TEXT("In air"),
         KL_TEXT("The same launch as the bench model, but drag takes almost a third of the range."),
         {{"drag_coefficient", 0.47}}},
    };
}

std::vector<Chart> charts() {
    return {
        {.name = "energy",
         .title = KL_TEXT("Energy"),
         .channels = {"energy_kinetic", "energy_gravity", "energy_total", "energy_dissipated"},
         .shownAtFirst = true},
        {.name = "angular_momentum",
         .title = KL_TEXT("Angular momentum"),
         .channels = {"angular_momentum"},
         .shownAtFirst = true},
        {.name = "sling_tension",
         .title = KL_TEXT("Sling tension"),
         .channels = {"sling_tension"},
         .shownAtFirst = true},
        {.name = "forces",
         .title = KL_TEXT("Forces"),
         .channels = {"sling_tension", "roller_force", "ramp_force", "axle_force", "slot_force"}},
        {.name = "angles", .title = KL_TEXT("Angles"), .channels = {"arm_angle", "sling_angle"}},
        {.name = "heights",
         .title = KL_TEXT("Heights"),
         .channels = {"projectile_y", "counterweight_height", "vacuum_y"}},
    };
}

}  // namespace

ScenarioPtr scenario() {
    const ParameterTable<Parameters> table = parameterTable();
    return Scenario::make(
        {.name = "trebuchet",
         .title = KL_TEXT("Floating-arm trebuchet"),
         .shortTitle = KL_TEXT("Trebuchet"),
         .summary = KL_TEXT("A counterweight drops straight down, and whips a rolling arm and its sling around."),
         .parameters = table.parameters(),
         .channels = channels(),
         .results = results(),
         .events = {{"roller_contact", KL_TEXT("Roller contact")},
                    {"liftoff", KL_TEXT("Lift-off")},
                    {"relanding", KL_TEXT("Relanding")},
                    {"release", KL_TEXT("Release")},
                    {"landing", KL_TEXT("Landing")}},
         .outcomes = outcomes(),
         .presets = presets(),
         .charts = charts(),
         .likelyUnknowns = {"roller_friction"},
         .chartsOpenUntil = "release",
         .trails = {{.x = "projectile_x", .y = "projectile_y"}},
         .layers = {Layer::trails, Layer::velocity, Layer::force, Layer::angularMomentum, Layer::centerOfMass,
                    Layer::tension, Layer::theory},
         .layersAtFirst = {Layer::trails},
         .portraitTime = 0.3,
         .hasDrawing = true,
         .asParts = asParts},
        [table](const Values& values, const ModelInputs& inputs) {
            return buildModel(table.read(values), inputs.resultsOnly);
        });
}

}  // namespace kinelab::trebuchet
