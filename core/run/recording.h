#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/run/simulate.h"

namespace kinelab {

/// Memory for one recording. Two runs (the one shown and the one being computed), ten pinned ones, and the copy made
/// while one is thinned stay under 256 MB together.
inline constexpr std::size_t runBudget = 56'000'000;
inline constexpr std::size_t pinBudget = 10'000'000;

/// A channel at a row's time, and its extremes since the row before.
struct Cell {
    double value = missing;
    Extent extent;
};

struct RowBlock {
    std::vector<double> times;
    std::vector<std::vector<Cell>> columns;  ///< one for each channel that the run has

    Cell cell(std::size_t channel, std::size_t row) const {
        return channel < columns.size() ? columns[channel][row] : Cell();
    }
};

struct CurvePoint {
    double time = 0;
    double value = missing;
};

/// A run, or as much of it as has been computed. It is never changed once published, so any thread may read it.
/// It holds the channels for charts, and checkpoints from which a Player recomputes the state at any time.
struct Recording {
    Experiment experiment;
    std::shared_ptr<const Model> model;
    std::optional<Summary> summary;  ///< once the run has ended
    State newest;
    std::vector<Event> events;
    std::vector<Extent> extents;                                 ///< of each channel
    std::vector<std::shared_ptr<const RowBlock>> blocks;         ///< none is empty
    std::vector<std::shared_ptr<const Checkpoint>> checkpoints;  ///< the first is at time 0
    std::size_t scansPerRow = 1;
    std::size_t legsPerCheckpoint = 1;

    /// How far it has been computed.
    double computed() const { return newest.time; }

    /// Where it ends, as far as is known.
    double end() const;

    /// The last checkpoint that is not after this time.
    const Checkpoint& checkpointAt(double time) const;

    double initial(std::size_t channel) const { return blocks.front()->cell(channel, 0).value; }

    /// Interpolated between rows; `missing` outside what has been computed.
    double valueAt(std::size_t channel, double time) const;

    /// A channel over a span of time, with one more point on each side, reduced to the least and the greatest value
    /// in each of `buckets` equal parts, so that peaks survive. A `missing` value marks a gap.
    std::vector<CurvePoint> curve(std::size_t channel, double from, double to, std::size_t buckets) const;

    /// Up to three channels together, on about `most` rows at most. An absent channel gives 0.
    std::vector<Position> path(const std::array<std::optional<std::size_t>, 3>& channels, double from, double to,
                               std::size_t most) const;

    /// The memory that the rows and checkpoints take.
    std::size_t bytes() const;
};

std::size_t bytesOf(const Checkpoint& checkpoint);
std::size_t bytesOfRow(std::size_t channels);

}  // namespace kinelab
