#include "core/scenarios/gyrotower/gyrotower.h"

#include "core/scenarios/gyrotower/model.h"

namespace kinelab::gyrotower {
namespace {

/// In the order in which the model measures them.
std::vector<Channel> channels() {
    const auto momentum = [](const std::string& axis, Hue hue) {
        return Channel{.name = "angular_momentum_" + axis,
                       .label = {KL_TEXT("Along {}"), axis},
                       .fullLabel = {KL_TEXT("Angular momentum along {}"), axis},
                       .unit = units::angularMomentum,
                       .hue = hue,
                       .help = {KL_TEXT("The {} component of the angular momentum about the foot."), axis}};
    };
    const auto theory = [](const std::string& axis, Hue hue) {
        return Channel{.name = "theory_top_" + axis,
                       .label = {KL_TEXT("Theory {}"), axis},
                       .unit = units::meters,
                       .hue = hue,
                       .stroke = Stroke::dashed,
                       .drawnOnly = true,
                       .layer = Layer::theory};
    };
    return {
        {.name = "top_x",
         .label = KL_TEXT("Top x"),
         .unit = units::meters,
         .hue = Hue::blue,
         .help = KL_TEXT("Where the tower's top is, along the push.")},
        {.name = "top_y",
         .label = KL_TEXT("Top y"),
         .unit = units::meters,
         .hue = Hue::orange,
         .help = KL_TEXT("Where the tower's top is, across the push.")},
        {.name = "top_height",
         .label = KL_TEXT("Top height"),
         .unit = units::meters,
         .hue = Hue::green,
         .help = KL_TEXT("The height of the top axle's upper end.")},
        {.name = "angular_momentum",
         .label = KL_TEXT("Angular momentum"),
         .unit = units::angularMomentum,
         .hue = Hue::ink,
         .help = KL_TEXT("The size of the whole tower's angular momentum about its foot.")},
        momentum("x", Hue::blue),
        momentum("y", Hue::orange),
        momentum("z", Hue::green),
        theory("x", Hue::sky),
        theory("y", Hue::red),
    };
}

std::vector<Result> results() {
    return {
        {.name = "critical_spin_rate",
         .label = KL_TEXT("Critical spin"),
         .unit = units::radiansPerSecond,
         .help = KL_TEXT("The spin rate above which a small lean of rigid wheels stays small. A little below it, the "
                         "tower buckles and climbs back."),
         .fullLabel = KL_TEXT("Critical spin rate")},
        {.name = "top_height_min",
         .label = KL_TEXT("Lowest top"),
         .unit = units::meters,
         .help = KL_TEXT("The least height of the top, over all steps.")},
        {.name = "top_height_std",
         .label = KL_TEXT("Wobble"),
         .unit = units::fraction,
         .help =
             KL_TEXT("The standard deviation of the top's height over all steps, as a part of the tower's height.")},
    };
}

std::vector<Preset> presets() {
    const auto tower = [](double wheels, const std::string& pattern, double spinRate) {
        return std::vector<Setting>{{"gyroscopes", wheels}, {"spin_pattern", pattern}, {"spin_rate", spinRate}};
    };
    return {
        {"default",
         KL_TEXT("Three wheels"),
         KL_TEXT("Pushed at 1 s, the tower sways and circles instead of falling."),
         {}},
        {"one_top", KL_TEXT("One precessing top"),
         KL_TEXT("The top moves across the push, then circles slowly with small fast loops."), tower(1, "same", 15)},
        {"two_alike", KL_TEXT("Two alike"),
         KL_TEXT("Both wheels turn the same way, and precess together like one tall top."), tower(2, "same", 10)},
        {"two_opposed", KL_TEXT("Two opposed"), KL_TEXT("The angular momentum starts at zero, yet the tower stands."),
         tower(2, "alternating", 10)},
        {"seven_alike", KL_TEXT("Seven alike"),
         KL_TEXT("Below its critical spin, the tower buckles, and then climbs back up."), tower(7, "same", 30)},
        {"seven_alternating", KL_TEXT("Seven alternating"),
         KL_TEXT("Just below its critical spin, it sways far less than seven alike."), tower(7, "alternating", 30)},
        {"too_slow", KL_TEXT("Too slow"), KL_TEXT("With too little spin, the tower folds and falls through the floor."),
         tower(3, "alternating", 4)},
    };
}

std::vector<Chart> charts() {
    return {
        // Beside the energy of the spin, that of the sway shows only as a change.
        {.name = "energy_change",
         .title = KL_TEXT("Energy change"),
         .channels = {"energy_kinetic", "energy_gravity", "energy_elastic", "energy_total"},
         .shownAtFirst = true,
         .fromStart = true},
        {.name = "angular_momentum",
         .title = KL_TEXT("Angular momentum"),
         .channels = {"angular_momentum_x", "angular_momentum_y", "angular_momentum_z", "angular_momentum"},
         .shownAtFirst = true},
        {.name = "top_height", .title = KL_TEXT("Top height"), .channels = {"top_height"}, .shownAtFirst = true},
        {.name = "top_position",
         .title = KL_TEXT("Top position"),
         .channels = {"top_x", "top_y", "theory_top_x", "theory_top_y"}},
    };
}

}  // namespace

ScenarioPtr scenario() {
    return scenario(availableKernels().front());
}

ScenarioPtr scenario(const KernelChoice& kernel) {
    const ParameterTable<Parameters> table = parameterTable();
    return Scenario::make(
        {.name = "gyrotower",
         .title = KL_TEXT("Gyrotower"),
         .shortTitle = KL_TEXT("Gyrotower"),
         .summary = KL_TEXT("A tower of spinning wheels that stays upright when pushed, if they spin fast enough."),
         .parameters = table.parameters(),
         .channels = channels(),
         .results = results(),
         .events = {{"push_start", KL_TEXT("Push starts")}, {"push_stop", KL_TEXT("Push stops")}},
         .presets = presets(),
         .charts = charts(),
         .projections = {{"side", KL_TEXT("Side"), {1, 0, 0}, {0, 0, 1}},
                         {"top", KL_TEXT("Top"), {1, 0, 0}, {0, 1, 0}}},
         .trails = {{.x = "top_x", .y = "top_y", .z = "top_height", .seconds = 10}},
         .layers = {Layer::trails, Layer::velocity, Layer::force, Layer::angularMomentum, Layer::centerOfMass,
                    Layer::tension, Layer::theory},
         .layersAtFirst = {Layer::trails},
         .portraitTime = 2.5},
        [table, makeKernel = kernel.make](const Values& values, const ModelInputs& inputs) {
            return buildModel(table.read(values), inputs.drags, makeKernel);
        });
}

}  // namespace kinelab::gyrotower
