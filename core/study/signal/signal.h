#pragma once

#include <optional>
#include <vector>

#include "core/run/recording.h"
#include "core/tables/measurement.h"

namespace kinelab {

/// Finite values at rising times, of a run or of measurements.
using Signal = MeasuredPoints;

/// A channel over a span, evenly and at least as finely as the run was scanned, up to a million points. It is computed
/// again from a checkpoint, since a long recording's rows are merged. Throws Interrupted.
Signal sampleChannel(const Recording& run, std::size_t channel, Extent span, const std::stop_token& stop = {});

/// The points within the span.
Signal partOf(const Signal& signal, Extent span);

/// Between two points; `missing` beyond the ends.
double valueOf(const Signal& signal, double time);

/// The time of the peak, trough or zero crossing nearest to `time`, if there is one within `reach`.
std::optional<double> landmarkNear(const Signal& signal, double time, double reach);

/// Of the time from a signal's first point to its last.
struct SpanStatistics {
    double mean = 0;
    double rms = 0;
    double lowest = 0;
    double highest = 0;
    double area = 0;
    /// The mean time between rises through the mean, if there are two.
    std::optional<double> period;
};

/// Empty unless the signal spans some time.
std::optional<SpanStatistics> statisticsOf(const Signal& signal);

}  // namespace kinelab
