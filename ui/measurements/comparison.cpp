#include "ui/measurements/comparison.h"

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
    connect(&session, &Session::gestureEnded, this, [this] { worker_.hurry(); });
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
    // The session replaces a document's data and never edits it, so a slider's moves need not compare every point.
    const std::vector<Measurement>& data = session_.document().data;
    if (std::exchange(seen_, data.data()) == data.data() ||
        (data_ ? data == *data_ && experiment_.scenario == &session_.scenario() : data.empty())) {
        return false;
    }
    data_ = data.empty() ? nullptr : std::make_shared<const std::vector<Measurement>>(data);
    traces_ = tracesOf(data, session_.scenario());
    residuals_.reset();
    return true;
}

void Comparison::request() {
    using namespace std::chrono_literals;
    if (!data_) {
        worker_.cancel();
        answered_ = ++asked_;
        return;
    }
    const auto compare = [this, experiment = experiment_, data = data_,
                          number = ++asked_](const std::stop_token& stop) {
        ResidualsPtr found;
        try {
            found = std::make_shared<const std::vector<Residuals>>(residualsOf(experiment, *data, stop));
        } catch (const Interrupted&) {
            return;
        } catch (const std::exception&) {
            found = std::make_shared<const std::vector<Residuals>>(data->size());  // The status line has the reason.
        }
        QMetaObject::invokeMethod(
            this,
            [this, data, number, found] {
                if (data == data_) {
                    residuals_ = found;
                    answered_ = number;
                    Q_EMIT residualsChanged();
                }
            },
            Qt::QueuedConnection);
    };
    worker_.submit(compare, session_.inGesture() ? 1000ms : 0ms);
}

}  // namespace kinelab::ui
