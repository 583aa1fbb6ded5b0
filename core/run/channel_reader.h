#pragma once

#include <span>
#include <vector>

#include "core/model/scenario.h"

namespace kinelab {

/// Reads all channels of a state, the energy balance among them, and tells a sound state from one that has blown up.
class ChannelReader {
public:
    ChannelReader(const Scenario& scenario, const Model& model);

    /// False if the state has diverged.
    bool read(const State& state);

    /// Of the state last read.
    std::span<const double> channels() const { return channels_; }
    /// Kinetic, elastic, and the size of the change in gravity's energy.
    double energyInPlay() const;

private:
    const Model& model_;
    std::vector<double> channels_;
    std::size_t ownChannels_;
    double energyScale_;
    Energy initial_;
    Energy energy_;
};

}  // namespace kinelab
