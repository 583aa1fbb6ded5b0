#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace kinelab {

/// One explicit Runge-Kutta step of SUNDIALS', for a caller that changes the solution between steps.
/// A step depends on nothing but its arguments.
class SingleStep {
public:
    /// From the time since the step's start. False if there are none.
    using Rates = std::function<bool(double elapsed, std::span<const double> y, std::span<double> rates)>;
    /// The error that is allowed in each number of this solution.
    using Allowance = std::function<void(std::span<const double> y, std::span<double> errors)>;

    struct Taken {
        double length = 0;
        double next = 0;  ///< the length to try next
    };

    SingleStep(std::size_t size, int order, Rates rates, Allowance allowance);
    ~SingleStep();
    SingleStep(const SingleStep&) = delete;
    SingleStep& operator=(const SingleStep&) = delete;

    /// Advances `y` by this length, or by less if its error asks for that. Empty if it fails.
    std::optional<Taken> take(std::span<double> y, double length);

private:
    struct Solver;
    std::unique_ptr<Solver> solver_;
};

}  // namespace kinelab
