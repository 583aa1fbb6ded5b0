#include <algorithm>
#include <cmath>

#include "core/numerics/integrator.h"

namespace kinelab {
namespace {

/// Between the ends of a step, the solution is what a shorter step from the same start would give. So it is as accurate
/// as the method, and an event lies exactly on it.
class FixedIntegrator final : public Integrator {
public:
    FixedIntegrator(const Task& task, Method method, double timeStep)
        : task_(task), shape_(task.system.shape()), method_(method), timeStep_(timeStep) {
        for (auto* vector : {&start_, &startRates_, &end_, &trial_, &stage_, &stageRates_}) {
            vector->resize(task.state.y.size());
        }
        for (auto* values : {&watchedBefore_, &watchedAfter_, &watchedTrial_}) {
            values->resize(shape_.guards + shape_.turns);
        }
    }

    void restart() override {
        reached_ = endTime_ = task_.state.time;
        end_ = task_.state.y;
        watchAt(reached_, watchedBefore_);
    }

    SolverStep nextStep() override {
        if (reached_ == endTime_) {
            takeStep();
        }
        SolverStep step{.end = endTime_};
        watchAt(endTime_, watchedAfter_);
        if (crossed(watchedAfter_)) {
            step.end = firstCrossing();
            step.guard = fallenGuard(watchedAfter_);
        }
        reached_ = step.end;
        std::swap(watchedBefore_, watchedAfter_);
        return step;
    }

    void solutionAt(double time, std::span<double> y) override {
        if (time == endTime_) {
            std::ranges::copy(end_, y.begin());
        } else {
            stepBy(time - startTime_, y);
        }
    }

private:
    void takeStep() {
        startTime_ = endTime_;
        std::swap(start_, end_);
        // The slack keeps round-off in a leg's ends from adding a sliver of a step.
        constexpr double slack = 1e-5;
        const double onGrid = (std::floor(startTime_ / timeStep_ + slack) + 1) * timeStep_;
        endTime_ = onGrid > task_.until - slack * timeStep_ ? task_.until : onGrid;
        task_.system.rates({startTime_, start_, task_.state.memory}, startRates_);
        stepBy(endTime_ - startTime_, end_);
    }

    void stepBy(double h, std::span<double> y) {
        if (method_ == Method::rk4) {
            rungeKutta(h, y);
        } else {
            symplecticEuler(h, y);
        }
        task_.system.project(y, task_.state.memory);
    }

    ///   k1 = f(t, y)    k2 = f(t + h/2, y + h/2 k1)    k3 = f(t + h/2, y + h/2 k2)    k4 = f(t + h, y + h k3)
    ///   y(t + h) = y + h (k1 + 2 k2 + 2 k3 + k4) / 6
    void rungeKutta(double h, std::span<double> y) {
        stageRates_ = startRates_;
        std::ranges::copy(startRates_, y.begin());
        for (const auto& [reach, weight] : {std::pair{h / 2, 2.0}, {h / 2, 2.0}, {h, 1.0}}) {
            for (std::size_t i = 0; i < y.size(); ++i) {
                stage_[i] = start_[i] + reach * stageRates_[i];
            }
            task_.system.rates({startTime_ + reach, stage_, task_.state.memory}, stageRates_);
            for (std::size_t i = 0; i < y.size(); ++i) {
                y[i] += weight * stageRates_[i];
            }
        }
        for (std::size_t i = 0; i < y.size(); ++i) {
            y[i] = start_[i] + h / 6 * y[i];
        }
    }

    /// The velocities first, and then the positions with the new velocities.
    void symplecticEuler(double h, std::span<double> y) const {
        const std::size_t n = shape_.positions;
        for (std::size_t i = n; i < y.size(); ++i) {
            y[i] = start_[i] + h * startRates_[i];
        }
        for (std::size_t i = 0; i < n; ++i) {
            y[i] = start_[i] + h * y[n + i];
        }
    }

    void watchAt(double time, std::vector<double>& values) {
        solutionAt(time, trial_);
        task_.system.watch({time, trial_, task_.state.memory}, values);
    }

    std::optional<std::size_t> fallenGuard(const std::vector<double>& values) const {
        for (std::size_t i = 0; i < shape_.guards; ++i) {
            if (values[i] < 0) {
                return i;
            }
        }
        return std::nullopt;
    }

    bool crossed(const std::vector<double>& values) const {
        for (std::size_t i = shape_.guards; i < values.size(); ++i) {
            if ((values[i] < 0) != (watchedBefore_[i] < 0)) {
                return true;
            }
        }
        return fallenGuard(values).has_value();
    }

    /// Bisects, and leaves the values just past the crossing in `watchedAfter_`. An extreme is flat, so a turn needs
    /// far fewer digits than a guard.
    double firstCrossing() {
        double low = reached_;
        double high = endTime_;
        for (int halving = 0; halving < (fallenGuard(watchedAfter_) ? 52 : 16); ++halving) {
            const double middle = low + (high - low) / 2;
            if (middle <= low || middle >= high) {
                break;
            }
            watchAt(middle, watchedTrial_);
            if (crossed(watchedTrial_)) {
                high = middle;
                std::swap(watchedAfter_, watchedTrial_);
            } else {
                low = middle;
            }
        }
        return high;
    }

    Task task_;
    OdeSystem::Shape shape_;
    Method method_;
    double timeStep_;
    double startTime_ = 0;  ///< of the step
    double endTime_ = 0;
    double reached_ = 0;  ///< the end of the last step
    std::vector<double> start_, startRates_, end_, trial_, stage_, stageRates_;
    std::vector<double> watchedBefore_, watchedAfter_, watchedTrial_;
};

}  // namespace

std::unique_ptr<Integrator> fixedIntegrator(const Integrator::Task& task, Method method, double timeStep) {
    return std::make_unique<FixedIntegrator>(task, method, timeStep);
}

}  // namespace kinelab
