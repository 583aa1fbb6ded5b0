#include "core/study/signal/signal.h"

#include <algorithm>
#include <cmath>

#include "core/run/channel_reader.h"
#include "core/run/cursor.h"

namespace kinelab {
namespace {

std::pair<std::size_t, std::size_t> indicesIn(const Signal& signal, Extent span) {
    return {std::ranges::lower_bound(signal.times, span.low) - signal.times.begin(),
            std::ranges::upper_bound(signal.times, span.high) - signal.times.begin()};
}

/// When the line from point i − 1 to point i has this level.
double crossing(const Signal& signal, std::size_t i, double level) {
    return std::lerp(signal.times[i - 1], signal.times[i],
                     (level - signal.values[i - 1]) / (signal.values[i] - signal.values[i - 1]));
}

/// The top of the parabola through a point and its neighbors.
double summitAt(const Signal& signal, std::size_t i) {
    const auto& t = signal.times;
    const auto& y = signal.values;
    const double before = (y[i] - y[i - 1]) / (t[i] - t[i - 1]);
    const double after = (y[i + 1] - y[i]) / (t[i + 1] - t[i]);
    const double time = std::lerp((t[i - 1] + t[i]) / 2, (t[i] + t[i + 1]) / 2, before / (before - after));
    return std::isfinite(time) ? time : t[i];
}

/// A rise counts only once the signal has gone from below a band to above it, so noise adds none. The band is as wide
/// as the roughness from point to point, which for a smooth curve is next to nothing.
std::optional<double> periodOf(const Signal& signal, double level, double spread) {
    const std::vector<double>& y = signal.values;
    double roughness = 0;
    for (std::size_t i = 2; i < y.size(); ++i) {
        roughness += std::abs(y[i] - 2 * y[i - 1] + y[i - 2]) / static_cast<double>(y.size());
    }
    const double band = std::min(1.5 * roughness, spread / 5);
    std::vector<double> rises;
    std::optional<std::size_t> lastBelow;
    double crossings = 0;
    double times = 0;
    for (std::size_t i = 0; i < y.size(); ++i) {
        if (y[i] < level - band) {
            lastBelow = i;
            crossings = times = 0;
        } else if (lastBelow) {
            if (y[i - 1] < level && y[i] >= level) {
                times += crossing(signal, i, level);
                ++crossings;
            }
            if (y[i] >= level + band) {
                rises.push_back(times / crossings);
                lastBelow.reset();
            }
        }
    }
    return rises.size() < 2 ? std::nullopt : std::optional((rises.back() - rises.front()) / (rises.size() - 1.0));
}

}  // namespace

Signal sampleChannel(const Recording& run, std::size_t channel, Extent span, const std::stop_token& stop) {
    span = {std::max(span.low, 0.0), std::min(span.high, run.computed())};
    Signal signal;
    if (span.empty()) {
        return signal;
    }
    const State& start = run.checkpointAt(span.low).state;
    const double length = span.high - span.low;
    double interval = length / std::clamp(std::ceil(length / run.model->cadence(start).scan), 4000.0, 1e6);
    if (const double quantum = run.model->plan().quantum; quantum > 0) {
        interval = std::max(1.0, std::floor(interval / quantum)) * quantum;
    }
    ChannelReader reader(run.experiment, *run.model);
    Cursor cursor(run.model, run.experiment.drags, start);
    for (std::size_t i = 0;; ++i) {
        const double next = span.low + static_cast<double>(i) * interval;
        const double time = next < span.high - 1e-6 * interval ? next : span.high;
        const Arrival::Kind arrived = cursor.seek(time, stop);
        if (arrived == Arrival::Kind::stopped) {
            throw Interrupted();
        }
        const State& state = cursor.state();
        if (arrived != Arrival::Kind::failed && reader.read(state) &&
            std::isfinite(channelValue(reader.channels(), channel)) &&
            (signal.times.empty() || state.time > signal.times.back())) {
            signal.times.push_back(state.time);
            signal.values.push_back(channelValue(reader.channels(), channel));
        }
        if (arrived != Arrival::Kind::onTime || time == span.high) {
            return signal;
        }
    }
}

Signal partOf(const Signal& signal, Extent span) {
    const auto [first, end] = indicesIn(signal, span);
    const auto slice = [first, end](const std::vector<double>& all) {
        return std::vector(all.data() + first, all.data() + std::max(first, end));
    };
    return {slice(signal.times), slice(signal.values)};
}

double valueOf(const Signal& signal, double time) {
    const auto [same, after] = indicesIn(signal, {time, time});
    if (same < after) {
        return signal.values[same];
    }
    if (after == 0 || after == signal.times.size()) {
        return missing;
    }
    return std::lerp(signal.values[after - 1], signal.values[after],
                     (time - signal.times[after - 1]) / (signal.times[after] - signal.times[after - 1]));
}

std::optional<double> landmarkNear(const Signal& signal, double time, double reach) {
    const std::vector<double>& y = signal.values;
    const auto [first, end] = indicesIn(signal, {time - reach, time + reach});
    std::optional<double> nearest;
    const auto offer = [&](double candidate) {
        if (std::abs(candidate - time) <= std::abs(nearest.value_or(time + reach) - time)) {
            nearest = candidate;
        }
    };
    for (std::size_t i = std::max<std::size_t>(first, 1); i < std::min(end + 1, y.size()); ++i) {
        if ((y[i - 1] < 0) != (y[i] < 0)) {
            offer(crossing(signal, i, 0));
        }
    }
    // Only the highest and the lowest within reach, so that noise offers no peak of its own.
    if (first < end) {
        const auto [lowest, highest] = std::minmax_element(y.data() + first, y.data() + end);
        for (const auto& [point, sign] : {std::pair(lowest, -1), std::pair(highest, 1)}) {
            const auto i = static_cast<std::size_t>(point - y.data());
            if (i > 0 && i + 1 < y.size() && sign * (y[i] - y[i - 1]) >= 0 && sign * (y[i] - y[i + 1]) >= 0 &&
                y[i - 1] + y[i + 1] != 2 * y[i]) {
                offer(summitAt(signal, i));
            }
        }
    }
    return nearest;
}

std::optional<SpanStatistics> statisticsOf(const Signal& signal) {
    const auto& t = signal.times;
    const auto& y = signal.values;
    if (t.size() < 2 || t.back() == t.front()) {
        return std::nullopt;
    }
    const auto [lowest, highest] = std::ranges::minmax(y);
    SpanStatistics found{.lowest = lowest, .highest = highest};
    double squares = 0;
    for (std::size_t i = 1; i < t.size(); ++i) {
        found.area += (t[i] - t[i - 1]) * (y[i] + y[i - 1]) / 2;
        squares += (t[i] - t[i - 1]) * (y[i] * y[i] + y[i - 1] * y[i - 1]) / 2;
    }
    found.mean = found.area / (t.back() - t.front());
    found.rms = std::sqrt(squares / (t.back() - t.front()));
    if (highest - lowest > 1e-9 * found.rms) {
        found.period = periodOf(signal, found.mean, highest - lowest);
    }
    return found;
}

}  // namespace kinelab
