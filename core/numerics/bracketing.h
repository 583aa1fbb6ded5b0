#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace kinelab {

/// Where a function that is at least 0 at `low` and below 0 at `high` falls, to round-off and on the side where it has
/// fallen. It is the Illinois method, with a bisection whenever three rounds have not halved the bracket.
template <class Function>
double firstFall(const Function& function, double low, double high) {
    double above = std::min(function(low), std::numeric_limits<double>::max());
    double below = function(high);
    const double fine = std::max(4 * std::numeric_limits<double>::epsilon() * std::abs(high), 1e-15 * (high - low));
    double checked = high - low;
    int lastSide = 0;
    for (int round = 1; high - low > fine && above >= 0 && below < 0; ++round) {
        const bool slow = round % 3 == 0 && high - low > std::exchange(checked, high - low) / 2;
        const double secant = low + (high - low) * (slow ? 0.5 : above / (above - below));
        const double time = std::min(std::max(secant, low + fine / 2), high - fine / 2);
        const double value = function(time);
        if (value < 0) {
            above /= std::exchange(lastSide, -1) < 0 ? 2 : 1;
            high = time;
            below = value;
        } else {
            below /= std::exchange(lastSide, 1) > 0 ? 2 : 1;
            low = time;
            above = std::min(value, std::numeric_limits<double>::max());
        }
    }
    return high;
}

/// The place and value of a function's one minimum, by golden section. It ends early at a value below `enough`.
template <class Function>
std::pair<double, double> lowestPoint(const Function& function, double low, double high, double enough) {
    constexpr double golden = 0.381966011250105;
    double best = low + golden * (high - low);
    double least = function(best);
    for (int round = 0; round < 30 && least >= enough; ++round) {
        const bool rightward = high - best > best - low;
        const double place = best + golden * ((rightward ? high : low) - best);
        if (const double value = function(place); value < least) {
            (rightward ? low : high) = std::exchange(best, place);
            least = value;
        } else {
            (rightward ? high : low) = place;
        }
    }
    return {best, least};
}

}  // namespace kinelab
