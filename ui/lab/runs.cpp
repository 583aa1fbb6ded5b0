#include "ui/lab/runs.h"

#include <algorithm>
#include <cmath>

#include "core/run/recorder.h"
#include "ui/lab/session.h"
#include "ui/style/wording.h"
#include "ui/widgets/post.h"

namespace kinelab::ui {

namespace {

/// Null if it is refused or fails: it then stays an empty column, and the other pins go on.
RecordingPtr recordPin(const Experiment& pin, const std::stop_token& stop) {
    try {
        return record(pin, stop, pinBudget);
    } catch (const std::exception&) {
        return nullptr;
    }
}

}  // namespace

QString pinTag(std::size_t index) {
    return QChar(static_cast<char>('A' + index));
}

Runs::Runs(Session& session)
    : session_(session), runner_(postTo(this), [this](const RunUpdate& update) { receive(update); }) {
    connect(&session, &Session::documentChanged, this, &Runs::follow);
    connect(&session, &Session::gestureEnded, this, [this] { runner_.hurry(); });
    overdueTimer_.setSingleShot(true);
    overdueTimer_.setInterval(400);
    connect(&overdueTimer_, &QTimer::timeout, this, [this] {
        overdue_ = true;
        Q_EMIT changed();
    });
    follow();
}

void Runs::follow() {
    const Experiment& experiment = session_.workspace().lastGood;
    if (experiment != wanted_) {
        if (experiment.scenario != wanted_.scenario) {
            current_.reset();
        }
        wanted_ = experiment;
        accuracyJob_.cancel();
        accuracy_.reset();
        request();
        overdueTimer_.start();
    }
    followPins();
    Q_EMIT changed();
}

void Runs::request() {
    failure_.reset();
    requested_ = runner_.request({.experiment = wanted_, .inGesture = session_.inGesture(), .until = horizon_});
}

void Runs::receive(const RunUpdate& update) {
    if (update.last) {
        answered_ = std::max(answered_, update.request);
    }
    if (update.request == requested_) {
        failure_ = update.error;
    }
    if (update.recording && update.recording->experiment.scenario == wanted_.scenario) {
        current_ = update.recording;
    }
    if (update.request == requested_ && (update.recording || update.last)) {
        overdueTimer_.stop();
        overdue_ = false;
    }
    Q_EMIT changed();
}

void Runs::setHorizon(double time) {
    horizon_ = time;
    if (std::isinf(time)) {
        request();
    }
}

void Runs::stop() {
    runner_.cancel();
    accuracyJob_.cancel();
    pinsStopped_ = pinsStopped_ || pinJob_.busy();
    pinJob_.cancel();
    answered_ = requested_;  // A request that was still waiting is never answered.
    Q_EMIT stopped();
    Q_EMIT changed();
}

void Runs::resume() {
    if (pinsStopped_) {
        computePins();
    }
    Q_EMIT resumed();
    if (!computing() && !failure_ && (!current_ || !current_->summary || current_->experiment != wanted_)) {
        request();
    }
}

void Runs::followPins() {
    std::vector<Experiment> wanted(session_.document().pins.begin(), session_.document().pins.end());
    if (wanted == wantedPins_) {
        return;
    }
    wantedPins_ = std::move(wanted);
    std::vector<RecordingPtr> known;
    for (const Experiment& pin : wantedPins_) {
        const auto found =
            std::ranges::find_if(pins_, [&](const RecordingPtr& run) { return run && run->experiment == pin; });
        known.push_back(found == pins_.end() ? nullptr : *found);
    }
    pins_ = known;
    computePins();
}

void Runs::computePins() {
    pinsStopped_ = false;
    const auto recordMissing = [this, wanted = wantedPins_, known = pins_](const JobContext& job) {
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            if (!known[i]) {
                job.deliver([this, i, run = recordPin(wanted[i], job.stop())] {
                    pins_[i] = run;
                    Q_EMIT changed();
                });
            }
        }
        return std::monostate();
    };
    pinJob_.start(
        {.work = recordMissing,
         .done = [this](std::monostate /*nothing*/) { Q_EMIT changed(); },
         .failed =
             [this](const std::exception& error) { complain(tr("A pinned run could not be computed."), error); }});
}

void Runs::checkAccuracy() {
    accuracy_.reset();
    accuracyJob_.start(
        {.work = [experiment =
                      wanted_](const JobContext& job) { return kinelab::checkAccuracy(experiment, job.stop()); },
         .done =
             [this](AccuracyReport report) {
                 accuracy_ = std::move(report);
                 Q_EMIT changed();
             },
         .failed = [this](const std::exception& error) { complain(tr("The accuracy could not be checked."), error); }});
    Q_EMIT changed();
}

void Runs::complain(const QString& headline, const std::exception& error) {
    Q_EMIT session_.notice(headline + ' ' + sentence(messageOf(error), {wanted_.scenario}));
    Q_EMIT changed();
}

}  // namespace kinelab::ui
