#include "ui/studies/search_run.h"

#include <mutex>

namespace kinelab::ui {

/// All that the worker shares with the window's thread.
struct SearchRun::Job {
    std::mutex mutex;
    SearchState state;

    void compute(const std::stop_token& stop) {
        std::optional<Optimum> optimum;
        std::string failure;
        try {
            optimum = optimize(state.base, state.search, stop, [this](const SearchProgress& progress) {
                const std::scoped_lock lock(mutex);
                state.progress = progress;
            });
        } catch (const std::exception& error) {
            failure = error.what();
        }
        const std::scoped_lock lock(mutex);
        state.optimum = std::move(optimum);
        state.failure = std::move(failure);
        state.ended = true;
    }
};

SearchRun::SearchRun() {
    timer_.setInterval(150);
    connect(&timer_, &QTimer::timeout, this, [this] { collect(false); });
}

void SearchRun::start(const Experiment& base, const Search& search) {
    job_ = std::make_shared<Job>();
    state_ = job_->state = {.base = base, .search = search};
    clock_.start();
    timer_.start();
    worker_.submit([job = job_](const std::stop_token& stop) { job->compute(stop); });
    Q_EMIT changed();
}

void SearchRun::cancel() {
    if (computing()) {
        collect(true);
        worker_.cancel();
    }
}

void SearchRun::clear() {
    cancel();
    state_.reset();
    Q_EMIT changed();
}

void SearchRun::collect(bool last) {
    std::unique_lock lock(job_->mutex);
    SearchState now = job_->state;
    lock.unlock();
    now.ended = now.ended || last;
    if (now.ended) {
        timer_.stop();
    }
    state_ = std::move(now);
    Q_EMIT changed();
}

std::optional<double> SearchRun::secondsLeft() const {
    const double part = state_ ? state_->progress.part : 0;
    return part > 0 ? std::optional(1e-3 * static_cast<double>(clock_.elapsed()) * (1 - part) / part) : std::nullopt;
}

}  // namespace kinelab::ui
