#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

namespace kinelab {

/// One long-lived thread on which the latest job wins. Destroying it stops the job at hand, and waits for that.
class Worker {
public:
    using Job = std::function<void(const std::stop_token&)>;  ///< must not throw
    using Clock = std::chrono::steady_clock;

    Worker();
    ~Worker();

    /// Replaces the job that is waiting, if any, and stops the running one, unless that is younger than `patience`.
    /// Without patience, a stream of requests would let no job finish.
    void submit(Job job, Clock::duration patience = {});

    /// Stops the running job if another is waiting and its patience has run out since. Long jobs call this as they go.
    void checkPatience();

    /// The waiting job, if any, waits no longer.
    void hurry();

    /// Drops the waiting job, and stops the running one.
    void cancel() { submit({}); }

private:
    void serve(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Job waiting_;
    std::stop_source running_;
    Clock::time_point started_;
    std::optional<Clock::time_point> deadline_;
    std::jthread thread_;
};

}  // namespace kinelab
