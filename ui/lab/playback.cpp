#include "ui/lab/playback.h"

#include <algorithm>

#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto tickInterval = 16ms;
/// How long a moment may take before a newer wish replaces it. Playing must finish some, however slow the model.
constexpr auto patienceInPlay = 10s;
constexpr auto patienceInSeek = 100ms;
constexpr double secondsBeforeLooping = 1;
/// A live playhead leads the run by at most this many seconds of playback.
constexpr double greatestLead = 0.1;

}  // namespace

Playback::Playback(Runs& runs) : runs_(runs) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(tickInterval);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&runs, &Runs::changed, this, &Playback::followRuns);
}

double Playback::time() const {
    return run_ ? std::min(time_, run_->computed()) : 0;
}

double Playback::pace() const {
    if (speed_ || !moment_) {
        return speed_.value_or(1);
    }
    return moment_->frame.recording->model->pace(moment_->frame.state);
}

void Playback::setPlaying(bool playing) {
    if (playing == this->playing()) {
        return;
    }
    if (playing) {
        runs_.resume();
        if (run_ && run_->summary && time_ >= run_->computed() && !live_) {
            seek(0);
        }
        clock_.start();
        timer_.start();
    } else {
        timer_.stop();
    }
    Q_EMIT playingChanged();
    Q_EMIT changed();
}

void Playback::seek(double time) {
    if (live_) {
        return;
    }
    time_ = std::max(0.0, run_ ? std::min(time, run_->end()) : time);
    secondsAtEnd_ = 0;
    requestMoment(patienceInSeek);
}

void Playback::step(int count) {
    setPlaying(false);
    const double quantum = run_ ? run_->model->plan().quantum : 0;
    seek(time() + count * std::max(pace() / 30, quantum));
}

void Playback::setSpeed(std::optional<double> speed) {
    speed_ = speed;
    Q_EMIT changed();
}

void Playback::setLoops(bool loops) {
    loops_ = loops;
    Q_EMIT changed();
}

void Playback::setLive(bool live) {
    time_ = live ? time() : time_;
    live_ = live;
}

void Playback::tick() {
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) * 1e-9;
    clock_.start();
    if (!run_ || !moment_) {
        return;
    }
    if (live_) {
        time_ = std::max(time_, std::min(time_ + seconds * pace(), run_->computed() + greatestLead * pace()));
        Q_EMIT advanced(time_);
    } else if (time_ < run_->computed()) {
        time_ = std::min(time_ + seconds * pace(), run_->computed());
        requestMoment(patienceInPlay);
    } else if (!runs_.computing()) {
        secondsAtEnd_ += seconds;
        if (!loops_ || run_->computed() == 0) {
            setPlaying(false);
        } else if (secondsAtEnd_ > secondsBeforeLooping) {
            seek(0);
        }
    }
}

void Playback::followRuns() {
    if (run_ == runs_.current() && pins_ == runs_.pins()) {
        return;
    }
    const bool onlyGrew = run_ && runs_.current() && run_->model == runs_.current()->model;
    run_ = runs_.current();
    pins_ = runs_.pins();
    if (!run_) {
        job_.cancel();
        moment_.reset();
        Q_EMIT momentChanged();
    }
    requestMoment(onlyGrew ? JobBase::Duration(patienceInPlay) : patienceInSeek);
}

void Playback::requestMoment(JobBase::Duration patience) {
    Q_EMIT changed();
    if (!run_) {
        return;
    }
    double at = time_;
    if (live_ && !run_->experiment.drags.empty()) {
        at = std::min(at,
                      run_->experiment.drags.back().samples.back().time);  // Beyond it, the hand seems to have let go.
    }
    job_.follow({.work = [this, run = run_, pins = pins_,
                          at](const JobContext& job) { return source_.at(run, pins, at, job.stop()); },
                 .done =
                     [this](std::shared_ptr<const Moment> moment) {
                         if (moment) {
                             moment_ = std::move(moment);
                             Q_EMIT momentChanged();
                         }
                     },
                 .failed =
                     [this](const std::exception& error) {
                         setPlaying(false);
                         Q_EMIT failed(sentence(messageOf(error)));
                     }},
                patience);
}

}  // namespace kinelab::ui
