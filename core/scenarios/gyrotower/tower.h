#pragma once

#include <cstdint>
#include <vector>

#include "core/model/drag.h"
#include "core/model/stepper.h"
#include "core/scenarios/gyrotower/structure.h"

namespace kinelab::gyrotower {

/// State::y holds the network's motion, and then these.
enum Account : std::uint8_t { workInput, dissipated, accountCount };

/// State::memory. The sums are over the ends of all steps, of the top's drop from where it started.
enum Memory : std::uint8_t { lowestTop, dropSum, dropSquareSum, eventsTold, memoryCount };

/// A drag, with the number of its point.
struct Grip {
    int point = 0;
    Drag drag;

    Eigen::Vector3d targetAt(double time) const { return Eigen::Vector3d(drag.targetAt(time).data()); }
};

/// All that stays the same through one run.
struct Tower {
    /// Throws InputError if the values do not go together.
    Tower(const Parameters& parameters, const std::vector<Drag>& drags);

    /// The number of steps, from the start, that comes nearest to a time.
    std::int64_t stepsUntil(double time) const;

    /// Whether the push acts in this step. The first step is 1.
    bool pushedIn(std::int64_t step) const {
        const double time = static_cast<double>(step) * timeStep;
        return p.pushStart < time && time < p.pushStop && p.pushForce != 0;
    }

    int pushedPoint() const { return structure.top(p.pushedWheel()); }
    Motion motionOf(const State& state) const { return structure.motionIn(state.y); }
    std::size_t indexOf(Account account) const { return structure.start.size() + account; }

    Parameters p;
    Structure structure;
    double timeStep;  ///< s, with `auto` resolved
    std::int64_t steps = 0;
    std::vector<Grip> grips;
};

}  // namespace kinelab::gyrotower
