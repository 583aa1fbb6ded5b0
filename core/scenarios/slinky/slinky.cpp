#include "core/scenarios/slinky/slinky.h"

#include "core/scenarios/slinky/model.h"

namespace kinelab::slinky {
namespace {

std::string traceName(std::size_t index) {
    return "trace_" + std::to_string(index);
}

/// In the order that the model measures them.
std::vector<Channel> channels() {
    std::vector<Channel> all{
        {.name = "top_depth",
         .label = KL_TEXT("Top depth"),
         .unit = units::meters,
         .hue = Hue::blue,
         .stroke = Stroke::bold,
         .help = KL_TEXT("Of the top mass, down from where it starts.")},
        {.name = "bottom_depth",
         .label = KL_TEXT("Bottom depth"),
         .unit = units::meters,
         .hue = Hue::orange,
         .stroke = Stroke::bold,
         .help = KL_TEXT("Of the bottom mass, down from where the top starts.")},
        {.name = "center_depth",
         .label = KL_TEXT("Center depth"),
         .unit = units::meters,
         .hue = Hue::green,
         .help = KL_TEXT("Of the center of mass, down from where the top starts.")},
        {.name = "top_speed",
         .label = KL_TEXT("Top speed"),
         .unit = units::metersPerSecond,
         .hue = Hue::blue,
         .help = KL_TEXT("Of the top mass; downward is positive.")},
        {.name = "bottom_speed",
         .label = KL_TEXT("Bottom speed"),
         .unit = units::metersPerSecond,
         .hue = Hue::orange,
         .help = KL_TEXT("Of the bottom mass; downward is positive.")},
        {.name = "center_speed",
         .label = KL_TEXT("Center speed"),
         .unit = units::metersPerSecond,
         .hue = Hue::green,
         .help = KL_TEXT("Of the center of mass; downward is positive.")},
        {.name = "momentum",
         .label = KL_TEXT("Momentum"),
         .unit = units::momentum,
         .hue = Hue::purple,
         .help = KL_TEXT("Of the whole slinky; downward is positive.")},
        {.name = "top_acceleration",
         .label = KL_TEXT("Top acceleration"),
         .unit = units::acceleration,
         .hue = Hue::blue,
         .help = KL_TEXT("Of the top mass; downward is positive. It leaves out impacts.")},
        {.name = "theory_top_depth",
         .label = KL_TEXT("Top, in theory"),
         .unit = units::meters,
         .hue = Hue::sky,
         .stroke = Stroke::dashed,
         .layer = Layer::theory,
         .help = KL_TEXT("The depth of a continuous spring's top.")},
        {.name = "theory_bottom_depth",
         .label = KL_TEXT("Bottom, in theory"),
         .unit = units::meters,
         .hue = Hue::ink,
         .stroke = Stroke::dashed,
         .layer = Layer::theory,
         .help = KL_TEXT("The depth of a continuous spring's bottom.")},
        {.name = "front_depth",
         .label = KL_TEXT("Wave front"),
         .unit = units::meters,
         .hue = Hue::red,
         .stroke = Stroke::dashed,
         .drawnOnly = true,
         .layer = Layer::theory,
         .help = KL_TEXT("Where the front is in a continuous spring.")},
        {.name = "free_fall_depth",
         .label = KL_TEXT("Free fall"),
         .fullLabel = KL_TEXT("Free fall depth"),
         .unit = units::meters,
         .hue = Hue::purple,
         .stroke = Stroke::dashed,
         .drawnOnly = true,
         .layer = Layer::theory,
         .help = KL_TEXT("A ball let go beside the center of mass.")},
    };
    for (std::size_t i = 0; i < tracedMasses; ++i) {
        all.push_back({.name = traceName(i),
                       .label = KL_TEXT("Mass"),
                       .unit = units::meters,
                       .hue = Hue::gray,
                       .stroke = Stroke::faint,
                       .drawnOnly = true,
                       .help = KL_TEXT("The depth of one of the evenly chosen masses.")});
    }
    const Message help = KL_TEXT("Of this mass, counted from 0 at the top. CSV has it only on request.");
    all.reserve(all.size() + mostMasses + 8);
    for (std::size_t mass = 0; mass < mostMasses; ++mass) {
        all.push_back({.name = "mass_" + std::to_string(mass) + ".depth",
                       .label = {KL_TEXT("Depth of mass {}"), mass},
                       .unit = units::meters,
                       .hue = Hue::purple,
                       .help = help,
                       .part = mass + 1});
    }
    return all;
}

std::vector<Result> results() {
    return {
        {"bottom_start_time", KL_TEXT("Bottom starts"), units::seconds,
         KL_TEXT("When the bottom first moves at half the speed of free fall.")},
        {"initial_length", KL_TEXT("Hanging length"), units::meters,
         KL_TEXT("From the top to the bottom, before it is let go.")},
        {"collapse_time", KL_TEXT("Collapse"), units::seconds, KL_TEXT("With coil contact: when the last link closes."),
         KL_TEXT("Collapse time")},
        {"first_overlap_time", KL_TEXT("First overlap"), units::seconds,
         KL_TEXT("Without coil contact: when the length of a link first falls to zero."),
         KL_TEXT("First overlap time")},
    };
}

std::vector<Preset> presets() {
    return {
        {"default",
         KL_TEXT("Dropped"),
         KL_TEXT("The bottom hangs in midair until the wave from the top reaches it."),
         {}},
        {"soft",
         KL_TEXT("Soft spring"),
         KL_TEXT("The middle overtakes the coils below it, and passes through the bottom."),
         {{"stiffness", 1.0}, {"duration", 1.2}}},
        {"held",
         KL_TEXT("Held"),
         KL_TEXT("Each coil carries all those below it, so the top is stretched the most."),
         {{"held", true}}},
        {"coil_contact",
         KL_TEXT("Coils that touch"),
         KL_TEXT("The coils pile up into a block, and each impact costs energy."),
         {{"stiffness", 1.0}, {"coil_contact", true}}},
        {"real_slinky",
         KL_TEXT("Real slinky"),
         KL_TEXT("It hangs 1.14 m and closes in 0.27 s. Only then does the bottom fall."),
         {{"masses", 39.0},
          {"total_mass", 0.0487},
          {"stiffness", 0.22},
          {"rest_length", 0.054},
          {"gravity", 9.81},
          {"coil_contact", true},
          {"collapsed_length", 0.066},
          {"duration", 0.4}}},
        {"metal_slinky",
         KL_TEXT("Metal slinky"),
         KL_TEXT("It is wound under tension, so its lowest ten turns hang closed."),
         {{"masses", 86.0},
          {"turns", 86.0},
          {"total_mass", 0.2155},
          {"stiffness", 0.69},
          {"rest_length", Formula("collapsed_length - 35cm")},
          {"gravity", 9.81},
          {"coil_contact", true},
          {"collapsed_length", 0.058},
          {"duration", 0.4}}},
    };
}

std::vector<Chart> charts() {
    Chart spaceTime{
        .name = "space_time", .title = KL_TEXT("Depth of the coils"), .shownAtFirst = true, .downward = true};
    for (std::size_t i = 0; i < tracedMasses; ++i) {
        spaceTime.channels.push_back(traceName(i));
    }
    spaceTime.channels.insert(spaceTime.channels.end(), {"top_depth", "bottom_depth", "theory_top_depth",
                                                         "theory_bottom_depth", "front_depth", "free_fall_depth"});
    return {
        spaceTime,
        {.name = "speed",
         .title = KL_TEXT("Speed"),
         .channels = {"top_speed", "bottom_speed", "center_speed"},
         .shownAtFirst = true},
        {.name = "energy",
         .title = KL_TEXT("Energy"),
         .channels = {"energy_kinetic", "energy_gravity", "energy_elastic", "energy_total", "energy_dissipated"},
         .shownAtFirst = true},
        {.name = "depth",
         .title = KL_TEXT("Depth"),
         .channels = {"top_depth", "bottom_depth", "center_depth", "theory_top_depth", "theory_bottom_depth",
                      "free_fall_depth"},
         .downward = true},
    };
}

}  // namespace

ScenarioPtr scenario() {
    const ParameterTable<Parameters> table = parameterTable();
    return Scenario::make(
        {.name = "slinky",
         .title = KL_TEXT("Falling slinky"),
         .shortTitle = KL_TEXT("Slinky"),
         .summary = KL_TEXT("A hanging spring is let go, and its bottom does not fall until the news arrives."),
         .parameters = table.parameters(),
         .channels = channels(),
         .results = results(),
         .events = {{"bottom_start", KL_TEXT("Bottom starts")},
                    {"first_overlap", KL_TEXT("First overlap")},
                    {"collapse", KL_TEXT("Collapse")}},
         .presets = presets(),
         .charts = charts(),
         .parts = {.countedBy = "masses",
                   .noun = KL_TEXT("Mass"),
                   .heading = KL_TEXT("Single masses"),
                   .offered = 40,
                   .onRequest = true},
         .likelyUnknowns = {"stiffness"},
         .presetAtFirst = "real_slinky",
         .layers = {Layer::velocity, Layer::force, Layer::centerOfMass, Layer::tension, Layer::theory},
         .layersAtFirst = {Layer::tension},
         .portraitTime = 0.2},
        [table](const Values& values, const ModelInputs& inputs) {
            return buildModel(table.read(values), inputs.drags);
        });
}

}  // namespace kinelab::slinky
