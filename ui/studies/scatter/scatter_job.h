#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/jobs/job.h"
#include "core/study/scatter/tally.h"
#include "ui/widgets/post.h"

namespace kinelab::ui {

/// How a scatter stands.
struct ScatterState {
    Tally tally;
    std::optional<Summary> nominal;
    ScatterOptions sampling;
    /// At its times: of the nominal run, and of each of the first builds, for each of its channels.
    std::vector<std::vector<double>> nominalCurves;
    std::vector<std::vector<std::vector<double>>> curves;
    Message failure;

    const Scenario& scenario() const { return *tally.scatter().nominal().scenario; }
};

/// A scatter, in the background.
class ScatterJob : public QObject {
    Q_OBJECT
public:
    ScatterJob();

    /// Empty before the first start, and after `clear`.
    const std::optional<ScatterState>& state() const { return state_; }
    bool computing() const { return timer_.isActive(); }
    std::optional<double> secondsLeft() const;

    /// The channels are those that get a band.
    void start(Scatter scatter, const std::vector<std::size_t>& channels);
    /// Keeps the runs so far.
    void cancel();
    void clear();

Q_SIGNALS:
    void changed();

private:
    void finish();

    std::optional<ScatterState> state_;
    QElapsedTimer clock_;
    QTimer timer_;  ///< announces the progress a few times a second
    Job<std::monostate> job_{postTo(this)};
};

}  // namespace kinelab::ui
