#include "core/run/channel_reader.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/definition/extension.h"

namespace kinelab {

std::vector<double> parameterNumbers(const Experiment& experiment, const Model& model) {
    Values values = experiment.resolved();
    Plan plan = model.plan();
    std::ranges::move(plan.followed, std::back_inserter(plan.resolved));
    for (const auto& [name, value] : plan.resolved) {
        const auto index = findNamed(experiment.scenario->parameters, name);
        if (index && std::holds_alternative<Auto>(values[*index])) {
            values[*index] = value;
        }
    }
    std::vector<double> numbers(values.size());
    std::ranges::transform(values, numbers.begin(), [](const Value& value) {
        return std::holds_alternative<double>(value) ? std::get<double>(value) : missing;
    });
    return numbers;
}

ChannelReader::ChannelReader(const Experiment& experiment, const Model& model)
    : scenario_(*experiment.scenario),
      model_(model),
      channels_(scenario_.channels.size(), missing),
      ownChannels_(scenario_.ownChannelCount()),
      existing_(scenario_.channelCount(model.plan().parts)),
      measured_(ownChannels_ + existing_ - scenario_.firstPartChannel(), missing),
      energyScale_(model.plan().energyScale),
      initial_(model.measure(model.initialState(), measured_)) {
    if (const Extension* extension = scenario_.extension()) {
        parameters_ = parameterNumbers(experiment, model);
        for (const std::size_t index : extension->channelOrder) {
            formulas_.emplace_back(scenario_.base().firstPartChannel() + index,
                                   bind(extension->definition.channels[index].formula));
        }
    }
}

Evaluator ChannelReader::bind(const Formula& formula) const {
    return {formula, [this](const std::string& name) {
                if (name == "time") {
                    return &time_;
                }
                const auto channel = findNamed(scenario_.channels, name);
                return channel ? &channels_[*channel] : &parameters_.at(scenario_.parameterIndex(name));
            }};
}

bool ChannelReader::read(const State& state) {
    energy_ = model_.measure(state, measured_);
    std::ranges::copy(std::span(measured_).first(ownChannels_), channels_.begin());
    std::ranges::copy(std::span(measured_).subspan(ownChannels_),
                      std::span(channels_).subspan(scenario_.firstPartChannel()).begin());
    const double residual = energy_.total() + energy_.dissipated - energy_.workInput - initial_.total();
    std::ranges::copy(std::initializer_list<double>{energy_.kinetic, energy_.gravity, energy_.elastic, energy_.total(),
                                                    energy_.workInput, energy_.dissipated, residual},
                      channels_.begin() + static_cast<std::ptrdiff_t>(ownChannels_));

    time_ = state.time;
    for (const auto& [channel, formula] : formulas_) {
        channels_[channel] = formula();
    }

    // An unstable step grows exponentially. It is caught once it has made a thousand times the energy that was ever
    // supplied, which is long before the numbers overflow. Dissipation is left out of the test, as an unstable damper
    // books a loss as huge as the gain.
    const double supplied = energyScale_ + initial_.kinetic + initial_.elastic + std::abs(energy_.workInput) +
                            std::abs(energy_.gravity - initial_.gravity);
    const double gained = std::max(std::abs(residual), energy_.kinetic + energy_.elastic);
    return std::isfinite(residual) && gained <= 1e3 * supplied &&
           std::ranges::none_of(channels(), [](double value) { return std::isinf(value); });
}

double ChannelReader::energyInPlay() const {
    return energy_.kinetic + energy_.elastic + std::abs(energy_.gravity - initial_.gravity);
}

}  // namespace kinelab
