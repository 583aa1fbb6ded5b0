#pragma once

#include <functional>

#include "core/run/channel_reader.h"
#include "core/run/cursor.h"

namespace kinelab {

/// A run that has ended, to go through again.
struct KnownRun {
    const Experiment& experiment;
    std::shared_ptr<const Model> model;
    const State& start;
    double end;
    std::stop_token stop;
};

/// A state, and some formulas' values there.
struct Node {
    State state;
    std::vector<double> values;
};

/// Goes through a run in panels: stretches with no event inside, sampled evenly from one end to the other. Any stretch
/// between two nodes can be sampled again more finely, since a stepper starts from any state.
class Walk {
public:
    /// A panel has this many intervals; in a model of whole steps it is one step.
    static constexpr std::size_t panelIntervals = 8;

    Walk(const KnownRun& run, std::span<const Formula> formulas);

    /// Visits each panel from the start to the last of the `stops`, which are ascending and which no panel straddles.
    /// Gives the state in which it ends, after any event there.
    Node go(std::span<const double> stops, const std::function<void(std::span<const Node>)>& visit);

    /// The stretch in equal intervals, with both ends. Where there are no states between, only those.
    std::vector<Node> between(const Node& from, const Node& to, std::size_t intervals);

    Node nodeAt(const State& state);

private:
    const KnownRun& run_;
    double quantum_;
    ChannelReader reader_;
    std::vector<Evaluator> formulas_;
};

}  // namespace kinelab
