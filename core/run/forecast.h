#pragma once

#include <chrono>
#include <optional>

#include "core/model/model.h"

namespace kinelab {

/// Foresees how long a piece of work will still take, from its pace since it was first asked.
class TimeLeft {
public:
    using Clock = std::chrono::steady_clock;

    /// Long enough to be worth saying what would shorten it, in s.
    static constexpr double longWait = 15;

    /// In s, where `part` of the work is done. Nothing until the pace has been watched for a moment.
    std::optional<double> at(double part, Clock::time_point now = Clock::now());

private:
    std::optional<Clock::time_point> start_;
    double partAtStart_ = 0;
};

/// "about 2 min left", with no more digits than a forecast has.
Message timeLeftText(double seconds);

/// What would make this run quicker to compute.
Message shortcutOf(const Plan& plan);

}  // namespace kinelab
