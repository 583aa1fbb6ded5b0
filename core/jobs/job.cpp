#include "core/jobs/job.h"

#include <atomic>
#include <cassert>

#include "core/base/error.h"

namespace kinelab {

/// Work is numbered from 1. Posted calls hold the ledger, since they may outlive the job.
struct JobBase::Ledger {
    std::atomic<std::size_t> latest = 0;
    std::atomic<std::size_t> answered = 0;
    std::atomic<std::size_t> staleUpTo = 0;
};

struct JobContext::Progress {
    JobBase::Progressed tell;
    std::atomic<double> part = 0;
    std::atomic<bool> posted = false;
};

JobBase::JobBase(Post post) : post_(std::move(post)), ledger_(std::make_shared<Ledger>()) {}

JobBase::~JobBase() {
    worker_.close();
    ledger_->staleUpTo = ledger_->latest.load();
}

bool JobBase::busy() const {
    return ledger_->answered < ledger_->latest;
}

void JobBase::stop() {
    // This takes the place of any work that is waiting, which would never be answered.
    submit([](const JobContext& /*context*/) { return [] {}; }, [](const std::exception& /*error*/) {}, {}, {});
}

void JobBase::cancel() {
    ledger_->staleUpTo = ledger_->answered = ledger_->latest.load();
    worker_.cancel();
}

void JobBase::submit(Work work, Failed failed, Progressed progressed, Duration patience) {
    assert(work && failed);
    const auto answerOf = [work = std::move(work), failed = std::move(failed)](const JobContext& context) {
        std::exception_ptr thrown;
        try {
            return work(context);
        } catch (const Interrupted&) {
            return std::function<void()>([] {});
        } catch (const std::exception&) {
            thrown = std::current_exception();
        } catch (...) {
            thrown = std::make_exception_ptr(Failure(KL_TEXT("the work ended for an unknown reason")));
        }
        return std::function<void()>([thrown, failed] {
            try {
                std::rethrow_exception(thrown);
            } catch (const std::exception& error) {
                failed(error);
            }
        });
    };
    worker_.submit(
        [this, answerOf, progressed = std::move(progressed), number = ++ledger_->latest](const std::stop_token& stop) {
            const JobContext context(*this, number, stop, progressed);
            context.deliver([ledger = ledger_, number, answer = answerOf(context)] {
                ledger->answered = number;
                answer();
            });
        },
        patience);
}

JobContext::JobContext(JobBase& job, std::size_t number, std::stop_token stop, JobBase::Progressed progressed)
    : job_(job), number_(number), stop_(std::move(stop)) {
    if (progressed) {
        progress_ = std::make_shared<Progress>();
        progress_->tell = std::move(progressed);
    }
}

void JobContext::progress(double part) const {
    if (!progress_) {
        return;
    }
    progress_->part.store(part, std::memory_order_relaxed);
    if (!progress_->posted.load(std::memory_order_relaxed) && !progress_->posted.exchange(true)) {
        deliver([progress = progress_] {
            progress->posted = false;
            progress->tell(progress->part);
        });
    }
}

void JobContext::deliver(std::function<void()> partialResult) const {
    job_.post_([ledger = job_.ledger_, number = number_, call = std::move(partialResult)] {
        if (number > ledger->staleUpTo) {
            call();
        }
    });
}

}  // namespace kinelab
