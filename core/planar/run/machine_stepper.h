#pragma once

#include <mutex>

#include "core/planar/run/step_taker.h"

namespace kinelab::planar {

/// Lends out room to work in, so that any number of threads can use one machine.
class Workshop {
public:
    struct Bench {
        Dynamics dynamics;
        std::optional<StepTaker> steps;
    };
    using Loan = std::unique_ptr<Bench, std::function<void(Bench*)>>;

    /// The assembly and the hands must outlive it, and it must outlive its loans.
    Workshop(const Assembly& assembly, std::span<const Hand> hands) : assembly_(assembly), hands_(hands) {}

    Loan borrow() const;

private:
    const Assembly& assembly_;
    std::span<const Hand> hands_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Bench>> idle_;
};

/// For Model::stepper. A machine that jams finishes, with `jammedAt` in its memory. It fails at `mostEffort`, of which
/// a millisecond takes about a hundred.
std::unique_ptr<Stepper> machineStepper(Workshop::Loan bench, const State& from, double until,
                                        double mostEffort = INFINITY);

}  // namespace kinelab::planar
