#include "ui/studies/search/search_run.h"

#include <utility>

namespace kinelab::ui {

SearchRun::SearchRun() {
    timer_.setInterval(150);
    connect(&timer_, &QTimer::timeout, this, &SearchRun::changed);
}

void SearchRun::start(const Experiment& base, const Search& search) {
    state_ = {.base = base, .search = search};
    clock_.start();
    timer_.start();
    const auto work = [this, base, search](const JobContext& job) {
        return optimize(base, search, job.stop(), [&](const SearchProgress& progress) {
            job.deliver([this, progress] { state_->progress = progress; });
        });
    };
    job_.start({.work = work,
                .done =
                    [this](Optimum optimum) {
                        state_->optimum = std::move(optimum);
                        finish();
                    },
                .failed =
                    [this](const std::exception& error) {
                        state_->failure = messageOf(error);
                        finish();
                    }});
    Q_EMIT changed();
}

void SearchRun::cancel() {
    if (computing()) {
        job_.cancel();
        finish();
    }
}

void SearchRun::clear() {
    cancel();
    state_.reset();
    Q_EMIT changed();
}

void SearchRun::finish() {
    timer_.stop();
    state_->ended = true;
    Q_EMIT changed();
}

std::optional<double> SearchRun::secondsLeft() const {
    const double part = state_ ? state_->progress.part : 0;
    return part > 0 ? std::optional(1e-3 * static_cast<double>(clock_.elapsed()) * (1 - part) / part) : std::nullopt;
}

}  // namespace kinelab::ui
