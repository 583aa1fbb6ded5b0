#pragma once

#include <QString>
#include <memory>
#include <vector>

#include "core/run/player.h"
#include "ui/lab/runs.h"

namespace kinelab::ui {

struct Ghost {
    QString tag;
    Scene scene;
};

/// What the views show at one time: the run, and its pins.
struct Moment {
    Frame frame;
    std::vector<Ghost> ghosts;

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
};

}  // namespace kinelab::ui
