#pragma once

#include <QObject>
#include <memory>
#include <vector>

#include "core/study/fit/residuals.h"
#include "ui/widgets/post.h"

namespace kinelab::ui {

class Session;

/// A measurement as it lies over its channel's curve.
struct Trace : MeasuredPoints {
    std::size_t channel = 0;
};

/// These are shared and never changed, so a million points cost nothing to hand to a chart or a thread.
using TracesPtr = std::shared_ptr<const std::vector<Trace>>;
using DataPtr = std::shared_ptr<const std::vector<Measurement>>;
using ResidualsPtr = std::shared_ptr<const std::vector<Residuals>>;

/// One for each measurement; null if there is none.
TracesPtr tracesOf(std::span<const Measurement> data, const Scenario& scenario);

/// Keeps the data in front compared with its experiment, in the background.
class Comparison : public QObject {
    Q_OBJECT
public:
    explicit Comparison(Session& session);

    /// Each is null without data.
    const DataPtr& data() const { return data_; }
    const TracesPtr& traces() const { return traces_; }
    /// One for each trace, perhaps of earlier values. Null until the first are there.
    const ResidualsPtr& residuals() const { return residuals_; }
    bool upToDate() const { return !job_.busy(); }

    void stop();
    /// Goes on, if it was stopped.
    void resume();

Q_SIGNALS:
    void dataChanged();
    void residualsChanged();

private:
    void follow();
    bool followData();
    void request();

    Session& session_;
    Experiment experiment_;

    DataPtr data_;
    TracesPtr traces_;
    ResidualsPtr residuals_;
    bool stopped_ = false;
    Job<std::vector<Residuals>> job_{postTo(this)};
};

}  // namespace kinelab::ui
