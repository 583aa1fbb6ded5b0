#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

namespace kinelab {

/// The thread behind a Job: it lives long, and the latest task wins.
class Worker {
public:
    using Task = std::function<void(const std::stop_token&)>;  ///< must not throw
    using Clock = std::chrono::steady_clock;

    Worker();
    ~Worker() { close(); }

    /// Stops the task at hand, and waits for that. No other is started afterwards.
    void close();

    /// Replaces the task that is waiting, if any, and stops the running one, unless that is younger than `patience`.
    /// Without patience, a stream of requests would let no task finish.
    void submit(Task task, Clock::duration patience = {});

    /// Stops the running task if another is waiting and its patience has run out since. Long tasks call this as they
    /// go.
    void checkPatience();

    /// The waiting task, if any, waits no longer.
    void hurry();

    /// Drops the waiting task, and stops the running one.
    void cancel() { submit({}); }

private:
    void serve(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Task waiting_;
    std::stop_source running_;
    Clock::time_point started_;
    std::optional<Clock::time_point> deadline_;
    std::jthread thread_;
};

}  // namespace kinelab
