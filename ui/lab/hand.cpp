#include "ui/lab/hand.h"

#include <cmath>

#include "core/base/text.h"
#include "ui/lab/playback.h"
#include "ui/lab/session.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

/// A run goes on for at least this many seconds of playback after the hand lets go.
constexpr double secondsToWatch = 2;

/// A new drag replaces whatever the old ones did from its start on.
void cutDragsAt(std::vector<Drag>& drags, double time) {
    std::erase_if(drags, [&](const Drag& drag) { return drag.samples.front().time >= time; });
    for (Drag& drag : drags) {
        if (drag.samples.back().time > time) {
            const DragSample last{time, drag.targetAt(time)};
            std::erase_if(drag.samples, [&](const DragSample& sample) { return sample.time >= time; });
            drag.samples.push_back(last);
        }
    }
}

}  // namespace

Hand::Hand(Session& session, Runs& runs, Playback& playback) : session_(session), runs_(runs), playback_(playback) {
    connect(&playback, &Playback::advanced, this, &Hand::recordSample);
    connect(&session, &Session::gestureEnded, this, &Hand::release);
    connect(&session, &Session::scenarioChanged, this, &Hand::release);
}

bool Hand::setsStart() const {
    const auto& moment = playback_.moment();
    return moment && !playback_.playing() && moment->frame.state.time == 0 &&
           !moment->frame.recording->model->startHandles().empty();
}

std::vector<Handle> Hand::handles() const {
    const auto& moment = playback_.moment();
    if (!moment) {
        return {};
    }
    const Model& model = *moment->frame.recording->model;
    return setsStart() ? model.startHandles() : model.grabHandles(moment->frame.state);
}

void Hand::take(const Handle& handle) {
    session_.beginGesture();
    movesStart_ = setsStart();
    held_ = handle;
    target_ = handle.position;
}

void Hand::moveTo(const Position& target) {
    if (!held_ || !playback_.moment()) {
        return;
    }
    target_ = target;
    if (movesStart_) {
        try {
            session_.change(playback_.moment()->frame.recording->model->moveStart(held_->name, target),
                            tr("Move the start"));
        } catch (const InputError& error) {
            Q_EMIT session_.notice(sentence(error.message(), {session_.experiment().scenario}));
        }
    } else if (!recording_) {
        beginDrag();  // Not before the first move: a click alone changes nothing.
    }
}

void Hand::beginDrag() {
    if (session_.refusal()) {
        Q_EMIT session_.notice(tr("Mend the refused setting first."));
        return;
    }
    const double now = playback_.time();
    Experiment experiment = session_.experiment();
    cutDragsAt(experiment.drags, now);
    experiment.drags.push_back({.point = held_->name, .stiffness = held_->stiffness, .samples = {{now, target_}}});
    extendRun(experiment, now);
    recording_ = true;
    playback_.setLive(true);
    playback_.setPlaying(true);
    runs_.setHorizon(now);
    session_.changeExperiment(std::move(experiment), tr("Drag"));
}

void Hand::recordSample(double time) {
    Experiment experiment = session_.experiment();
    if (!recording_ || experiment.drags.empty() || time <= experiment.drags.back().samples.back().time ||
        time > allowedDuration.high) {
        return;
    }
    experiment.drags.back().samples.push_back({time, target_});
    extendRun(experiment, time);
    runs_.setHorizon(time);
    session_.changeExperiment(std::move(experiment), tr("Drag"));
}

void Hand::extendRun(Experiment& experiment, double time) const {
    const double margin = secondsToWatch * playback_.pace();
    if (const auto duration = experiment.duration(); duration && *duration < time + margin) {
        // In strides, since a new duration means computing from the start.
        const double stride = roundNumberBelow(3 * margin);
        experiment.lengthenTo(stride * (std::ceil((time + margin) / stride) + 1));
    }
}

void Hand::release() {
    if (!held_) {
        return;
    }
    held_.reset();
    session_.endGesture();
    if (std::exchange(recording_, false)) {
        playback_.setLive(false);
        runs_.setHorizon(std::numeric_limits<double>::infinity());
    }
}

void Hand::explainRefusal() {
    if (const auto& moment = playback_.moment()) {
        Q_EMIT session_.notice(translated(moment->frame.recording->model->whyNoGrab()));
    }
}

}  // namespace kinelab::ui
