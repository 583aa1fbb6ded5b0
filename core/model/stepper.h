#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/base/message.h"

namespace kinelab {

/// Everything that changes in a run. A new stepper that starts from a checkpoint's state continues to the bit.
struct State {
    double time = 0;
    /// What the equations of motion advance: positions, velocities, and integrals such as work.
    std::vector<double> y;
    /// What the model remembers besides: the active constraints, a running minimum, the time of release.
    std::vector<double> memory;
    /// What the solver has spent so far, in its own measure, so that it can give up on a hopeless run.
    double effort = 0;

    bool operator==(const State&) const = default;
};

/// Why Stepper::advance returned.
struct Arrival {
    enum class Kind {
        onTime,    ///< at the time asked for
        event,     ///< at or before that time; the state is the one just after the event
        finished,  ///< the run ended by itself, at or before that time
        failed,    ///< the solver cannot go on
        stopped,   ///< the stop token asked; the stepper is of no further use
    };

    Kind kind = Kind::onTime;
    std::vector<std::string> events;  ///< the names of what happened, for `event` and `finished`
    std::optional<State> before;      ///< the state just before, if a channel jumps here
    Message message;                  ///< why it failed: a clause, such as "the step size fell to zero"
};

/// Advances one leg of a run. Legs end at checkpoints and at the samples of drags, so all forces are smooth inside.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// Moves to `time`, which lies between the state's time and the leg's end, or to an earlier event.
    /// The times asked for never change the steps taken, and the stop token is heeded within milliseconds.
    virtual Arrival advance(double time, const std::stop_token& stop) = 0;

    /// The state that the last `advance` arrived at.
    virtual const State& state() = 0;
};

}  // namespace kinelab
