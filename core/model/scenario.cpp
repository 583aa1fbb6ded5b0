#include "core/model/scenario.h"

#include <cassert>
#include <utility>

#include "core/base/text.h"
#include "core/model/description_check.h"
#include "core/model/ties.h"

namespace kinelab {
namespace {

/// In the order of EnergyChannel.
std::vector<Channel> energyChannels() {
    const auto energy = [](const char* name, Message label, Message fullLabel, Hue hue, Message help) {
        return Channel{.name = name,
                       .label = std::move(label),
                       .fullLabel = std::move(fullLabel),
                       .unit = units::joules,
                       .hue = hue,
                       .help = std::move(help)};
    };
    return {
        energy("energy_kinetic", KL_TEXT("Kinetic"), KL_TEXT("Kinetic energy"), Hue::blue, KL_TEXT("Kinetic energy.")),
        energy("energy_gravity", KL_TEXT("Gravity"), KL_TEXT("Gravity energy"), Hue::green,
               KL_TEXT("Potential energy of gravity.")),
        energy("energy_elastic", KL_TEXT("Elastic"), KL_TEXT("Elastic energy"), Hue::orange,
               KL_TEXT("Energy stored in springs.")),
        energy("energy_total", KL_TEXT("Total"), KL_TEXT("Total energy"), Hue::ink,
               KL_TEXT("The sum of kinetic, gravity and elastic energy.")),
        energy("work_input", KL_TEXT("Work in"), KL_TEXT("Work input"), Hue::purple,
               KL_TEXT("Work done so far by pushes and drags.")),
        energy("energy_dissipated", KL_TEXT("Dissipated"), KL_TEXT("Dissipated energy"), Hue::red,
               KL_TEXT("Energy lost so far to damping, drag and impacts.")),
        energy("energy_residual", KL_TEXT("Residual"), KL_TEXT("Residual energy"), Hue::gray,
               KL_TEXT("Energy that the solver has gained or lost; ideally 0.")),
    };
}

void checkDrags(const Model& model, const std::vector<Drag>& drags) {
    const std::vector<Handle> handles = model.grabHandles(model.initialState());
    for (const Drag& drag : drags) {
        if (handles.empty()) {
            throw InputError({KL_TEXT("the drag of {}: {}"), inQuotes(drag.point), model.whyNoGrab()});
        }
        if (!findNamed(handles, drag.point)) {
            throw InputError({KL_TEXT("the drag of {}: there is no such point. Allowed: {} points, from {} to {}"),
                              inQuotes(drag.point), handles.size(), inQuotes(handles.front().name),
                              inQuotes(handles.back().name)});
        }
    }
}

}  // namespace

ScenarioPtr Scenario::make(Description description, Builder builder, Shaper shaper) {
    const std::shared_ptr<Scenario> scenario(new Scenario(std::move(description), std::move(builder)));
    scenario->shaper_ = shaper;
    scenario->addCommonParts();
    checkDescription(*scenario);
    return scenario;
}

ScenarioPtr Scenario::extending(const Scenario& base, Description description, Builder builder,
                                std::shared_ptr<const Extension> extension) {
    const std::shared_ptr<Scenario> scenario(new Scenario(std::move(description), std::move(builder)));
    scenario->base_ = base.shared_from_this();
    scenario->extension_ = std::move(extension);
    scenario->ownChannels_ = base.ownChannels_;
    scenario->hasOwnOutcomes_ = base.hasOwnOutcomes_;
    const Result& error = base.results[base.energyError_];
    const auto found = std::ranges::find_if(scenario->results, [&](const Result& result) {
        return result.name == error.name && result.help == error.help;
    });
    scenario->energyError_ = found - scenario->results.begin();
    checkDescription(*scenario);
    return scenario;
}

Scenario::Scenario(Description description, Builder builder)
    : Description(std::move(description)),
      builder_(std::move(builder)),
      partChannels_(std::ranges::count_if(channels, [](const Channel& channel) { return channel.part > 0; })),
      ownChannels_(firstPartChannel()),
      energyError_(results.size()),
      hasOwnOutcomes_(!outcomes.empty()) {
    assert(builder_ || fault);
}

void Scenario::addCommonParts() {
    const std::vector<Channel> energies = energyChannels();
    channels.insert(channels.end() - static_cast<std::ptrdiff_t>(partChannels_), energies.begin(), energies.end());
    results.push_back({.name = "energy_error",
                       .label = KL_TEXT("Energy error"),
                       .unit = units::fraction,
                       .help = KL_TEXT("The largest energy residual, as a part of the most energy that was in play.")});
    outcomes.push_back({"completed", KL_TEXT("Completed")});
    outcomes.push_back({"diverged", KL_TEXT("Diverged")});
    const std::vector<std::string> shares{"energy_kinetic", "energy_gravity", "energy_elastic", "energy_total"};
    for (const Chart& common :
         {Chart{.name = "energy", .title = KL_TEXT("Energy"), .channels = shares},
          Chart{.name = "energy_change", .title = KL_TEXT("Energy change"), .channels = shares, .fromStart = true}}) {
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
    assert(values.size() == parameters.size());
    if (fault) {
        throw InputError(*fault);
    }
    if (hasTies(values)) {
        return build(resolveTies(parameters, values), inputs);
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        parameters[i].check(values[i]);
    }
    if (!inputs.drags.empty()) {
        std::ranges::for_each(inputs.drags, &Drag::check);
        checkDrags(*builder_(values, {.variables = inputs.variables}), inputs.drags);
    }
    return builder_(values, inputs);
}

std::size_t Scenario::parameterIndex(std::string_view wanted) const {
    if (const auto index = findNamed(parameters, wanted)) {
        return *index;
    }
    std::vector<std::string> known;
    for (const Parameter& parameter : parameters) {
        if (parameter.part <= 1) {
            known.push_back(parameter.name);
        }
    }
    throw unknownName({KL_TEXT("{} parameter"), name}, wanted, known);
}

std::optional<std::size_t> Scenario::parameterWith(ParameterRole role) const {
    const auto found = std::ranges::find(parameters, role, &Parameter::role);
    return found == parameters.end() ? std::nullopt : std::optional<std::size_t>(found - parameters.begin());
}

std::size_t Scenario::channelIndex(std::string_view wanted) const {
    if (const auto index = findNamed(channels, wanted)) {
        return *index;
    }
    std::vector<std::string> known;
    for (const std::size_t index : publicChannels(1)) {
        known.push_back(channels[index].name);
    }
    throw unknownName({KL_TEXT("{} channel"), name}, wanted, known);
}

std::size_t Scenario::resultIndex(std::string_view wanted) const {
    return indexOfNamed(results, wanted, {KL_TEXT("{} result"), name});
}

const Preset& Scenario::preset(std::string_view wanted) const {
    return presets[indexOfNamed(presets, wanted, {KL_TEXT("{} preset"), name})];
}

Chart Scenario::chart(std::string_view wanted) const {
    std::vector<Chart> all = charts;
    std::vector<std::size_t> single = publicChannels(1);
    if (const auto index = findNamed(channels, wanted); index && channels[*index].part > 1) {
        single.push_back(*index);
    }
    for (const std::size_t index : single) {
        const Channel& channel = channels[index];
        if (!findNamed(charts, channel.name)) {
            all.push_back({.name = channel.name, .title = fullLabelOf(channel), .channels = {channel.name}});
        }
    }
    return all[indexOfNamed(all, wanted, {KL_TEXT("{} chart"), name})];
}

std::size_t Scenario::channelCount(std::size_t partCount) const {
    return std::ranges::upper_bound(channels, partCount, {}, &Channel::part) - channels.begin();
}

std::vector<std::size_t> Scenario::publicChannels(std::size_t partCount) const {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < channels.size() && channels[i].part <= partCount; ++i) {
        if (!channels[i].drawnOnly) {
            indices.push_back(i);
        }
    }
    return indices;
}

std::vector<ScenarioPtr> Catalog::all() const {
    std::vector<ScenarioPtr> every = scenarios;
    every.insert(every.end(), mechanism ? 1 : 0, mechanism);
    return every;
}

std::vector<std::string> Catalog::names() const {
    std::vector<std::string> known;
    std::ranges::transform(all(), std::back_inserter(known), &Scenario::name);
    return known;
}

bool Catalog::has(std::string_view name) const {
    return std::ranges::count(all(), name, &Scenario::name) > 0;
}

const Scenario& Catalog::find(std::string_view name) const {
    const std::vector<ScenarioPtr> every = all();
    const auto found = std::ranges::find(every, name, &Scenario::name);
    if (found == every.end()) {
        throw unknownName(KL_TEXT("scenario"), name, names());
    }
    return **found;
}

}  // namespace kinelab
