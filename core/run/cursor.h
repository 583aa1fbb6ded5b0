#pragma once

#include <memory>
#include <vector>

#include "core/model/model.h"

namespace kinelab {

/// Moves forward through a run, leg by leg, from its start or from a checkpoint.
/// Each leg gets a new stepper, which is why a run resumed from a checkpoint is the same to the bit.
class Cursor {
public:
    Cursor(std::shared_ptr<const Model> model, std::vector<Drag> drags, const State& from);

    /// Moves to `time`, or to an event or the end of the leg if that comes first. `time` is already snapped.
    Arrival advance(double time, const std::stop_token& stop);

    /// Moves on to `time` through all events and legs. Says `onTime` if it got there, and otherwise why not.
    Arrival::Kind seek(double time, const std::stop_token& stop);

    const State& state() { return stepper_->state(); }
    double legEnd() const { return legEnd_; }

    /// Whether the last `advance` ended a leg, so that the state is a checkpoint.
    bool atCheckpoint() const { return atCheckpoint_; }

    /// The nearest time at which the model has a state.
    double snap(double time) const;

    /// The first multiple of `interval` that is clearly after `time`, snapped.
    double nextOnGrid(double time, double interval) const;

private:
    void beginLeg(const State& from);

    std::shared_ptr<const Model> model_;
    std::vector<Drag> drags_;
    Plan plan_;
    std::unique_ptr<Stepper> stepper_;
    double legEnd_ = 0;
    bool atCheckpoint_ = false;
};

}  // namespace kinelab
