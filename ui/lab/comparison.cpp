#include "ui/lab/comparison.h"

#include <utility>

#include "ui/lab/session.h"

namespace kinelab::ui {

TracesPtr tracesOf(std::span<const Measurement> data, const Scenario& scenario) {
    if (data.empty()) {
        return nullptr;
    }
    auto traces = std::make_shared<std::vector<Trace>>();
    for (const Measurement& measurement : data) {
        traces->push_back({measuredPoints(measurement, scenario), scenario.channelIndex(measurement.channel)});
    }
    return traces;
}

Comparison::Comparison(Session& session) : session_(session) {
    connect(&session, &Session::documentChanged, this, &Comparison::follow);
    connect(&session, &Session::gestureEnded, this, [this] { job_.hurry(); });
}

void Comparison::follow() {
    const bool otherData = followData();
    if (otherData || (data_ && session_.workspace().lastGood != experiment_)) {
        experiment_ = session_.workspace().lastGood;
        request();
    }
    if (otherData) {
        Q_EMIT dataChanged();
        Q_EMIT residualsChanged();
    }
}

bool Comparison::followData() {
    const std::vector<Measurement>& data = session_.document().data;
    if (data_ ? data == *data_ && experiment_.scenario == session_.experiment().scenario : data.empty()) {
        return false;
    }
    job_.cancel();
    data_ = data.empty() ? nullptr : std::make_shared<const std::vector<Measurement>>(data);
    traces_ = tracesOf(data, session_.scenario());
    residuals_.reset();
    return true;
}

void Comparison::stop() {
    if (job_.busy()) {
        job_.cancel();
        stopped_ = true;
        residuals_.reset();  // They are of earlier values.
        Q_EMIT residualsChanged();
    }
}

void Comparison::resume() {
    if (stopped_) {
        request();
    }
}

void Comparison::request() {
    using namespace std::chrono_literals;
    stopped_ = false;
    if (!data_) {
        return;
    }
    const auto show = [this](std::vector<Residuals> found) {
        residuals_ = std::make_shared<const std::vector<Residuals>>(std::move(found));
        Q_EMIT residualsChanged();
    };
    job_.follow(
        {.work = [experiment = experiment_,
                  data = data_](const JobContext& job) { return residualsOf(experiment, *data, job.stop()); },
         .done = show,
         // The run itself fails too, so the status line has the reason.
         .failed = [this, show](const std::exception& /*error*/) { show(std::vector<Residuals>(data_->size())); }},
        session_.inGesture() ? 1000ms : 0ms);
}

}  // namespace kinelab::ui
