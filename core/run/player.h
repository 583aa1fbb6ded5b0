#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/model/scene.h"
#include "core/run/cursor.h"
#include "core/run/recording.h"

namespace kinelab {

/// One moment of a run, ready to draw.
struct Frame {
    std::shared_ptr<const Recording> recording;
    State state;
    std::vector<double> channels;
    Scene scene;  ///< the model's, with its trails and the springs of the drags that act
};

/// Finds the state of a recording at any time, exactly, by recomputing from the checkpoint before.
/// It keeps its place, so playing forward computes each step once.
class Player {
public:
    /// A time outside what has been computed gives the nearest moment that has. Gives nothing if stopped.
    std::optional<Frame> frameAt(const std::shared_ptr<const Recording>& recording, double time,
                                 const std::stop_token& stop = {});

private:
    std::optional<State> stateAt(const Recording& recording, double time, const std::stop_token& stop);

    std::shared_ptr<const Model> model_;
    std::optional<Cursor> cursor_;
    double asked_ = 0;
};

}  // namespace kinelab
