#include "ui/lab/runs.h"

#include <algorithm>
#include <cmath>

#include "core/run/recorder.h"
#include "ui/lab/session.h"
#include "ui/style/text.h"

namespace kinelab::ui {

QString pinTag(std::size_t index) {
    return QChar(static_cast<char>('A' + index));
}

Runs::Runs(Session& session)
    : session_(session), runner_([this](const RunUpdate& update) {
          QMetaObject::invokeMethod(this, [this, update] { receive(update); }, Qt::QueuedConnection);
      }) {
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
        accuracyWorker_.cancel();
        checked_.reset();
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
    accuracyWorker_.cancel();
    if (!accuracy_) {
        checked_.reset();
    }
    answered_ = requested_;  // A request that was still waiting is never answered.
    Q_EMIT changed();
}

void Runs::resume() {
    if (!computing() && !failure_ && (!current_ || !current_->summary || current_->experiment != wanted_)) {
        request();
    }
}

void Runs::followPins() {
    if (session_.document().pins == wantedPins_) {
        return;
    }
    wantedPins_ = session_.document().pins;
    std::vector<RecordingPtr> known;
    for (const Experiment& pin : wantedPins_) {
        const auto found =
            std::ranges::find_if(pins_, [&](const RecordingPtr& run) { return run && run->experiment == pin; });
        known.push_back(found == pins_.end() ? nullptr : *found);
    }
    pins_ = known;
    pinsPending_ = true;
    pinWorker_.submit([this, wanted = wantedPins_, known](const std::stop_token& stop) mutable {
        for (std::size_t i = 0; i < wanted.size() && !stop.stop_requested(); ++i) {
            try {
                known[i] = known[i] ? known[i] : record(wanted[i], stop, pinBudget);
            } catch (const std::exception&) {
                known[i] = nullptr;  // Stopped, or refused: it stays an empty column.
            }
        }
        QMetaObject::invokeMethod(
            this,
            [this, wanted, known, whole = !stop.stop_requested()] {
                if (whole && wanted == wantedPins_) {
                    pins_ = known;
                    pinsPending_ = false;
                    Q_EMIT changed();
                }
            },
            Qt::QueuedConnection);
    });
}

void Runs::checkAccuracy() {
    checked_ = wanted_;
    accuracy_.reset();
    accuracyWorker_.submit([this, experiment = wanted_](const std::stop_token& stop) {
        std::optional<AccuracyReport> report;
        QString problem;
        try {
            report = kinelab::checkAccuracy(experiment, stop);
        } catch (const std::exception& error) {
            problem = qString(error.what());
        }
        if (stop.stop_requested()) {
            return;
        }
        QMetaObject::invokeMethod(
            this,
            [this, experiment, report, problem] {
                if (checked_ != experiment) {
                    return;
                }
                accuracy_ = report;
                if (!report) {
                    checked_.reset();
                    Q_EMIT session_.notice(tr("The accuracy could not be checked: %1").arg(problem));
                }
                Q_EMIT changed();
            },
            Qt::QueuedConnection);
    });
    Q_EMIT changed();
}

}  // namespace kinelab::ui
