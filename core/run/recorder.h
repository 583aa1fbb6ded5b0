#pragma once

#include <memory>

#include "core/run/recording.h"

namespace kinelab {

/// The sink that builds a Recording within a memory budget. When the rows fill their share, neighbors are merged,
/// keeping their extremes; when the checkpoints fill theirs, every other one is dropped.
class Recorder : public Sink {
public:
    Recorder(Experiment experiment, std::size_t budget);

    /// Takes over what `earlier` has in common with this experiment. Gives the checkpoint to resume from, if any.
    const Checkpoint* adopt(const Recording& earlier);

    void begin(const std::shared_ptr<const Model>& model) override;
    void scanned(const State& state, std::span<const double> channels) override;
    void happened(const Event& event) override;
    void checkpoint(const State& state, const RunTotals& totals) override;

    /// What there is so far. There is something from the first checkpoint on.
    std::shared_ptr<const Recording> snapshot(std::optional<Summary> summary = {}) const;

private:
    /// Adds a row that stands for `scans` scan points, or merges it into the last one while that has room.
    template <class CellOf>
    void addRow(double time, std::size_t scans, CellOf cellOf);
    void addRowsOf(const Recording& source, std::size_t firstBlock, double until);
    void thinRows();
    void thinCheckpoints();

    Recording recording_;  ///< without the open block
    RowBlock open_;
    std::size_t budget_;
    std::size_t rows_ = 0;
    std::size_t roomInLastRow_ = 0;
    std::size_t legsSinceCheckpoint_ = 0;
    std::size_t checkpointBytes_ = 0;
};

/// Computes a whole run on this thread. Throws InputError if it is refused, and Interrupted if it is stopped.
std::shared_ptr<const Recording> record(const Experiment& experiment, const std::stop_token& stop = {},
                                        std::size_t budget = runBudget);

}  // namespace kinelab
