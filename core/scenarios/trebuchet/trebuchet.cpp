#include "core/scenarios/trebuchet/trebuchet.h"

#include "core/scenarios/trebuchet/model.h"
#include "core/scenarios/trebuchet/report.h"

namespace kinelab::trebuchet {
namespace {

/// In the order that the model measures them.
std::vector<Channel> channels() {
    return {
        {.name = "counterweight_height",
         .label = "Counterweight height",
         .unit = units::meters,
         .hue = Hue::gray,
         .help = "Above the foot of the slot."},
        {.name = "arm_angle",
         .label = "Arm angle",
         .unit = units::radians,
         .hue = Hue::blue,
         .help = "From the tip toward the counterweight, above the horizontal. It falls during a throw."},
        {.name = "sling_angle",
         .label = "Sling angle",
         .unit = units::radians,
         .hue = Hue::orange,
         .help = "From the tip toward the projectile, never wrapped. After release it keeps its last value."},
        {.name = "projectile_x",
         .label = "Projectile x",
         .unit = units::meters,
         .hue = Hue::sky,
         .help = "Ahead of the slot."},
        {.name = "projectile_y",
         .label = "Projectile height",
         .unit = units::meters,
         .hue = Hue::orange,
         .help = "Above the foot of the slot."},
        {.name = "projectile_speed",
         .label = "Projectile speed",
         .unit = units::metersPerSecond,
         .hue = Hue::green,
         .help = "Over the ground."},
        {.name = "sling_tension",
         .label = "Sling tension",
         .unit = units::newtons,
         .hue = Hue::red,
         .help = "Negative if the sling would have to push; 0 after release."},
        {.name = "roller_force",
         .label = "Roller force",
         .unit = units::newtons,
         .hue = Hue::blue,
         .help = "The push of the fixed roller or the rail on the arm; negative if it would have to pull, and 0 once "
                 "the arm has stopped."},
        {.name = "ramp_force",
         .label = "Ramp force",
         .unit = units::newtons,
         .hue = Hue::green,
         .help = "The push of the ramp on the projectile."},
        {.name = "angular_momentum",
         .label = "Angular momentum",
         .unit = units::angularMomentum,
         .hue = Hue::purple,
         .help = "Of the arm and the projectile about the foot of the slot, counterclockwise."},
        {.name = "vacuum_y",
         .label = "In a vacuum",
         .unit = units::meters,
         .hue = Hue::purple,
         .stroke = Stroke::dashed,
         .drawnOnly = true,
         .layer = Layer::theory,
         .help = "The height of the same throw without air."},
    };
}

std::vector<Preset> presets() {
    constexpr double degree = std::numbers::pi / 180;
    return {
        {"default",
         "Bench model",
         "The counterweight almost stops as the sling lets go: it has handed over its energy.",
         {}},
        {"pumpkin_chunker",
         "Pumpkin chunker",
         "600 kg throws a 4 kg pumpkin almost 900 m, in a vacuum.",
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
         "Smooth handover",
         "With equal roller offsets the arm rolls onto the rail without a jolt, and loses nothing.",
         {{"sling_length", 0.4}, {"roller_offset", 0.15}, {"hook_angle", 35 * degree}}},
        {"sloped_ramp",
         "Sloped ramp",
         "A higher rail over a 10° ramp puts 96% of the energy into the ball.",
         {{"sling_length", 0.45}, {"rail_height", 0.36}, {"ramp_angle", 10 * degree}, {"hook_angle", 35 * degree}}},
        {"in_air",
         "In air",
         "The same launch as the bench model, but drag takes almost a third of the range.",
         {{"drag_coefficient", 0.47}}},
    };
}

std::vector<Chart> charts() {
    return {
        {.name = "energy",
         .title = "Energy",
         .channels = {"energy_kinetic", "energy_gravity", "energy_total", "energy_dissipated"},
         .shownAtFirst = true},
        {.name = "angular_momentum",
         .title = "Angular momentum",
         .channels = {"angular_momentum"},
         .shownAtFirst = true},
        {.name = "sling_tension", .title = "Sling tension", .channels = {"sling_tension"}, .shownAtFirst = true},
        {.name = "forces", .title = "Forces", .channels = {"sling_tension", "roller_force", "ramp_force"}},
        {.name = "angles", .title = "Angles", .channels = {"arm_angle", "sling_angle"}},
        {.name = "heights", .title = "Heights", .channels = {"projectile_y", "counterweight_height", "vacuum_y"}},
    };
}

}  // namespace

Scenario scenario() {
    const ParameterTable<Parameters> table = parameterTable();
    return {{.name = "trebuchet",
             .title = "Floating-arm trebuchet",
             .summary = "A counterweight drops straight down, and whips a rolling arm and its sling around.",
             .parameters = table.parameters(),
             .channels = channels(),
             .results = results(),
             .events = {{"roller_contact", "Roller contact"},
                        {"liftoff", "Lift-off"},
                        {"relanding", "Relanding"},
                        {"release", "Release"},
                        {"landing", "Landing"}},
             .outcomes = outcomes(),
             .presets = presets(),
             .charts = charts(),
             .chartsOpenUntil = "release",
             .trails = {{.x = "projectile_x", .y = "projectile_y"}},
             .layers = {Layer::trails, Layer::velocity, Layer::force, Layer::angularMomentum, Layer::centerOfMass,
                        Layer::tension, Layer::theory},
             .layersAtFirst = {Layer::trails},
             .portraitTime = 0.3},
            [table](const Values& values, const ModelInputs& inputs) {
                return buildModel(table.read(values), inputs.resultsOnly);
            }};
}

}  // namespace kinelab::trebuchet
