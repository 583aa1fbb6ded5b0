#include "core/study/fit/prediction.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <optional>
#include <utility>

#include "core/run/simulate.h"

namespace kinelab {
namespace {

/// Answers the probes in the order of their times, each from the two samples that enclose it.
class ProbeSink : public Sink {
public:
    explicit ProbeSink(std::span<const Probe> probes) : probes_(probes), predictions_(probes.size()) {}

    void begin(const std::shared_ptr<const Model>& model) override { quantum_ = model->plan().quantum; }

    double nextSampleTime() const override { return wanted_; }

    void sampled(const State& state, std::span<const double> channels) override {
        keep(state.time, channels);
        while (const auto probe = earliestProbe()) {
            const double time = nextTimeOf(*probe);
            for (const double needed : {stateTime(time, false), stateTime(time, true)}) {
                if (needed > after_.time + quantum_ / 2) {
                    wanted_ = needed;
                    return;
                }
            }
            answer(*probe);
        }
        wanted_ = Sink::nextSampleTime();
    }

    /// The run's last values stand in for the times that it did not reach.
    std::vector<Prediction> finish(const Summary& summary) && {
        if (summary.endTime > after_.time) {
            keep(summary.endTime, summary.final);
        }
        while (const auto probe = earliestProbe()) {
            answer(*probe);
            predictions_[*probe].diverged = summary.diverged();
        }
        return std::move(predictions_);
    }

private:
    struct Reading {
        double time = 0;
        std::vector<double> channels;
    };

    /// The nearest time on that side at which the model has a state.
    double stateTime(double time, bool later) const {
        return quantum_ == 0 ? time : (later ? std::ceil(time / quantum_) : std::floor(time / quantum_)) * quantum_;
    }

    void keep(double time, std::span<const double> channels) {
        std::swap(before_, after_);
        after_.time = time;
        after_.channels.assign(channels.begin(), channels.end());
    }

    double nextTimeOf(std::size_t probe) const { return probes_[probe].times[predictions_[probe].values.size()]; }

    std::optional<std::size_t> earliestProbe() const {
        std::optional<std::size_t> earliest;
        for (std::size_t i = 0; i < probes_.size(); ++i) {
            if (predictions_[i].values.size() < probes_[i].times.size() &&
                (!earliest || nextTimeOf(i) < nextTimeOf(*earliest))) {
                earliest = i;
            }
        }
        return earliest;
    }

    void answer(std::size_t probe) {
        const double time = nextTimeOf(probe);
        const std::size_t channel = probes_[probe].channel;
        const double value =
            time >= after_.time || after_.time == before_.time
                ? channelValue(after_.channels, channel)
                : std::lerp(channelValue(before_.channels, channel), channelValue(after_.channels, channel),
                            (time - before_.time) / (after_.time - before_.time));
        Prediction& prediction = predictions_[probe];
        const double latest = prediction.values.empty() ? 0 : prediction.values.back();
        prediction.values.push_back(std::isfinite(value) ? value : latest);
        // The margin is for the round-off of a time shift or a count of steps.
        prediction.covered.push_back(std::isfinite(value) && time >= -1e-12 && time <= after_.time * (1 + 1e-12));
    }

    std::span<const Probe> probes_;
    std::vector<Prediction> predictions_;
    double quantum_ = 0;
    double wanted_ = 0;
    Reading before_;
    Reading after_;
};

}  // namespace

std::vector<Prediction> predict(const Experiment& experiment, std::span<const Probe> probes,
                                const std::stop_token& stop) {
    assert(std::ranges::all_of(probes, [](const Probe& probe) { return std::ranges::is_sorted(probe.times); }));
    ProbeSink sink(probes);
    const Summary summary = simulate(experiment, sink, stop, {.samplesOnly = true});
    if (summary.stopped) {
        throw Interrupted();
    }
    return std::move(sink).finish(summary);
}

}  // namespace kinelab
