#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <stop_token>
#include <type_traits>
#include <utility>

#include "core/jobs/worker.h"

namespace kinelab {

/// Has a function called on the owner's thread, after those that were posted before. Any thread may call it.
using Post = std::function<void(std::function<void()>)>;

class JobContext;

/// The part of a Job that does not depend on what it computes.
class JobBase {
public:
    using Duration = Worker::Clock::duration;
    /// `std::current_exception` is the error while it is called.
    using Failed = std::function<void(const std::exception&)>;
    using Progressed = std::function<void(double)>;

    explicit JobBase(Post post);
    /// Stops the work at hand, and waits for it. What was posted and has not been called yet is dropped.
    ~JobBase();
    JobBase(const JobBase&) = delete;
    JobBase& operator=(const JobBase&) = delete;

    /// Whether the latest work has yet to be answered.
    bool busy() const;

    /// Work that waits out another's patience waits no longer.
    void hurry() { worker_.hurry(); }

    /// Asks the work to end early. What it still returns or throws is delivered.
    void stop();

    /// Asks the work to end, and drops all that it still says.
    void cancel();

protected:
    /// Does the work, and gives the call that hands over its result.
    using Work = std::function<std::function<void()>(const JobContext&)>;

    void submit(Work work, Failed failed, Progressed progressed, Duration patience);

private:
    friend class JobContext;
    struct Ledger;

    Post post_;
    std::shared_ptr<Ledger> ledger_;
    Worker worker_;
};

/// What the work may ask of its job. Any thread may use it while the work goes on.
class JobContext {
public:
    const std::stop_token& stop() const { return stop_; }

    /// The part that is done. It may be called at any rate: the owner is told only the latest.
    void progress(double part) const;

    /// Calls this on the owner's thread, before the result, unless the work has gone stale by then.
    void deliver(std::function<void()> partialResult) const;

    /// For long work that follows with patience: lets newer work take over once that has run out.
    void checkPatience() const { job_.worker_.checkPatience(); }

private:
    friend class JobBase;
    struct Progress;

    JobContext(JobBase& job, std::size_t number, std::stop_token stop, JobBase::Progressed progressed);

    JobBase& job_;
    std::size_t number_;
    std::stop_token stop_;
    std::shared_ptr<Progress> progress_;
};

/// Background work for an owner that lives on one thread, as the window does. The latest work wins, nothing that it
/// throws escapes, and all that it says arrives on the owner's thread.
///
///     job_.start({.work = [experiment](const JobContext& job) { return checkAccuracy(experiment, job.stop()); },
///                 .done = [this](AccuracyReport report) { show(report); },
///                 .failed = [this](const std::exception& error) { complain(messageOf(error)); }});
///
/// Declare a job after the members that its work uses, so that it ends first.
template <class Result>
class Job : public JobBase {
public:
    struct Task {
        /// On the job's own thread. If it throws Interrupted, it has no answer, and neither of the next two is called.
        std::function<Result(const JobContext&)> work;
        std::function<void(Result)> done;
        Failed failed;
        Progressed progressed;  ///< may be left out
    };

    using JobBase::JobBase;

    /// In place of all earlier work, whose answers are now stale.
    void start(Task task) {
        cancel();
        follow(std::move(task));
    }

    /// For a stream of requests, as from a slider, where an old answer is better than none. Work under way is stopped
    /// only once it is older than `patience`, and its answer is still delivered.
    void follow(Task task, Duration patience = {}) {
        submit(
            [work = std::move(task.work), done = std::move(task.done)](const JobContext& context) {
                return [done, result = std::make_shared<Result>(work(context))] { done(std::move(*result)); };
            },
            std::move(task.failed), std::move(task.progressed), patience);
    }
};

}  // namespace kinelab
