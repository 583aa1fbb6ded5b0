#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/study/sweep/sweep.h"
#include "ui/charts/plot.h"

namespace kinelab::ui {

/// Gathers the runs that a plot must not pass off as plain answers.
class RunFlags {
public:
    explicit RunFlags(const Scenario& scenario) : scenario_(scenario) {}

    /// Flags the run at that spot, if it was refused, failed, has no value to draw, or has warnings.
    void add(const SweepRun& run, QPointF spot, bool hasValue);

    /// The kinds that occur, named for the key.
    std::vector<Flags> flags() const;

private:
    const Scenario& scenario_;
    QList<QPointF> refused_;
    QList<QPointF> failed_;
    std::map<std::size_t, QList<QPointF>> valueless_;  ///< by outcome
    QList<QPointF> warned_;
    std::map<std::string, Message> warnings_;  ///< the label of each code
};

}  // namespace kinelab::ui
