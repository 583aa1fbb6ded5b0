#pragma once

#include <span>
#include <vector>

#include "core/numerics/ode_system.h"
#include "core/scenarios/slinky/parameters.h"

namespace kinelab::slinky {

/// The masses and links as they hang, counted from 0 at the top. Link i joins masses i and i + 1.
struct Chain {
    explicit Chain(const Parameters& parameters);

    /// The time that a wave takes from end to end, in s.
    double crossingTime() const;

    Parameters p;
    std::size_t count;               ///< N
    double mass;                     ///< m, of each
    double stiffness;                ///< k, of each link
    double restLength;               ///< l0
    double closedLength;             ///< d
    std::size_t openLinks = 0;       ///< those below them start closed
    std::vector<double> linkLength;  ///< while hanging
    std::vector<double> depth;       ///< while hanging
    double centerDepth = 0;          ///< while hanging
};

/// The places in State::memory. From `firstLink` on there is a flag for each link, if coils touch: 1 is closed.
enum Memory : std::size_t { bottomStarted, overlapped, collapsed, impactLoss, openLinkCount, firstLink };

/// A state, by name. State::y holds each mass's drop from where it hung, then the velocities, then the work of drags;
/// down is positive. Measured from the hanging shape, the forces that balance there cancel exactly, so the bottom
/// keeps perfectly still until the wave comes.
class Motion {
public:
    Motion(const Chain& chain, const Instant& now)
        : drop(now.y.first(chain.count)),
          velocity(now.y.subspan(chain.count, chain.count)),
          work(now.y.back()),
          chain_(chain),
          closed_(now.memory.subspan(firstLink)) {}

    double depth(std::size_t mass) const { return chain_.depth[mass] + drop[mass]; }
    double lengthening(std::size_t link) const { return drop[link + 1] - drop[link]; }
    bool isClosed(std::size_t link) const { return !closed_.empty() && closed_[link] != 0; }
    double length(std::size_t link) const {
        return isClosed(link) ? chain_.closedLength : chain_.linkLength[link] + lengthening(link);
    }

    double centerDepth() const;
    double centerVelocity() const;

    std::span<const double> drop;
    std::span<const double> velocity;
    double work;

private:
    const Chain& chain_;
    std::span<const double> closed_;
};

State startOf(const Chain& chain);

/// The mass that is number `index` of `chosen` evenly spread ones, from the top to the bottom.
std::size_t evenlyChosen(const Chain& chain, std::size_t index, std::size_t chosen);

}  // namespace kinelab::slinky
