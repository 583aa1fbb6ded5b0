#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>

#include "core/jobs/job.h"
#include "core/run/recording.h"

namespace kinelab {

struct RunRequest {
    Experiment experiment;
    /// More requests are about to follow, as from a moving slider: let a short run that is under way finish.
    bool inGesture = false;
    /// Compute only this far. While the user holds a point, the future is not known yet.
    double until = std::numeric_limits<double>::infinity();
};

struct RunUpdate {
    std::uint64_t request = 0;
    std::shared_ptr<const Recording> recording;  ///< null if it failed, or was overtaken at once
    std::optional<InputError> error;
    bool last = false;  ///< no more will come for this request
};

/// Computes runs in the background; the latest request wins. A quick run is published once, whole; a slow one as it
/// grows. A run that differs from the one before only in later drags resumes from a checkpoint.
class Runner {
public:
    /// `publish` is called through `post`.
    Runner(Post post, std::function<void(RunUpdate)> publish) : publish_(std::move(publish)), job_(std::move(post)) {}

    /// Gives the request's number, counted from 1. Call it from one thread.
    std::uint64_t request(RunRequest request);

    /// The gesture is over: the latest request waits for no other.
    void hurry() { job_.hurry(); }

    /// Stops, and publishes what there is.
    void cancel() { job_.stop(); }

private:
    RunUpdate compute(const RunRequest& request, std::uint64_t number, const JobContext& job);

    std::function<void(RunUpdate)> publish_;
    std::uint64_t requests_ = 0;
    std::shared_ptr<const Recording> previous_;  ///< the background thread's own
    Job<RunUpdate> job_;                         ///< last, so that it ends first
};

}  // namespace kinelab
