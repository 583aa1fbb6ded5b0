#pragma once

#include <QObject>
#include <optional>
#include <vector>

#include "core/run/experiment.h"

namespace kinelab::ui {

class Playback;
class Runs;
class Session;

/// The user's hand in the scene. Paused at time zero it moves the start; otherwise it pulls with a spring, which it
/// records as a drag from the playhead on.
class Hand : public QObject {
    Q_OBJECT
public:
    Hand(Session& session, Runs& runs, Playback& playback);

    /// Whether taking hold now would move the start.
    bool setsStart() const;
    /// What can be taken hold of now.
    std::vector<Handle> handles() const;

    void take(const Handle& handle);
    void moveTo(const Position& target);
    void release();
    bool holding() const { return held_.has_value(); }

    /// Tells the user why nothing can be grabbed.
    void explainRefusal();

private:
    void beginDrag();
    void recordSample(double time);
    void extendRun(Experiment& experiment, double time) const;

    Session& session_;
    Runs& runs_;
    Playback& playback_;
    std::optional<Handle> held_;
    Position target_{};
    bool movesStart_ = false;
    bool recording_ = false;
};

}  // namespace kinelab::ui
