#include "core/study/prediction.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/run/cursor.h"
#include "core/run/gauge.h"

namespace kinelab {
namespace {

/// Reads the channels at rising times, from the two states that enclose each.
class ChannelReader {
public:
    ChannelReader(const Experiment& experiment, const std::shared_ptr<const Model>& model, std::stop_token stop)
        : quantum_(model->plan().quantum),
          gauge_(*experiment.scenario, *model),
          cursor_(model, experiment.drags, model->initialState()),
          stop_(std::move(stop)) {
        ended_ = diverged_ = !gauge_.read(model->initialState());
        after_.channels.assign(gauge_.channels().begin(), gauge_.channels().end());
        before_ = after_;
    }

    double read(std::size_t channel, double time) {
        if (quantum_ > 0) {
            moveTo(std::floor(time / quantum_) * quantum_);
            moveTo(std::ceil(time / quantum_) * quantum_);
        } else {
            moveTo(time);
        }
        if (time >= after_.time || after_.time == before_.time) {
            return after_.channels[channel];
        }
        return std::lerp(before_.channels[channel], after_.channels[channel],
                         (time - before_.time) / (after_.time - before_.time));
    }

    /// Of a time just read. The margin is for the round-off of a time shift or a count of steps.
    bool covers(double time) const { return time >= -1e-12 && time <= after_.time * (1 + 1e-12); }
    bool diverged() const { return diverged_; }

private:
    struct Reading {
        double time = 0;
        std::vector<double> channels;
    };

    void moveTo(double time) {
        if (ended_ || time <= after_.time + quantum_ / 2) {
            return;
        }
        const Arrival::Kind kind = cursor_.seek(time, stop_);
        if (kind == Arrival::Kind::stopped) {
            throw Interrupted();
        }
        diverged_ = kind == Arrival::Kind::failed || !gauge_.read(cursor_.state());
        ended_ = diverged_ || kind == Arrival::Kind::finished;
        if (!diverged_) {
            std::swap(before_, after_);
            after_.time = cursor_.state().time;
            std::ranges::copy(gauge_.channels(), after_.channels.begin());
        }
    }

    double quantum_;
    Gauge gauge_;
    Cursor cursor_;
    std::stop_token stop_;
    Reading before_;
    Reading after_;
    bool ended_ = false;
    bool diverged_ = false;
};

}  // namespace

std::vector<Prediction> predict(const Experiment& experiment, std::span<const Probe> probes,
                                const std::stop_token& stop) {
    ChannelReader reader(experiment, experiment.build(), stop);
    std::vector<Prediction> predictions(probes.size());
    const auto nextTime = [&](std::size_t i) { return probes[i].times[predictions[i].values.size()]; };
    for (;;) {
        std::optional<std::size_t> earliest;
        for (std::size_t i = 0; i < probes.size(); ++i) {
            if (predictions[i].values.size() < probes[i].times.size() &&
                (!earliest || nextTime(i) < nextTime(*earliest))) {
                earliest = i;
            }
        }
        if (!earliest) {
            return predictions;
        }
        const double time = nextTime(*earliest);
        const double value = reader.read(probes[*earliest].channel, time);
        Prediction& prediction = predictions[*earliest];
        const double latest = prediction.values.empty() ? 0 : prediction.values.back();
        prediction.values.push_back(std::isfinite(value) ? value : latest);
        prediction.covered.push_back(std::isfinite(value) && reader.covers(time));
        prediction.diverged = reader.diverged();
    }
}

}  // namespace kinelab
