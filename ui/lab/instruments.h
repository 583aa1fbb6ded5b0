#pragma once

#include <QObject>
#include <map>

#include "core/study/signal/cursors.h"
#include "core/study/signal/spectrum.h"
#include "ui/lab/comparison.h"
#include "ui/lab/runs.h"

namespace kinelab::ui {

class ViewOptions;

/// What is to be measured, and on what.
struct InstrumentSetup {
    RecordingPtr run;
    std::vector<RecordingPtr> pins;  ///< null ones are passed over
    TracesPtr traces;
    std::optional<Cursors> cursors;
    std::vector<std::string> charts;  ///< those that are spectra count

    bool operator==(const InstrumentSetup&) const = default;
};

/// Of one channel: between the cursors, or without them of the whole run.
struct ChannelSpectra {
    Spectrum run;
    std::vector<Spectrum> pins;
    std::optional<Spectrum> measured;
};

struct Readings {
    std::optional<CursorReading> cursors;
    std::map<std::size_t, ChannelSpectra> spectra;  ///< by channel
};

using ReadingsPtr = std::shared_ptr<const Readings>;

/// Null if there are neither cursors nor spectra. Throws Interrupted.
ReadingsPtr takeReadings(const InstrumentSetup& setup, const std::stop_token& stop = {});

/// The imported points of this channel, if there are any.
const Trace* traceOf(const TracesPtr& traces, std::size_t channel);

/// Keeps the cursors' readings and the spectra of the run in front up to date, in the background.
class Instruments : public QObject {
    Q_OBJECT
public:
    Instruments(Session& session, const ViewOptions& options, const Runs& runs, const Comparison& comparison);

    /// Perhaps of earlier values, but of the scenario in front. Null if there are none.
    const ReadingsPtr& readings() const { return readings_; }
    bool upToDate() const { return !job_.busy(); }

    /// One undoable step; empty takes them away.
    void setCursors(std::optional<Cursors> cursors);
    /// Moves one to this time on this channel, or to a peak or a zero crossing within reach.
    void moveCursor(std::size_t which, double time, double reach, const std::vector<std::size_t>& chartChannels);

Q_SIGNALS:
    void changed();

private:
    void follow();
    void show(const ReadingsPtr& readings);

    Session& session_;
    const ViewOptions& options_;
    const Runs& runs_;
    const Comparison& comparison_;
    InstrumentSetup setup_;
    ReadingsPtr readings_;
    Job<ReadingsPtr> job_{postTo(this)};
};

}  // namespace kinelab::ui
