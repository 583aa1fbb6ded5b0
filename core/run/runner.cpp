#include "core/run/runner.h"

#include <sys/resource.h>
#include <unistd.h>

#include <utility>

#include "core/run/recorder.h"

namespace kinelab {
namespace {

using namespace std::chrono_literals;

/// A run that needs less than this is shown only when whole, and is not stopped by the next slider move.
constexpr auto quickRun = 150ms;
constexpr auto betweenUpdates = 100ms;

/// A run can keep a core busy for minutes, and must not take it from the thread that draws.
void yieldToDrawing() {
    [[maybe_unused]] static thread_local const int once =
        setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + 5);
}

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
    worker_.submit(
        [this, request = std::move(request), number = ++requests_](const std::stop_token& stop) {
            try {
                compute(request, number, stop);
            } catch (const InputError& error) {
                publish_({.request = number, .error = error, .last = true});
            } catch (const std::exception& error) {
                publish_({.request = number, .error = InputError(error.what()), .last = true});
            }
        },
        patience);
    return requests_;
}

void Runner::compute(const RunRequest& request, std::uint64_t number, const std::stop_token& stop) {
    yieldToDrawing();
    std::stop_source ending;
    const std::stop_callback forward(stop, [&] { ending.request_stop(); });

    WatchedRecorder recorder(request.experiment, runBudget);
    const auto earlier = previous_;
    const Checkpoint* resume = earlier ? recorder.adopt(*earlier) : nullptr;
    const auto started = Worker::Clock::now();
    auto nextUpdate = started + quickRun;
    recorder.onProgress = [&](double time) {
        worker_.checkPatience();
        if (time >= request.until) {
            ending.request_stop();
        } else if (Worker::Clock::now() >= nextUpdate && !ending.stop_requested()) {
            publish_({.request = number, .recording = recorder.snapshot()});
            nextUpdate = Worker::Clock::now() + betweenUpdates;
        }
    };
    Summary summary = simulate(request.experiment, recorder, ending.get_token(), {.resume = resume});

    // A run that was overtaken at once has too little to show; the old picture is better.
    if (summary.stopped && stop.stop_requested() && Worker::Clock::now() - started < quickRun / 2) {
        publish_({.request = number, .last = true});
        return;
    }
    previous_ = recorder.snapshot(summary.stopped ? std::nullopt : std::optional(std::move(summary)));
    publish_({.request = number, .recording = previous_, .last = true});
}

}  // namespace kinelab
