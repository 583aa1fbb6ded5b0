#pragma once

#include <array>
#include <string>
#include <vector>

namespace kinelab {

/// A place in a scenario's own x, y and z, in meters.
using Position = std::array<double, 3>;

struct DragSample {
    double time = 0;  ///< s
    Position target{};

    bool operator==(const DragSample&) const = default;
};

/// A time-stamped input: a spring of no length, from one of the model's points to a target that moves in straight
/// lines between the samples. It pulls with `stiffness × (target − point)`, from the first sample until the last.
struct Drag {
    std::string point;                ///< the name of one of the model's grab handles
    double stiffness = 0;             ///< N/m
    std::vector<DragSample> samples;  ///< at least one, in strictly rising time

    bool actsAt(double time) const { return time >= samples.front().time && time < samples.back().time; }

    /// Holds still outside the samples' times.
    Position targetAt(double time) const;

    /// The first sample time after `time`, or infinity. The force is smooth until then.
    double nextSampleAfter(double time) const;

    /// Throws InputError unless the numbers are finite and the times rise.
    void check() const;

    bool operator==(const Drag&) const = default;
};

/// The time up to which two lists of drags pull alike: infinity if they are equal.
double agreeUntil(const std::vector<Drag>& a, const std::vector<Drag>& b);

}  // namespace kinelab
