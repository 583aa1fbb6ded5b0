#pragma once

#include <span>
#include <vector>

#include "core/formula/evaluator.h"
#include "core/run/experiment.h"

namespace kinelab {

/// Each parameter as formulas see it: what its tie came to, or its `auto` became. One that is no number is `missing`.
std::vector<double> parameterNumbers(const Experiment& experiment, const Model& model);

/// Reads all channels of a state, the energy balance and the user's among them, and tells a sound state from one that
/// has blown up.
class ChannelReader {
public:
    ChannelReader(const Experiment& experiment, const Model& model);
    ChannelReader(const ChannelReader&) = delete;
    ChannelReader& operator=(const ChannelReader&) = delete;

    /// A formula of the channels, which gives its value at the state last read.
    Evaluator bind(const Formula& formula) const;

    /// False if the state has diverged.
    bool read(const State& state);

    /// Of the state last read, up to those of the last part that exists.
    std::span<const double> channels() const { return std::span(channels_).first(existing_); }
    /// Kinetic, elastic, and the size of the change in gravity's energy.
    double energyInPlay() const;

private:
    const Scenario& scenario_;
    const Model& model_;
    std::vector<double> parameters_;
    std::vector<std::pair<std::size_t, Evaluator>> formulas_;  ///< each with its channel
    double time_ = 0;
    std::vector<double> channels_;
    std::size_t ownChannels_;
    std::size_t existing_;
    std::vector<double> measured_;  ///< what the model fills in
    double energyScale_;
    Energy initial_;
    Energy energy_;
};

}  // namespace kinelab
