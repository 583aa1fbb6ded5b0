#pragma once

#include "core/formula/evaluator.h"
#include "core/planar/build/assembly.h"

namespace kinelab::planar {

/// A drag by the user, and the place that it pulls on.
struct Hand {
    Drag drag;
    Anchor anchor;
};

/// The equations of one machine, with room to work in. Only one thread may use it at a time. What it gives never
/// depends on what it did before.
class Dynamics {
public:
    /// The assembly and the hands must outlive it.
    Dynamics(const Assembly& assembly, std::span<const Hand> hands);
    Dynamics(const Dynamics&) = delete;
    Dynamics& operator=(const Dynamics&) = delete;

    /// Takes on a state's bonds and its motion. Its memory must stay in place until the next call.
    /// The hands that pull are those that do at `handTime`.
    void adopt(const State& state, double handTime);
    void adopt(const State& state) { adopt(state, handTime_); }

    /// Works with these bonds in place of the state's.
    void tryBonds(std::vector<Bond> bonds);
    /// Makes those that are not open the state's own.
    void keepBonds(State& state);

    void move(double time, std::span<const double> y);
    void fillRows();

    /// The accelerations under the forces that need no row, and the rows' biases.
    RowSystem::Question question();
    RowSystem::Question lastQuestion() const { return {free_, bias_, false, 1e-6 * scales().energy() / scales().size}; }

    /// Fills the rows, and finds the forces. The redundant rows are those that `use` drops, or else those that are now.
    bool solve(const std::vector<Use>* use = nullptr);

    /// After a solve: whether the forces that need no row all have values.
    bool isLoadFinite() const {
        return std::isfinite(loads_.input) &&
               std::ranges::all_of(free_, [](const auto& one) { return one.allFinite(); });
    }

    /// After a solve.
    void rates(std::span<double> out) const;

    /// The part of a row's rate that shakes and motors impose. A force in the row does minus that much work.
    double imposedRate(std::size_t row) const;

    /// After a solve: the size of the greatest force that a part exerts without a row.
    double pushOf(std::size_t part) const;

    /// After a move.
    Energy energy(std::span<const double> y) const;

    /// Fills in what running formulas use, and gives the machine's own channels. With `forces` it needs a solve.
    std::span<const double> measure(std::span<const double> y, bool forces);

    /// After `measure`. Below zero, the event's condition holds.
    double margin(std::size_t event) const;

    Now now(std::size_t part, bool forces = false) const;
    bool acts(std::size_t part) const { return acts_[part] != 0; }

    const Assembly& assembly() const { return assembly_; }
    const Scales& scales() const { return assembly_.structure.scales; }
    const Motion& motion() const { return motion_; }
    std::span<const double> memory() const { return memory_; }
    RowSystem& system() { return system_; }
    /// A number for each row, to work in.
    Eigen::VectorXd& rowScratch() { return scratch_; }

    /// Adds a change of each mover to the positions, or to the velocities.
    void shift(std::span<double> y, const Triples& change, bool velocities) const;

private:
    void evaluateLive();

    const Assembly& assembly_;
    const Structure& structure_;
    std::span<const Hand> hands_;
    double handTime_ = 0;
    std::span<const double> memory_;
    std::vector<char> acts_;
    std::optional<std::vector<double>> mode_;  ///< the end of the memory that the bonds were made from
    std::vector<std::size_t> firstBonds_;      ///< of each part
    Motion motion_;
    RowSystem system_;
    Loads loads_;
    Triples free_;
    Eigen::VectorXd bias_;
    Eigen::VectorXd scratch_;
    std::vector<double> slots_;
    std::vector<double> live_;
    std::vector<Evaluator> liveFormulas_;
    std::vector<Evaluator> margins_;
    std::vector<std::pair<std::size_t, Evaluator>> usersChannels_;
};

}  // namespace kinelab::planar
