#include "ui/studies/sweep/study_runs.h"

#include <algorithm>
#include <utility>

#include "ui/lab/session.h"

namespace kinelab::ui {
namespace {

constexpr int collectingMilliseconds = 200;

/// Whether the runs were computed for this panel, perhaps around other values of the experiment.
bool suits(const SweepRuns& runs, const StudyPanel& panel, const ScenarioPtr& scenario) {
    return runs.sweep.base().scenario == scenario && runs.sweep.axes() == panel.axes && runs.channel == panel.channel &&
           std::ranges::all_of(panel.settings, [&](const Setting& setting) {
               return runs.sweep.base().get(setting.name) == setting.value;
           });
}

void computeMissing(const SweepRuns& known, const std::function<void(SweepRun)>& take, const std::stop_token& stop) {
    const RunOrder order = RunOrder::coarseToFine(known.sweep);
    std::vector<std::size_t> wanted;
    for (std::size_t i = 0; i < order.count; ++i) {
        if (!known.runs[order.runAt(i)]) {
            wanted.push_back(order.runAt(i));
        }
    }
    runSweep(known.sweep, RunOrder::of(std::move(wanted)), {.channel = known.channel}, take, stop);
}

}  // namespace

void checkForWindow(const Study& study, const Experiment& base) {
    std::size_t runs = 0;
    for (const Sweep& sweep : study.sweepsOf(base)) {
        runs += sweep.size();
    }
    if (runs > mostRunsInWindow) {
        throw InputError(
            {KL_TEXT("the study takes {} runs. Allowed: at most {} in the window, and {} from the command line"), runs,
             mostRunsInWindow, maxSweepRuns});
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
    failure_ = {};
    try {
        checkForWindow(session_.document().study, session_.experiment());
        panels_ = matchPanels(session_.document().study, session_.experiment(), known());
    } catch (const InputError& error) {
        failure_ = error.message();
    }
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        PanelRuns& panel = panels_[i];
        if (std::ranges::count(known(), panel.runs) > 0) {
            continue;
        }
        // The old picture stays until the study is run again. Panels with equal axes each keep their own.
        const auto fits = [&](const auto& runs) {
            return std::ranges::count(known(), runs) > 0 && suits(*runs, panel.panel, session_.experiment().scenario);
        };
        if (i < before.size() && fits(before[i].runs)) {
            panel = {panel.panel, before[i].runs, true};
        } else if (const auto old = std::ranges::find_if(known(), fits); old != known().end()) {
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
    panels_ = matchPanels(session_.document().study, session_.experiment(), known());
    known() = distinctRuns();
    std::vector<SweepRuns> copies;
    for (const auto& runs : known()) {
        if (!runs->complete()) {
            filling_.push_back(runs);
            copies.push_back(*runs);
        }
    }
    failure_ = {};
    doneAtStart_ = done();
    clock_.start();
    timer_.start();
    const auto work = [this, copies = std::move(copies)](const JobContext& job) {
        for (std::size_t i = 0; i < copies.size(); ++i) {
            const auto take = [&](SweepRun run) {
                job.deliver([this, i, run = std::move(run)]() mutable { arrived_.emplace_back(i, std::move(run)); });
            };
            computeMissing(copies[i], take, job.stop());
        }
        return std::monostate();
    };
    job_.start({.work = work,
                .done = [this](std::monostate /*nothing*/) { finish(); },
                .failed =
                    [this](const std::exception& error) {
                        failure_ = messageOf(error);
                        finish();
                    }});
    Q_EMIT changed();
}

void StudyRuns::cancel() {
    if (computing()) {
        job_.cancel();
        finish();
    }
}

void StudyRuns::collect() {
    for (auto& [index, run] : std::exchange(arrived_, {})) {
        filling_[index]->keep(std::move(run));
    }
    Q_EMIT changed();
}

void StudyRuns::finish() {
    timer_.stop();
    collect();
    filling_.clear();
}

std::vector<std::shared_ptr<SweepRuns>>& StudyRuns::known() {
    return known_[session_.workspace().id];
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

std::optional<Message> StudyRuns::commonRefusal() const {
    std::optional<Message> first;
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
