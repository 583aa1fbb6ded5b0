#include "core/run/recording.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace kinelab {
namespace {

/// Calls `visit(block, row)` for the rows between two times, and for the one before and the one after.
template <class Visit>
void forRowsAround(const Recording& recording, double from, double to, Visit visit) {
    assert(!recording.blocks.empty());
    auto block = std::ranges::upper_bound(recording.blocks, from, {}, [](const auto& b) { return b->times.front(); });
    block -= block == recording.blocks.begin() ? 0 : 1;
    const auto& times = (*block)->times;
    std::size_t row = std::max<std::ptrdiff_t>(0, std::ranges::upper_bound(times, from) - times.begin() - 1);
    for (; block != recording.blocks.end(); ++block, row = 0) {
        for (; row < (*block)->times.size(); ++row) {
            visit(**block, row);
            if ((*block)->times[row] > to) {
                return;
            }
        }
    }
}

}  // namespace

double Recording::end() const {
    const double duration = model->plan().duration;
    return summary || std::isinf(duration) ? computed() : duration;
}

const Checkpoint& Recording::checkpointAt(double time) const {
    assert(!checkpoints.empty());
    const auto after = std::ranges::upper_bound(checkpoints, time, {}, [](const auto& c) { return c->state.time; });
    return **(after == checkpoints.begin() ? after : after - 1);
}

double Recording::valueAt(std::size_t channel, double time) const {
    if (time < 0 || time > computed()) {
        return missing;
    }
    CurvePoint found;
    forRowsAround(*this, time, time, [&](const RowBlock& block, std::size_t row) {
        const CurvePoint next{block.times[row], block.cell(channel, row).value};
        if (next.time <= time) {
            found = next;
        } else if (found.time < time) {
            found.value += (next.value - found.value) * (time - found.time) / (next.time - found.time);
        }
    });
    return found.value;
}

std::vector<CurvePoint> Recording::curve(std::size_t channel, double from, double to, std::size_t buckets) const {
    std::vector<CurvePoint> points;
    CurvePoint low;
    CurvePoint high;
    bool lowIsLater = false;  // Not by their times, which are equal on both sides of a jump.
    const auto flush = [&] {
        if (std::isnan(low.value)) {
            return;
        }
        points.push_back(lowIsLater ? high : low);
        if (low.value != high.value) {
            points.push_back(lowIsLater ? low : high);
        }
        low = high = {};
    };
    const double perSecond = to > from ? static_cast<double>(buckets) / (to - from) : 0;
    double bucket = -1;
    forRowsAround(*this, from, to, [&](const RowBlock& block, std::size_t row) {
        const double time = block.times[row];
        const Extent extent = block.cell(channel, row).extent;
        // Rounding up gives the first point a bucket of its own, so the curve starts where the channel does.
        const double its = std::ceil((time - from) * perSecond);
        if (its != bucket || extent.empty() || time == computed()) {
            flush();
            bucket = its;
        }
        if (extent.empty()) {
            if (!points.empty() && !std::isnan(points.back().value)) {
                points.push_back({time, missing});
            }
            return;
        }
        if (!(extent.low >= low.value)) {
            low = {time, extent.low};
            lowIsLater = true;
        }
        if (!(extent.high <= high.value)) {
            high = {time, extent.high};
            lowIsLater = low.time == time && extent.low < extent.high && block.cell(channel, row).value == extent.low;
        }
    });
    flush();
    return points;
}

std::vector<Position> Recording::path(const std::array<std::optional<std::size_t>, 3>& channels, double from, double to,
                                      std::size_t most) const {
    std::vector<Position> points;
    // Points are kept on a grid that is fixed in time, so that a growing trail does not shimmer.
    const double spacing = to > from ? std::exp2(std::ceil(std::log2((to - from) / static_cast<double>(most)))) : 1;
    double slot = -1;
    forRowsAround(*this, from, to, [&](const RowBlock& block, std::size_t row) {
        const double time = block.times[row];
        if (time > to || std::floor(time / spacing) == slot) {
            return;
        }
        slot = std::floor(time / spacing);
        Position& point = points.emplace_back();
        for (std::size_t axis = 0; axis < point.size(); ++axis) {
            point[axis] = channels[axis] ? block.cell(*channels[axis], row).value : 0;
        }
    });
    return points;
}

std::size_t Recording::bytes() const {
    std::size_t total = 0;
    for (const auto& block : blocks) {
        total += block->times.size() * bytesOfRow(block->columns.size());
    }
    for (const auto& checkpoint : checkpoints) {
        total += bytesOf(*checkpoint);
    }
    return total;
}

std::size_t bytesOf(const Checkpoint& checkpoint) {
    constexpr std::size_t allocatorOverhead = 128;
    return sizeof(Checkpoint) + allocatorOverhead +
           sizeof(double) * (checkpoint.state.y.size() + checkpoint.state.memory.size()) +
           sizeof(Extent) * checkpoint.totals.extents.size();
}

std::size_t bytesOfRow(std::size_t channels) {
    return sizeof(double) + channels * sizeof(Cell);
}

}  // namespace kinelab
