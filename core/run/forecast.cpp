#include "core/run/forecast.h"

#include <algorithm>
#include <cmath>

namespace kinelab {

std::optional<double> TimeLeft::at(double part, Clock::time_point now) {
    if (!start_ || part < partAtStart_) {
        start_ = now;
        partAtStart_ = part;
    }
    const double watched = std::chrono::duration<double>(now - *start_).count();
    return watched >= 0.3 && part > partAtStart_
               ? std::optional(watched * std::max(0.0, 1 - part) / (part - partAtStart_))
               : std::nullopt;
}

Message timeLeftText(double seconds) {
    if (seconds >= 5400) {
        return {KL_TEXT("about {} h left"), std::lround(std::min(seconds / 3600, 1e6))};
    }
    if (seconds >= 90) {
        return {KL_TEXT("about {} min left"), std::lround(seconds / 60)};
    }
    return {KL_TEXT("about {} s left"), seconds < 10 ? std::lround(std::ceil(seconds)) : 5 * std::lround(seconds / 5)};
}

Message shortcutOf(const Plan& plan) {
    return plan.shortcut.empty() ? KL_TEXT("a shorter duration would take less time") : plan.shortcut;
}

}  // namespace kinelab
