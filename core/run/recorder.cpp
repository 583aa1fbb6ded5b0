#include "core/run/recorder.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kinelab {
namespace {

constexpr std::size_t rowsPerBlock = 256;

RowBlock emptyBlock(std::size_t channels) {
    RowBlock block{.columns = std::vector<std::vector<Cell>>(channels)};
    for (auto& column : block.columns) {
        column.reserve(rowsPerBlock);
    }
    return block;
}

}  // namespace

Recorder::Recorder(Experiment experiment, std::size_t budget)
    : recording_{.experiment = std::move(experiment)},
      open_(emptyBlock(recording_.experiment.scenario->channelCount(recording_.experiment.partCount()))),
      budget_(budget) {
    recording_.extents.resize(recording_.experiment.scenario->channels.size());
}

template <class CellOf>
void Recorder::addRow(double time, std::size_t scans, CellOf cellOf) {
    if (roomInLastRow_ < scans) {
        if (open_.times.size() == rowsPerBlock) {
            recording_.blocks.push_back(
                std::make_shared<RowBlock>(std::exchange(open_, emptyBlock(open_.columns.size()))));
        }
        open_.times.emplace_back();
        for (auto& column : open_.columns) {
            column.emplace_back();
        }
        roomInLastRow_ = rows_++ == 0 ? scans : recording_.scansPerRow;  // The first row stays the initial state.
    }
    roomInLastRow_ -= scans;
    open_.times.back() = time;
    for (std::size_t channel = 0; channel < open_.columns.size(); ++channel) {
        const Cell added = cellOf(channel);
        Cell& cell = open_.columns[channel].back();
        cell.value = added.value;
        if (!added.extent.empty()) {
            cell.extent.include(added.extent.low);
            cell.extent.include(added.extent.high);
        }
    }
}

void Recorder::addRowsOf(const Recording& source, std::size_t firstBlock, double until) {
    for (const auto& block : std::span(source.blocks).subspan(firstBlock)) {
        for (std::size_t row = 0; row < block->times.size(); ++row) {
            if (block->times[row] > until) {
                return;
            }
            addRow(block->times[row], source.scansPerRow,
                   [&](std::size_t channel) { return block->columns[channel][row]; });
        }
    }
}

const Checkpoint* Recorder::adopt(const Recording& earlier) {
    const Experiment& experiment = recording_.experiment;
    if (earlier.experiment.scenario != experiment.scenario || earlier.experiment.values != experiment.values) {
        return nullptr;
    }
    // Strictly before the first difference: a leg may have ended there only because of the old drags.
    const Checkpoint& resume =
        earlier.checkpointAt(std::nextafter(agreeUntil(earlier.experiment.drags, experiment.drags), 0.0));
    const double time = resume.state.time;
    if (time == 0) {
        return nullptr;
    }
    recording_.newest = resume.state;
    recording_.events = resume.totals.events.list();
    std::ranges::copy(resume.totals.extents, recording_.extents.begin());
    recording_.scansPerRow = earlier.scansPerRow;
    recording_.legsPerCheckpoint = earlier.legsPerCheckpoint;
    for (const auto& checkpoint : earlier.checkpoints) {
        if (checkpoint->state.time <= time) {
            recording_.checkpoints.push_back(checkpoint);
            checkpointBytes_ += bytesOf(*checkpoint);
        }
    }
    for (const auto& block : earlier.blocks) {
        if (block->times.size() == rowsPerBlock && block->times.back() <= time) {
            recording_.blocks.push_back(block);
            rows_ += rowsPerBlock;
        }
    }
    addRowsOf(earlier, recording_.blocks.size(), time);
    return &resume;
}

void Recorder::begin(const std::shared_ptr<const Model>& model) {
    recording_.model = model;
}

void Recorder::scanned(const State& state, std::span<const double> channels) {
    recording_.newest = state;
    assert(channels.size() == open_.columns.size());
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        recording_.extents[channel].include(channels[channel]);
    }
    addRow(state.time, 1, [&](std::size_t channel) {
        Cell cell{.value = channels[channel]};
        cell.extent.include(cell.value);
        return cell;
    });
    if (rows_ * bytesOfRow(channels.size()) > budget_ / 2) {
        thinRows();
    }
}

void Recorder::happened(const Event& event) {
    recording_.events.push_back(event);
}

void Recorder::checkpoint(const State& state, const RunTotals& totals) {
    if (!recording_.checkpoints.empty() && ++legsSinceCheckpoint_ < recording_.legsPerCheckpoint) {
        return;
    }
    legsSinceCheckpoint_ = 0;
    recording_.checkpoints.push_back(std::make_shared<Checkpoint>(Checkpoint{state, totals}));
    checkpointBytes_ += bytesOf(*recording_.checkpoints.back());
    if (checkpointBytes_ > budget_ / 2 && recording_.checkpoints.size() > 1) {
        thinCheckpoints();
    }
}

void Recorder::thinRows() {
    const auto dense = snapshot();
    recording_.blocks.clear();
    recording_.scansPerRow *= 2;
    open_ = emptyBlock(open_.columns.size());
    rows_ = 0;
    roomInLastRow_ = 0;
    addRowsOf(*dense, 0, dense->computed());
}

void Recorder::thinCheckpoints() {
    const auto dense = std::exchange(recording_.checkpoints, {});
    checkpointBytes_ = 0;
    for (std::size_t i = 0; i < dense.size(); i += 2) {
        recording_.checkpoints.push_back(dense[i]);
        checkpointBytes_ += bytesOf(*dense[i]);
    }
    legsSinceCheckpoint_ = dense.size() % 2 == 0 ? recording_.legsPerCheckpoint : 0;
    recording_.legsPerCheckpoint *= 2;
}

std::shared_ptr<const Recording> Recorder::snapshot(std::optional<Summary> summary) const {
    auto copy = std::make_shared<Recording>(recording_);
    copy->summary = std::move(summary);
    if (!open_.times.empty()) {
        copy->blocks.push_back(std::make_shared<RowBlock>(open_));
    }
    return copy;
}

std::shared_ptr<const Recording> record(const Experiment& experiment, const std::stop_token& stop, std::size_t budget) {
    Recorder recorder(experiment, budget);
    Summary summary = simulate(experiment, recorder, stop);
    if (summary.stopped) {
        throw Interrupted();
    }
    return recorder.snapshot(std::move(summary));
}

}  // namespace kinelab
