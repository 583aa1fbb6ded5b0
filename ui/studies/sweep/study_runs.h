#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <memory>
#include <optional>
#include <vector>

#include "ui/lab/workspace.h"
#include "ui/studies/figures/sweep_runs.h"
#include "ui/widgets/post.h"

namespace kinelab::ui {

class Session;

/// A finer map than this has more cells than its panel has pixels, and redrawing it would hold up the window.
inline constexpr std::size_t mostRunsInWindow = 100'000;

/// Throws InputError if the study is faulty, or has too many runs for the window.
void checkForWindow(const Study& study, const Experiment& base);

/// The runs of the study in front, computed in the background when asked for. They are kept through edits, so that
/// undoing one brings its picture back, until the scenario's study is next started.
class StudyRuns : public QObject {
    Q_OBJECT
public:
    explicit StudyRuns(Session& session);

    /// One for each of the study's panels.
    const std::vector<PanelRuns>& panels() const { return panels_; }

    /// Computes the runs that are missing, coarse to fine. Throws InputError before any work.
    void start();
    /// Keeps what is done.
    void cancel();

    bool computing() const { return job_.busy(); }
    /// Of the runs that the panels show, each counted once.
    std::size_t done() const;
    std::size_t total() const;
    /// The message of the first run, if every run that is done was refused.
    std::optional<Message> commonRefusal() const;
    /// While computing, once there is something to judge by.
    std::optional<double> secondsLeft() const;
    /// Why the last computation broke off, if it did so by itself.
    const Message& failure() const { return failure_; }

Q_SIGNALS:
    void changed();

private:
    void follow();
    void collect();
    void finish();
    std::vector<std::shared_ptr<SweepRuns>>& known();
    std::vector<std::shared_ptr<SweepRuns>> distinctRuns() const;

    Session& session_;
    std::vector<PanelRuns> panels_;
    std::map<WorkspaceId, std::vector<std::shared_ptr<SweepRuns>>> known_;
    std::vector<std::shared_ptr<SweepRuns>> filling_;
    /// Each with its index in `filling_`. They wait for the timer, so that the figure is drawn a few times a second.
    std::vector<std::pair<std::size_t, SweepRun>> arrived_;
    std::size_t doneAtStart_ = 0;
    Message failure_;
    QElapsedTimer clock_;
    QTimer timer_;
    Job<std::monostate> job_{postTo(this)};
};

}  // namespace kinelab::ui
