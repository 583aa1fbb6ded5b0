#include "core/scenarios/gyrotower/gyrotower.h"

#include "core/scenarios/gyrotower/model.h"

namespace kinelab::gyrotower {
namespace {

constexpr std::size_t offeredWheels = 10;

void addWheelChannels(std::vector<Channel>& all, std::size_t wheel) {
    constexpr std::array hues{Hue::blue, Hue::orange, Hue::green, Hue::purple, Hue::sky, Hue::red, Hue::yellow};
    const auto add = [&](const char* name, const Message& label, const Unit& unit, const Message& help) {
        all.push_back({.name = "wheel" + std::to_string(wheel) + "." + name,
                       .label = {KL_TEXT("Wheel {}"), wheel},
                       .fullLabel = {KL_TEXT("Wheel {}: {}"), wheel, label},
                       .unit = unit,
                       .hue = hues[(wheel - 1) % hues.size()],
                       .help = help,
                       .part = wheel});
    };
    add("tilt", KL_TEXT("Tilt"), units::radians,
        KL_TEXT("Of this wheel's axle, from the vertical. Wheels count from 1 at the bottom."));
    add("spin", KL_TEXT("Spin"), units::radiansPerSecond, KL_TEXT("About its axle, counterclockwise from the top."));
    add("top_x", KL_TEXT("Top x"), units::meters, KL_TEXT("Of its axle's upper end, along the push."));
    add("top_y", KL_TEXT("Top y"), units::meters, KL_TEXT("Of its axle's upper end, across the push."));
    add("angular_momentum_x", KL_TEXT("Angular momentum along x"), units::angularMomentum,
        KL_TEXT("About its own center."));
    add("angular_momentum_y", KL_TEXT("Angular momentum along y"), units::angularMomentum,
        KL_TEXT("About its own center."));
    add("angular_momentum_z", KL_TEXT("Angular momentum along z"), units::angularMomentum,
        KL_TEXT("About its own center."));
}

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
    std::vector<Channel> all{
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
        {.name = "tilt",
         .label = KL_TEXT("Greatest tilt"),
         .unit = units::radians,
         .hue = Hue::ink,
         .help = KL_TEXT("Of the axle that leans the most, from the vertical.")},
    };
    for (std::size_t wheel = 1; wheel <= mostWheels; ++wheel) {
        addWheelChannels(all, wheel);
    }
    return all;
}

std::vector<Result> results() {
    return {
        {.name = "critical_spin_rate",
         .label = KL_TEXT("Critical spin"),
         .unit = units::radiansPerSecond,
         .help = KL_TEXT("The spin rate above which a small lean of rigid wheels stays small. A little below it, the "
                         "tower buckles and climbs back. With unequal spins it is the fastest wheel's."),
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
        {.name = "tilt_max",
         .label = KL_TEXT("Greatest tilt"),
         .unit = units::radians,
         .help = KL_TEXT("The farthest that any axle leans from the vertical.")},
    };
}

std::vector<Preset> presets() {
    const auto tower = [](double wheels, const std::string& pattern, double spinRate) {
        return std::vector<Setting>{{"gyroscopes", wheels}, {"spin_pattern", pattern}, {"spin_rate", spinRate}};
    };
    const auto opposed = [&](const std::string& model, double duration) {
        std::vector<Setting> settings = tower(2, "alternating", 10);
        settings.insert(settings.end(), {{"wheel_model", model}, {"duration", duration}});
        return settings;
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
        {"rigid_opposed", KL_TEXT("Two opposed, rigid"),
         KL_TEXT("With no springs to bend they still stand: each wheel tilts by itself."), opposed("rigid", 10)},
        {"one_shaft_opposed", KL_TEXT("Two opposed, on one shaft"),
         KL_TEXT("Without the joint their angular momenta cancel, and they fall like a stick."),
         opposed("one_shaft", 2.2)},
        {"tapered",
         KL_TEXT("Tapered"),
         KL_TEXT("A wide wheel below carries more, so the tower stands at a slower spin."),
         {{"wheel1.radius", 1.2}, {"wheel3.radius", 0.8}}},
        {"seven_alike", KL_TEXT("Seven alike"),
         KL_TEXT("Below its critical spin, the tower buckles, and then climbs back up."), tower(7, "same", 30)},
        {"seven_alternating", KL_TEXT("Seven alternating"),
         KL_TEXT("Just below its critical spin, it sways far less than seven alike."), tower(7, "alternating", 30)},
        {"too_slow", KL_TEXT("Too slow"), KL_TEXT("With too little spin, the tower folds and falls through the floor."),
         tower(3, "alternating", 4)},
    };
}

std::vector<Chart> charts() {
    Chart tilts{.name = "tilts", .title = KL_TEXT("Tilt of each wheel")};
    for (std::size_t wheel = 1; wheel <= offeredWheels; ++wheel) {
        tilts.channels.push_back("wheel" + std::to_string(wheel) + ".tilt");
    }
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
        tilts,
    };
}

}  // namespace

ScenarioPtr scenario() {
    return scenario(availableKernels().front());
}

ScenarioPtr scenario(const KernelChoice& kernel) {
    const ParameterTable<Parameters> table = parameterTable();
    std::vector<Parameter> parameters = table.parameters();
    std::ranges::move(wheelParameters(), std::back_inserter(parameters));
    return Scenario::make(
        {.name = "gyrotower",
         .title = KL_TEXT("Gyrotower"),
         .shortTitle = KL_TEXT("Gyrotower"),
         .summary = KL_TEXT("A tower of spinning wheels that stays upright when pushed, if they spin fast enough."),
         .parameters = std::move(parameters),
         .channels = channels(),
         .results = results(),
         .events = {{"push_start", KL_TEXT("Push starts")}, {"push_stop", KL_TEXT("Push stops")}},
         .presets = presets(),
         .charts = charts(),
         .parts = {"gyroscopes", KL_TEXT("Wheel"), KL_TEXT("Single wheels"), offeredWheels},
         .likelyUnknowns = {"spin_rate"},
         .projections = {{"side", KL_TEXT("Side"), {1, 0, 0}, {0, 0, 1}},
                         {"top", KL_TEXT("Top"), {1, 0, 0}, {0, 1, 0}}},
         .trails = {{.x = "top_x", .y = "top_y", .z = "top_height", .seconds = 10}},
         .layers = {Layer::trails, Layer::velocity, Layer::force, Layer::angularMomentum, Layer::centerOfMass,
                    Layer::tension, Layer::theory},
         .layersAtFirst = {Layer::trails},
         .portraitTime = 2.5},
        [table, makeKernel = kernel.make](const Values& values, const ModelInputs& inputs) {
            Parameters p = table.read(values);
            p.own = readOwnWheels(std::span(values).subspan(table.parameters().size()), p.gyroscopes);
            return p.wheelModel == WheelModel::springs ? springModel(p, inputs.drags, makeKernel)
                                                       : rigidModel(p, inputs.drags);
        });
}

}  // namespace kinelab::gyrotower
