#include "core/run/channel_reader.h"

#include <algorithm>
#include <cmath>

namespace kinelab {

ChannelReader::ChannelReader(const Scenario& scenario, const Model& model)
    : model_(model),
      channels_(scenario.channels.size(), missing),
      ownChannels_(scenario.ownChannelCount()),
      energyScale_(model.plan().energyScale),
      initial_(model.measure(model.initialState(), std::span(channels_).first(ownChannels_))) {}

bool ChannelReader::read(const State& state) {
    energy_ = model_.measure(state, std::span(channels_).first(ownChannels_));
    const double residual = energy_.total() + energy_.dissipated - energy_.workInput - initial_.total();
    std::ranges::copy(std::initializer_list<double>{energy_.kinetic, energy_.gravity, energy_.elastic, energy_.total(),
                                                    energy_.workInput, energy_.dissipated, residual},
                      channels_.begin() + static_cast<std::ptrdiff_t>(ownChannels_));

    // An unstable step grows exponentially. It is caught once it has made a thousand times the energy that was ever
    // supplied, which is long before the numbers overflow. Dissipation is left out of the test, as an unstable damper
    // books a loss as huge as the gain.
    const double supplied = energyScale_ + initial_.kinetic + initial_.elastic + std::abs(energy_.workInput) +
                            std::abs(energy_.gravity - initial_.gravity);
    const double gained = std::max(std::abs(residual), energy_.kinetic + energy_.elastic);
    return std::isfinite(residual) && gained <= 1e3 * supplied &&
           std::ranges::none_of(channels_, [](double value) { return std::isinf(value); });
}

double ChannelReader::energyInPlay() const {
    return energy_.kinetic + energy_.elastic + std::abs(energy_.gravity - initial_.gravity);
}

}  // namespace kinelab
