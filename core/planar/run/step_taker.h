#pragma once

#include "core/numerics/quintic_interpolant.h"
#include "core/numerics/single_step.h"
#include "core/planar/run/dynamics.h"

namespace kinelab::planar {

/// Takes smooth steps of a machine whose bonds stay as they are.
class StepTaker {
public:
    explicit StepTaker(Dynamics& dynamics);

    /// Prepares a step from the adopted state, which must stay in place during the step. Which rows are redundant is
    /// decided here for the whole step: deciding it at each stage loses a linkage's branch at dead points.
    void begin(const State& from);
    const std::vector<Use>& use() const { return use_; }

    /// Ends at or before `until`, on the rows, and leaves the next step's length in the memory.
    /// False if even the shortest step fails, or if it is stopped.
    bool take(double until, State& to, const std::stop_token& stop);

    /// Within that step. It has not been projected.
    void solutionAt(double time, std::span<double> y);

    /// The square roots of the least pivots at the step's two ends.
    std::array<double, 2> clearances() const { return clearances_; }

private:
    bool ratesAt(double time, std::span<const double> y, std::span<double> out);
    void allowance(std::span<const double> y, std::span<double> errors) const;
    double longestStep();
    bool staysOnRows(State& to);

    Dynamics& dynamics_;
    const State* from_ = nullptr;
    std::stop_token stop_;
    std::vector<Use> use_;
    std::vector<double> startRates_;
    bool startSolved_ = false;
    std::vector<double> rowRates_;
    double endTime_ = 0;
    std::vector<double> end_;
    std::array<double, 2> clearances_{};
    int evaluations_ = 0;
    SingleStep step_;
    QuinticInterpolant interpolant_;
    bool fitted_ = false;
};

}  // namespace kinelab::planar
