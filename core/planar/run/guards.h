#pragma once

#include "core/planar/run/dynamics.h"

namespace kinelab::planar {

/// Something that must not fall below zero while the bonds stay as they are.
struct Guard {
    enum class Kind { gap, margin, normalForce, friction, event };

    Kind kind = Kind::gap;
    std::size_t index = 0;  ///< of the part, the bond or the event
    std::size_t gap = 0;
};

/// Where in a step the first guard falls.
struct Crossing {
    double time = 0;
    Guard guard;
    /// For a gap: when it closed, if it was open before. It falls a little later, when it has sunk in.
    std::optional<double> closing;
};

/// Watches the guards of one step.
class Guards {
public:
    /// Fills in the solution at a time within the step.
    using Solution = std::function<void(double time, std::span<double> y)>;

    Guards(Dynamics& dynamics, Solution solution) : dynamics_(dynamics), solution_(std::move(solution)) {}

    /// Lists those of the state that the dynamics has adopted, and gives the first that is below zero already.
    /// `use` says which rows are redundant, and must outlive the step.
    std::optional<Guard> begin(const State& state, const std::vector<Use>& use);

    /// Samples the step, and searches each dip between the samples.
    std::optional<Crossing> firstCrossing(double from, double to);

    /// The events that may happen next, and whose conditions hold in the adopted state.
    static std::vector<std::size_t> eventsThatHold(Dynamics& dynamics, const State& state);

private:
    static constexpr std::size_t intervals = 4;

    void prepare(double time, std::span<const double> y, bool forces, bool events);
    Gap valueOf(const Guard& guard) const;
    Gap valueAt(const Guard& guard, double time);
    bool needsForces(const Guard& guard) const;
    void sampleAll(double time, std::span<const double> y, std::vector<Gap>& values);
    std::optional<double> timeBelowZero(std::size_t guard, std::size_t interval, double from, double to);
    std::optional<double> closingBefore(const Guard& guard, double from, double sunk);

    Dynamics& dynamics_;
    Solution solution_;
    const std::vector<Use>* use_ = nullptr;
    std::vector<Guard> guards_;
    std::array<std::vector<Gap>, intervals + 1> samples_;
    std::vector<double> y_;
    bool anyForces_ = false;
    bool anyEvents_ = false;
    double slack_ = 0;  ///< of the forces that were last solved for
    std::optional<RowSystem::Question> question_;
};

}  // namespace kinelab::planar
