#include "core/run/runner.h"

#include <utility>

#include "core/run/recorder.h"
#include "core/system/thread_priority.h"

namespace kinelab {
namespace {

using namespace std::chrono_literals;

/// A run that needs less than this is shown only when whole, and is not stopped by the next slider move.
constexpr auto quickRun = 150ms;
constexpr auto betweenUpdates = 100ms;

/// Calls back after each scan point, once there is something to show.
class WatchedRecorder : public Recorder {
public:
    using Recorder::Recorder;

    void scanned(const State& state, std::span<const double> channels) override {
        Recorder::scanned(state, channels);
        if (state.time > 0) {
            onProgress(state.time);
        }
    }

    std::function<void(double)> onProgress;
};

}  // namespace

std::uint64_t Runner::request(RunRequest request) {
    const auto patience = request.inGesture ? quickRun : 0ms;
    const std::uint64_t number = ++requests_;
    job_.follow({.work = [this, request = std::move(request),
                          number](const JobContext& job) { return compute(request, number, job); },
                 .done = publish_,
                 .failed =
                     [this, number](const std::exception& error) {
                         const auto* refusal = dynamic_cast<const InputError*>(&error);
                         publish_({.request = number,
                                   .error = refusal != nullptr ? *refusal : InputError(messageOf(error)),
                                   .last = true});
                     }},
                patience);
    return number;
}

RunUpdate Runner::compute(const RunRequest& request, std::uint64_t number, const JobContext& job) {
    lowerThreadPriority();  // A run can keep a core busy for minutes, and must not take it from the thread that draws.
    const std::stop_token& stop = job.stop();
    std::stop_source ending;
    const std::stop_callback forward(stop, [&] { ending.request_stop(); });

    WatchedRecorder recorder(request.experiment, runBudget);
    const auto earlier = previous_;
    const Checkpoint* resume = earlier ? recorder.adopt(*earlier) : nullptr;
    const auto started = Worker::Clock::now();
    auto nextUpdate = started + quickRun;
    recorder.onProgress = [&](double time) {
        job.checkPatience();
        if (time >= request.until) {
            ending.request_stop();
        } else if (Worker::Clock::now() >= nextUpdate && !ending.stop_requested()) {
            job.deliver(
                [this, update = RunUpdate{.request = number, .recording = recorder.snapshot()}] { publish_(update); });
            nextUpdate = Worker::Clock::now() + betweenUpdates;
        }
    };
    Summary summary = simulate(request.experiment, recorder, ending.get_token(), {.resume = resume});

    // A run that was overtaken at once has too little to show; the old picture is better.
    if (summary.stopped && stop.stop_requested() && Worker::Clock::now() - started < quickRun / 2) {
        return {.request = number, .last = true};
    }
    previous_ = recorder.snapshot(summary.stopped ? std::nullopt : std::optional(std::move(summary)));
    return {.request = number, .recording = previous_, .last = true};
}

}  // namespace kinelab
