#include "core/scenarios/gyrotower/gyrotower.h"

#include "core/scenarios/gyrotower/model.h"

namespace kinelab::gyrotower {
namespace {

/// In the order in which the model measures them.
std::vector<Channel> channels() {
    const auto momentum = [](const std::string& axis, Hue hue) {
        return Channel{.name = "angular_momentum_" + axis,
                       .label = "Along " + axis,
                       .unit = units::angularMomentum,
                       .hue = hue,
                       .help = "The " + axis + " component of the angular momentum about the foot."};
    };
    const auto theory = [](const std::string& axis, Hue hue) {
        return Channel{.name = "theory_top_" + axis,
                       .label = "Theory " + axis,
                       .unit = units::meters,
                       .hue = hue,
                       .stroke = Stroke::dashed,
                       .drawnOnly = true,
                       .layer = Layer::theory};
    };
    return {
        {.name = "top_x",
         .label = "Top x",
         .unit = units::meters,
         .hue = Hue::blue,
         .help = "Where the tower's top is, along the push."},
        {.name = "top_y",
         .label = "Top y",
         .unit = units::meters,
         .hue = Hue::orange,
         .help = "Where the tower's top is, across the push."},
        {.name = "top_height",
         .label = "Top height",
         .unit = units::meters,
         .hue = Hue::green,
         .help = "The height of the top axle's upper end."},
        {.name = "angular_momentum",
         .label = "Angular momentum",
         .unit = units::angularMomentum,
         .hue = Hue::ink,
         .help = "The size of the whole tower's angular momentum about its foot."},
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
         .label = "Critical spin",
         .unit = units::radiansPerSecond,
         .help = "The spin rate above which a tower of rigid wheels stays upright."},
        {.name = "top_height_min",
         .label = "Lowest top",
         .unit = units::meters,
         .help = "The least height of the top, over all steps."},
        {.name = "top_height_std",
         .label = "Wobble",
         .unit = units::fraction,
         .help = "The standard deviation of the top's height over all steps, as a part of the tower's height."},
    };
}

std::vector<Preset> presets() {
    const auto tower = [](double wheels, const std::string& pattern, double spinRate) {
        return std::vector<Setting>{{"gyroscopes", wheels}, {"spin_pattern", pattern}, {"spin_rate", spinRate}};
    };
    return {
        {"default", "Three wheels", "Pushed at 1 s, the tower sways and circles instead of falling.", {}},
        {"one_top", "One precessing top", "The top moves across the push, then circles slowly with small fast loops.",
         tower(1, "same", 15)},
        {"two_alike", "Two alike", "Both wheels turn the same way, and precess together like one tall top.",
         tower(2, "same", 10)},
        {"two_opposed", "Two opposed", "The angular momentum starts at zero, yet the tower stands.",
         tower(2, "alternating", 10)},
        {"seven_alike", "Seven alike", "Below its critical spin, the tower buckles, and then climbs back up.",
         tower(7, "same", 30)},
        {"seven_alternating", "Seven alternating", "Just below its critical spin, it sways far less than seven alike.",
         tower(7, "alternating", 30)},
        {"too_slow", "Too slow", "With too little spin, the tower folds and falls through the floor.",
         tower(3, "alternating", 4)},
    };
}

std::vector<Chart> charts() {
    return {
        // Beside the energy of the spin, that of the sway shows only as a change.
        {.name = "energy_change",
         .title = "Energy change",
         .channels = {"energy_kinetic", "energy_gravity", "energy_elastic", "energy_total"},
         .shownAtFirst = true,
         .fromStart = true},
        {.name = "angular_momentum",
         .title = "Angular momentum",
         .channels = {"angular_momentum_x", "angular_momentum_y", "angular_momentum_z", "angular_momentum"},
         .shownAtFirst = true},
        {.name = "top_height", .title = "Top height", .channels = {"top_height"}, .shownAtFirst = true},
        {.name = "top_position",
         .title = "Top position",
         .channels = {"top_x", "top_y", "theory_top_x", "theory_top_y"}},
    };
}

}  // namespace

Scenario scenario() {
    return scenario(availableKernels().front());
}

Scenario scenario(const KernelChoice& kernel) {
    const ParameterTable<Parameters> table = parameterTable();
    return {{.name = "gyrotower",
             .title = "Gyrotower",
             .summary = "A tower of spinning wheels that stays upright when pushed, if they spin fast enough.",
             .parameters = table.parameters(),
             .channels = channels(),
             .results = results(),
             .events = {{"push_start", "Push starts"}, {"push_stop", "Push stops"}},
             .presets = presets(),
             .charts = charts(),
             .projections = {{"Side", {1, 0, 0}, {0, 0, 1}}, {"Top", {1, 0, 0}, {0, 1, 0}}},
             .trails = {{.x = "top_x", .y = "top_y", .z = "top_height", .seconds = 10}},
             .layers = {Layer::trails, Layer::velocity, Layer::force, Layer::angularMomentum, Layer::centerOfMass,
                        Layer::tension, Layer::theory},
             .layersAtFirst = {Layer::trails},
             .portraitTime = 2.5},
            [table, makeKernel = kernel.make](const Values& values, const ModelInputs& inputs) {
                return buildModel(table.read(values), inputs.drags, makeKernel);
            }};
}

}  // namespace kinelab::gyrotower
