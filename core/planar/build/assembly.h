#pragma once

#include "core/planar/build/placing.h"

namespace kinelab::planar {

/// The first numbers of a state's memory. The events' times, the parts' own, the gaps' levels and the hardest
/// impacts follow, and last the
/// part, feature and grip of each closed bond.
enum Remembered : std::size_t {
    isSettled,
    nextStep,
    jammedAt,  ///< 1 + a part's index, or past the parts a point's; 0 if it has not jammed
    deadPointTime,
    pivotSlope,
    crawls,
    rescues,
    lastRescue,
    stalls,
    lastSwitch,
    startEnergy,
    firstEvent,
};

/// The time of what has not happened.
inline constexpr double never = -1;

/// A machine with one set of values. It never changes.
struct Assembly {
    struct Member {
        std::unique_ptr<const Part> part;
        std::size_t memory = 0;  ///< where its own starts
        std::size_t memorySize = 0;
        std::size_t levels = 0;  ///< where those of its gaps start
        std::optional<std::size_t> since;
        std::optional<std::size_t> until;

        bool acts(std::span<const double> all) const {
            return (!since || all[firstEvent + *since] != never) && (!until || all[firstEvent + *until] == never);
        }
        template <class Number>
        std::span<Number> own(std::span<Number> all) const {
            return all.subspan(memory, memorySize);
        }
    };

    /// The first three constants are gravity, the duration and the tolerance. Throws InputError.
    Assembly(std::shared_ptr<const Blueprint> blueprint, std::span<const double> constants);

    /// A state's `y` is x, y and the angle of each free mover, then their rates, the work put in, and the energy lost.
    std::size_t workIndex() const { return 6 * structure.freeCount(); }
    std::size_t lossIndex() const { return workIndex() + 1; }

    /// At the start, but still, and with no bonds.
    State restingState() const;

    std::shared_ptr<const Blueprint> plan;
    Placing placing;
    Structure structure;
    double duration;
    double tolerance;
    std::vector<Member> members;
    std::vector<std::size_t> pushers;  ///< those that may have forces without rows
    std::size_t firstImpulse = 0;      ///< one for each part, and then one for each pin
    std::size_t firstBond = 0;
};

}  // namespace kinelab::planar
