#include "core/model/scenario.h"

#include <fmt/core.h>

#include <utility>

#include "core/model/text.h"

namespace kinelab {
namespace {

/// In the order of EnergyChannel.
std::vector<Channel> energyChannels() {
    const auto energy = [](const char* name, const char* label, Hue hue, const char* help) {
        return Channel{.name = name, .label = label, .unit = units::joules, .hue = hue, .help = help};
    };
    return {
        energy("energy_kinetic", "Kinetic", Hue::blue, "Kinetic energy."),
        energy("energy_gravity", "Gravity", Hue::green, "Potential energy of gravity."),
        energy("energy_elastic", "Elastic", Hue::orange, "Energy stored in springs."),
        energy("energy_total", "Total", Hue::ink, "The sum of kinetic, gravity and elastic energy."),
        energy("work_input", "Work in", Hue::purple, "Work done so far by pushes and drags."),
        energy("energy_dissipated", "Dissipated", Hue::red, "Energy lost so far to damping, drag and impacts."),
        energy("energy_residual", "Residual", Hue::gray, "Energy that the solver has gained or lost; ideally 0."),
    };
}

void checkDrags(const Model& model, const std::vector<Drag>& drags) {
    const std::vector<Handle> handles = model.grabHandles(model.initialState());
    for (const Drag& drag : drags) {
        if (handles.empty()) {
            throw InputError(fmt::format("the drag of {}: {}", inQuotes(drag.point), model.whyNoGrab()));
        }
        if (!findNamed(handles, drag.point)) {
            throw InputError(fmt::format("the drag of {}: there is no such point. Allowed: {} points, from {} to {}",
                                         inQuotes(drag.point), handles.size(), inQuotes(handles.front().name),
                                         inQuotes(handles.back().name)));
        }
    }
}

}  // namespace

Scenario::Scenario(Description description, Builder builder)
    : Description(std::move(description)), builder_(std::move(builder)), ownChannels_(channels.size()) {
    std::ranges::move(energyChannels(), std::back_inserter(channels));
    results.push_back({.name = "energy_error",
                       .label = "Energy error",
                       .unit = units::fraction,
                       .help = "The largest energy residual, as a part of the most energy that was in play."});
    outcomes.push_back({"completed", "Completed"});
    outcomes.push_back({"diverged", "Diverged"});
    const std::vector<std::string> parts{"energy_kinetic", "energy_gravity", "energy_elastic", "energy_total"};
    for (const Chart& common :
         {Chart{.name = "energy", .title = "Energy", .channels = parts},
          Chart{.name = "energy_change", .title = "Energy change", .channels = parts, .fromStart = true}}) {
        if (!findNamed(charts, common.name)) {
            charts.push_back(common);
        }
    }
}

Values Scenario::defaults() const {
    Values values;
    for (const Parameter& parameter : parameters) {
        values.push_back(parameter.defaultValue);
    }
    return values;
}

std::shared_ptr<const Model> Scenario::build(const Values& values, const ModelInputs& inputs) const {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        parameters[i].check(values.at(i));
    }
    if (!inputs.drags.empty()) {
        std::ranges::for_each(inputs.drags, &Drag::check);
        checkDrags(*builder_(values, {}), inputs.drags);
    }
    return builder_(values, inputs);
}

std::size_t Scenario::parameterIndex(std::string_view wanted) const {
    return indexOfNamed(parameters, wanted, name + " parameter");
}

std::size_t Scenario::channelIndex(std::string_view wanted) const {
    if (const auto index = findNamed(channels, wanted)) {
        return *index;
    }
    std::vector<std::string> known;
    for (const std::size_t index : publicChannels()) {
        known.push_back(channels[index].name);
    }
    throw unknownName(name + " channel", wanted, known);
}

std::size_t Scenario::resultIndex(std::string_view wanted) const {
    return indexOfNamed(results, wanted, name + " result");
}

const Preset& Scenario::preset(std::string_view wanted) const {
    return presets[indexOfNamed(presets, wanted, name + " preset")];
}

Chart Scenario::chart(std::string_view wanted) const {
    std::vector<Chart> all = charts;
    for (const std::size_t index : publicChannels()) {
        const Channel& channel = channels[index];
        if (!findNamed(charts, channel.name)) {
            const bool energy = index >= ownChannels_ && channel.name.starts_with("energy_");
            all.push_back(
                {.name = channel.name, .title = channel.label + (energy ? " energy" : ""), .channels = {channel.name}});
        }
    }
    return all[indexOfNamed(all, wanted, name + " chart")];
}

std::vector<std::size_t> Scenario::publicChannels() const {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        if (!channels[i].drawnOnly) {
            indices.push_back(i);
        }
    }
    return indices;
}

const Scenario& Catalog::find(std::string_view name) const {
    return scenarios[indexOfNamed(scenarios, name, "scenario")];
}

}  // namespace kinelab
