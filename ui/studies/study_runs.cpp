#include "ui/studies/study_runs.h"

#include <algorithm>
#include <mutex>

#include "ui/lab/session.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

constexpr int collectingMilliseconds = 200;

/// Whether the runs were computed for this panel, perhaps around other values of the experiment.
bool suits(const SweepRuns& runs, const StudyPanel& panel, const Scenario& scenario) {
    return &runs.scenario() == &scenario && runs.sweep.axes() == panel.axes && runs.channel == panel.channel &&
           std::ranges::all_of(panel.settings, [&](const Setting& setting) {
               return runs.sweep.base().get(setting.name) == setting.value;
           });
}

}  // namespace

/// All that the worker shares with the window's thread.
struct StudyRuns::Job {
    std::vector<SweepRuns> sweeps;  ///< the worker's own copies
    std::mutex mutex;
    std::vector<std::pair<std::size_t, SweepRun>> arrived;  ///< each with the index of its sweep
    bool ended = false;
    std::string failure;

    void compute(const std::stop_token& stop) {
        std::string problem;
        try {
            for (std::size_t i = 0; i < sweeps.size(); ++i) {
                computeMissing(i, stop);
            }
        } catch (const std::exception& error) {
            problem = error.what();
        }
        const std::scoped_lock lock(mutex);
        failure = problem;
        ended = true;
    }

    void computeMissing(std::size_t index, const std::stop_token& stop) {
        const SweepRuns& known = sweeps[index];
        const RunOrder order = RunOrder::coarseToFine(known.sweep);
        std::vector<std::size_t> wanted;
        for (std::size_t i = 0; i < order.count; ++i) {
            if (!known.runs[order.runAt(i)]) {
                wanted.push_back(order.runAt(i));
            }
        }
        const auto take = [&](SweepRun run) {
            const std::scoped_lock lock(mutex);
            arrived.emplace_back(index, std::move(run));
        };
        runSweep(known.sweep, RunOrder::of(std::move(wanted)), {.channel = known.channel}, take, stop);
    }
};

void checkForWindow(const Study& study, const Experiment& base) {
    std::size_t runs = 0;
    for (const Sweep& sweep : study.sweepsOf(base)) {
        runs += sweep.size();
    }
    if (runs > mostRunsInWindow) {
        throw InputError(StudyRuns::tr("the study takes %1 runs. Allowed: at most %2 in the window, and %3 with "
                                       "kinelab-cli sweep or kinelab --export-plot")
                             .arg(runs)
                             .arg(mostRunsInWindow)
                             .arg(maxSweepRuns)
                             .toStdString());
    }
}

StudyRuns::StudyRuns(Session& session) : session_(session) {
    timer_.setInterval(collectingMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &StudyRuns::collect);
    connect(&session, &Session::documentChanged, this, &StudyRuns::follow);
    follow();
}

void StudyRuns::follow() {
    const std::vector<PanelRuns> before = std::exchange(panels_, {});
    failure_.clear();
    try {
        checkForWindow(session_.document().study, session_.experiment());
        panels_ = matchPanels(session_.document().study, session_.experiment(), known_);
    } catch (const InputError& error) {
        failure_ = sentence(error.what());
    }
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        PanelRuns& panel = panels_[i];
        if (std::ranges::count(known_, panel.runs) > 0) {
            continue;
        }
        // The old picture stays until the study is run again. Panels with equal axes each keep their own.
        const auto fits = [&](const auto& runs) {
            return std::ranges::count(known_, runs) > 0 && suits(*runs, panel.panel, session_.scenario());
        };
        if (i < before.size() && fits(before[i].runs)) {
            panel = {panel.panel, before[i].runs, true};
        } else if (const auto old = std::ranges::find_if(known_, fits); old != known_.end()) {
            panel = {panel.panel, *old, true};
        }
    }
    const auto shown = distinctRuns();
    if (std::ranges::any_of(filling_, [&](const auto& runs) { return std::ranges::count(shown, runs) == 0; })) {
        cancel();
    }
    Q_EMIT changed();
}

void StudyRuns::start() {
    cancel();
    checkForWindow(session_.document().study, session_.experiment());
    panels_ = matchPanels(session_.document().study, session_.experiment(), known_);
    std::erase_if(known_, [&](const auto& runs) { return &runs->scenario() == &session_.scenario(); });
    job_ = std::make_shared<Job>();
    for (const auto& runs : distinctRuns()) {
        known_.push_back(runs);
        if (!runs->complete()) {
            filling_.push_back(runs);
            job_->sweeps.push_back(*runs);
        }
    }
    failure_.clear();
    doneAtStart_ = done();
    clock_.start();
    timer_.start();
    worker_.submit([job = job_](const std::stop_token& stop) { job->compute(stop); });
    Q_EMIT changed();
}

void StudyRuns::cancel() {
    if (job_) {
        {
            const std::scoped_lock lock(job_->mutex);
            job_->ended = true;
        }
        collect();
        worker_.cancel();
    }
}

void StudyRuns::collect() {
    std::unique_lock lock(job_->mutex);
    auto arrived = std::exchange(job_->arrived, {});
    const bool ended = job_->ended;
    failure_ = job_->failure.empty() ? failure_ : sentence(job_->failure);
    lock.unlock();

    for (auto& [index, run] : arrived) {
        filling_[index]->keep(std::move(run));
    }
    if (ended) {
        timer_.stop();
        job_.reset();
        filling_.clear();
    }
    Q_EMIT changed();
}

std::vector<std::shared_ptr<SweepRuns>> StudyRuns::distinctRuns() const {
    std::vector<std::shared_ptr<SweepRuns>> distinct;
    for (const PanelRuns& panel : panels_) {
        if (std::ranges::count(distinct, panel.runs) == 0) {
            distinct.push_back(panel.runs);
        }
    }
    return distinct;
}

std::size_t StudyRuns::done() const {
    std::size_t count = 0;
    std::ranges::for_each(distinctRuns(), [&](const auto& runs) { count += runs->done; });
    return count;
}

std::size_t StudyRuns::total() const {
    std::size_t count = 0;
    std::ranges::for_each(distinctRuns(), [&](const auto& runs) { count += runs->runs.size(); });
    return count;
}

std::optional<std::string> StudyRuns::commonRefusal() const {
    std::optional<std::string> first;
    for (const auto& sweep : distinctRuns()) {
        for (const auto& run : sweep->runs) {
            if (run && !run->refused()) {
                return std::nullopt;
            }
            if (run && !first) {
                first = run->summary.message;
            }
        }
    }
    return first;
}

std::optional<double> StudyRuns::secondsLeft() const {
    if (!computing() || done() <= doneAtStart_) {
        return std::nullopt;
    }
    return 1e-3 * static_cast<double>(clock_.elapsed()) * static_cast<double>(total() - done()) /
           static_cast<double>(done() - doneAtStart_);
}

}  // namespace kinelab::ui
