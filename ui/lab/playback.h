#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <memory>
#include <optional>

#include "ui/lab/moment.h"
#include "ui/widgets/post.h"

namespace kinelab::ui {

/// The playhead. It follows the clock, and has the moment under it computed in the background.
class Playback : public QObject {
    Q_OBJECT
public:
    explicit Playback(Runs& runs);

    /// Where the playhead is, within what has been computed.
    double time() const;
    /// The newest picture; null until the scenario in front has one.
    const std::shared_ptr<const Moment>& moment() const { return moment_; }
    /// Whether that picture is of the current run, at the playhead.
    bool upToDate() const { return !job_.busy(); }

    bool playing() const { return timer_.isActive(); }
    void setPlaying(bool playing);
    void seek(double time);
    /// Pauses, and moves by this many thirtieths of a second of playback.
    void step(int count);
    /// From time zero, also for a run that is still to come.
    void restart() { seek(0); }

    /// The run's seconds for one real second; empty is the pace that the run suggests.
    const std::optional<double>& speed() const { return speed_; }
    void setSpeed(std::optional<double> speed);
    double pace() const;

    bool loops() const { return loops_; }
    void setLoops(bool loops);

    /// While live, the user's hand makes the run: the playhead leads, and `advanced` asks for the run to follow.
    void setLive(bool live);

Q_SIGNALS:
    void momentChanged();
    /// The playhead has moved, or a setting above has changed.
    void changed();
    void playingChanged();
    void advanced(double time);
    /// A moment could not be computed, and playing has stopped. The last picture stays.
    void failed(const QString& reason);

private:
    void tick();
    void followRuns();
    void requestMoment(JobBase::Duration patience);

    Runs& runs_;
    RecordingPtr run_;
    std::vector<RecordingPtr> pins_;
    double time_ = 0;  ///< may be past the run's end, so that it survives a run that is briefly shorter
    double secondsAtEnd_ = 0;
    std::optional<double> speed_;
    bool loops_ = true;
    bool live_ = false;
    QTimer timer_;
    QElapsedTimer clock_;

    std::shared_ptr<const Moment> moment_;
    MomentSource source_;  ///< the job's own
    Job<std::shared_ptr<const Moment>> job_{postTo(this)};
};

}  // namespace kinelab::ui
