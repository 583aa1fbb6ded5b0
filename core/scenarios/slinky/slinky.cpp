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
         .label = "Top depth",
         .unit = units::meters,
         .hue = Hue::blue,
         .stroke = Stroke::bold,
         .help = "Of the top mass, down from where it starts."},
        {.name = "bottom_depth",
         .label = "Bottom depth",
         .unit = units::meters,
         .hue = Hue::orange,
         .stroke = Stroke::bold,
         .help = "Of the bottom mass, down from where the top starts."},
        {.name = "center_depth",
         .label = "Center depth",
         .unit = units::meters,
         .hue = Hue::green,
         .help = "Of the center of mass, down from where the top starts."},
        {.name = "top_speed",
         .label = "Top speed",
         .unit = units::metersPerSecond,
         .hue = Hue::blue,
         .help = "Of the top mass; downward is positive."},
        {.name = "bottom_speed",
         .label = "Bottom speed",
         .unit = units::metersPerSecond,
         .hue = Hue::orange,
         .help = "Of the bottom mass; downward is positive."},
        {.name = "center_speed",
         .label = "Center speed",
         .unit = units::metersPerSecond,
         .hue = Hue::green,
         .help = "Of the center of mass; downward is positive."},
        {.name = "momentum",
         .label = "Momentum",
         .unit = units::momentum,
         .hue = Hue::purple,
         .help = "Of the whole slinky; downward is positive."},
        {.name = "front_depth",
         .label = "Wave front",
         .unit = units::meters,
         .hue = Hue::red,
         .stroke = Stroke::dashed,
         .drawnOnly = true,
         .layer = Layer::theory,
         .help = "Where the front is in a continuous spring."},
        {.name = "free_fall_depth",
         .label = "Free fall",
         .unit = units::meters,
         .hue = Hue::purple,
         .stroke = Stroke::dashed,
         .drawnOnly = true,
         .layer = Layer::theory,
         .help = "A ball let go beside the center of mass."},
    };
    for (std::size_t i = 0; i < tracedMasses; ++i) {
        all.push_back({.name = traceName(i),
                       .label = "Mass",
                       .unit = units::meters,
                       .hue = Hue::gray,
                       .stroke = Stroke::faint,
                       .drawnOnly = true,
                       .help = "The depth of one of the evenly chosen masses."});
    }
    return all;
}

std::vector<Result> results() {
    return {
        {"bottom_start_time", "Bottom starts", units::seconds,
         "When the bottom first moves at half the speed of free fall."},
        {"initial_length", "Hanging length", units::meters, "From the top to the bottom, before it is let go."},
        {"collapse_time", "Collapse", units::seconds, "With coil contact: when the last link closes."},
        {"first_overlap_time", "First overlap", units::seconds,
         "Without coil contact: when the length of a link first falls to zero."},
    };
}

std::vector<Preset> presets() {
    return {
        {"default", "Dropped", "The bottom hangs in midair until the wave from the top reaches it.", {}},
        {"soft",
         "Soft spring",
         "The top falls so fast that it passes through the coils below it.",
         {{"stiffness", 1.0}, {"duration", 1.2}}},
        {"held", "Held", "Each coil carries all those below it, so the top is stretched the most.", {{"held", true}}},
        {"coil_contact",
         "Coils that touch",
         "The coils pile up into a block, and each impact costs energy.",
         {{"stiffness", 1.0}, {"coil_contact", true}}},
        {"real_slinky",
         "Real slinky",
         "It hangs 1.14 m and closes in 0.27 s. Only then does the bottom fall.",
         {{"masses", 39.0},
          {"total_mass", 0.0487},
          {"stiffness", 0.22},
          {"rest_length", 0.054},
          {"gravity", 9.81},
          {"coil_contact", true},
          {"collapsed_length", 0.066},
          {"duration", 0.4}}},
    };
}

std::vector<Chart> charts() {
    Chart spaceTime{.name = "space_time", .title = "Depth of the coils", .shownAtFirst = true, .downward = true};
    for (std::size_t i = 0; i < tracedMasses; ++i) {
        spaceTime.channels.push_back(traceName(i));
    }
    spaceTime.channels.insert(spaceTime.channels.end(),
                              {"top_depth", "bottom_depth", "front_depth", "free_fall_depth"});
    return {
        spaceTime,
        {.name = "speed",
         .title = "Speed",
         .channels = {"top_speed", "bottom_speed", "center_speed"},
         .shownAtFirst = true},
        {.name = "energy",
         .title = "Energy",
         .channels = {"energy_kinetic", "energy_gravity", "energy_elastic", "energy_total", "energy_dissipated"},
         .shownAtFirst = true},
        {.name = "depth",
         .title = "Depth",
         .channels = {"top_depth", "bottom_depth", "center_depth", "free_fall_depth"},
         .downward = true},
    };
}

}  // namespace

Scenario scenario() {
    const ParameterTable<Parameters> table = parameterTable();
    return {
        {.name = "slinky",
         .title = "Falling slinky",
         .summary = "A hanging spring is let go, and its bottom does not fall until the news arrives.",
         .parameters = table.parameters(),
         .channels = channels(),
         .results = results(),
         .events = {{"bottom_start", "Bottom starts"}, {"first_overlap", "First overlap"}, {"collapse", "Collapse"}},
         .presets = presets(),
         .charts = charts(),
         .layers = {Layer::velocity, Layer::force, Layer::centerOfMass, Layer::tension, Layer::theory},
         .layersAtFirst = {Layer::tension},
         .portraitTime = 0.2},
        [table](const Values& values, const ModelInputs& inputs) {
            return buildModel(table.read(values), inputs.drags);
        }};
}

}  // namespace kinelab::slinky
