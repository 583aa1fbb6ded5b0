#pragma once

#include <QObject>
#include <QTimer>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "core/run/runner.h"
#include "core/study/accuracy/accuracy.h"
#include "ui/widgets/post.h"

namespace kinelab::ui {

class Session;

using RecordingPtr = std::shared_ptr<const Recording>;

/// The letter of the pin at this index: A, B, ...
QString pinTag(std::size_t index);

/// Keeps the session's runs computed, in the background: the experiment in front, its pins, and an accuracy check.
class Runs : public QObject {
    Q_OBJECT
public:
    explicit Runs(Session& session);

    /// The newest run of the scenario in front, perhaps of earlier values or still growing. Null at first.
    const RecordingPtr& current() const { return current_; }
    /// One for each of the document's pins; null while it is computed.
    const std::vector<RecordingPtr>& pins() const { return pins_; }
    /// Whether more is coming for the current run.
    bool computing() const { return answered_ < requested_; }
    /// The current run, to quote figures from. Null if it is of earlier values, and the new one is noticeably late.
    RecordingPtr runForResults() const { return overdue_ && computing() ? nullptr : current_; }
    /// Whether every run is there.
    bool settled() const { return !computing() && !pinJob_.busy(); }
    /// Why the latest run could not start, if that showed only then.
    const std::optional<InputError>& failure() const { return failure_; }

    /// The next runs are computed only this far; infinity lifts that.
    void setHorizon(double time);
    /// Stops the current run where it is, and the pins and the accuracy check too.
    void stop();
    /// Computes the current run and the pins again, if they were stopped.
    void resume();

    void checkAccuracy();
    bool checkingAccuracy() const { return accuracyJob_.busy(); }
    /// Of the current run, once checked.
    const std::optional<AccuracyReport>& accuracy() const { return accuracy_; }

Q_SIGNALS:
    /// Anything above has changed.
    void changed();
    /// The user wants all computing to end, or to go on.
    void stopped();
    void resumed();

private:
    void follow();
    void followPins();
    void computePins();
    void request();
    void receive(const RunUpdate& update);
    void complain(const QString& headline, const std::exception& error);

    Session& session_;
    Experiment wanted_;
    double horizon_ = std::numeric_limits<double>::infinity();
    std::uint64_t requested_ = 0;
    std::uint64_t answered_ = 0;
    RecordingPtr current_;
    QTimer overdueTimer_;
    bool overdue_ = false;
    std::optional<InputError> failure_;
    std::vector<Experiment> wantedPins_;
    std::vector<RecordingPtr> pins_;

    std::optional<AccuracyReport> accuracy_;
    bool pinsStopped_ = false;
    Job<std::monostate> pinJob_{postTo(this)};
    Job<AccuracyReport> accuracyJob_{postTo(this)};
    Runner runner_;
};

}  // namespace kinelab::ui
