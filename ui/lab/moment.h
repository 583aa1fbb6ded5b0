#pragma once

#include <QString>
#include <memory>
#include <vector>

#include "core/run/player.h"
#include "ui/lab/runs.h"

namespace kinelab::ui {

struct Ghost {
    std::size_t pin = 0;
    Frame frame;
    bool twin = false;  ///< of the very run that is shown, which it would only blur if it lay behind it
};

/// What the views show at one time: the run, and its pins.
struct Moment {
    Frame frame;
    std::vector<Ghost> ghosts;
    Box startFraming;  ///< of the run at time zero, if there are ghosts

    const Scenario& scenario() const { return *frame.recording->experiment.scenario; }
    /// The run's suggested framing, widened for the ghosts.
    Box framing() const;
};

/// Computes moments, on any one thread.
class MomentSource {
public:
    /// Null if stopped. Null pins are passed over.
    std::shared_ptr<const Moment> at(const RecordingPtr& run, const std::vector<RecordingPtr>& pins, double time,
                                     const std::stop_token& stop = {});

private:
    Player player_;
    std::vector<Player> pinPlayers_;
    std::shared_ptr<const Model> framed_;
    Box startFraming_;
};

}  // namespace kinelab::ui
