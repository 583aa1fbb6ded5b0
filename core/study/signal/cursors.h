#pragma once

#include <array>

#include "core/study/signal/curve_fit.h"

namespace kinelab {

/// Two times on the charts, and what is measured between them.
struct Cursors {
    std::array<double, 2> times{};  ///< s, in either order
    std::string channel;
    bool onData = false;  ///< they measure the channel's imported points, and not the run
    std::optional<CurveKind> curve;

    Extent span() const { return {std::min(times[0], times[1]), std::max(times[0], times[1])}; }

    bool operator==(const Cursors&) const = default;
};

/// What the cursors read. A number that does not exist is `missing`.
struct CursorReading {
    Cursors cursors;
    std::array<double, 2> values{missing, missing};
    std::optional<SpanStatistics> statistics;
    std::optional<CurveFit> fit;
    Message problem;  ///< why there is no fit
};

/// `data` is the channel's imported points, if the cursors are on those. Throws Interrupted.
CursorReading readCursors(const Cursors& cursors, const Recording& run, const Signal* data,
                          const std::stop_token& stop = {});

}  // namespace kinelab
