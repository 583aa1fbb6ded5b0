#include "core/jobs/worker.h"

#include <utility>

namespace kinelab {

Worker::Worker() : thread_([this](const std::stop_token& closing) { serve(closing); }) {}

void Worker::close() {
    cancel();
    thread_ = {};
}

void Worker::submit(Task task, Clock::duration patience) {
    {
        const std::scoped_lock lock(mutex_);
        std::swap(waiting_, task);
        deadline_ = started_ + patience;
    }
    checkPatience();
    wake_.notify_one();
}

void Worker::checkPatience() {
    const std::scoped_lock lock(mutex_);
    if (deadline_ && Clock::now() >= *deadline_) {
        running_.request_stop();
    }
}

void Worker::hurry() {
    const std::scoped_lock lock(mutex_);
    if (waiting_) {
        running_.request_stop();
    }
}

void Worker::serve(const std::stop_token& closing) {
    for (;;) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
            return;
        }
        const Task task = std::exchange(waiting_, {});
        running_ = {};
        started_ = Clock::now();
        deadline_.reset();
        const std::stop_token stop = running_.get_token();
        lock.unlock();
        task(stop);
    }
}

}  // namespace kinelab
