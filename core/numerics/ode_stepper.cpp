#include "core/numerics/ode_stepper.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "core/numerics/integrator.h"

namespace kinelab {
namespace {

// Effort is counted in adaptive steps of a small system, a few microseconds each. A run may spend `effortAtOnce` at any
// time, and earns `mostAdaptiveSteps` more over its horizon. So a hopeless run ends within seconds rather than at the
// end of its allowance, and at the same place on any machine.
constexpr double effortAtOnce = 1e6;
constexpr double effortOfEvent = 100;

class OdeStepper final : public Stepper {
public:
    OdeStepper(std::unique_ptr<const OdeSystem> system, const SolverParameters& solver, State from, double until)
        : system_(std::move(system)),
          shape_(system_->shape()),
          solver_(solver),
          until_(until),
          reached_(std::move(from)),
          watched_(shape_.guards + shape_.turns) {
        system_->note(reached_);
    }

    Arrival advance(double time, const std::stop_token& stop) override {
        assert(time <= until_);
        sampling_ = false;
        for (;;) {
            if (!ahead_) {
                if (const auto guard = guardsUnchecked_ ? brokenGuard() : std::nullopt) {
                    return cross(*guard);
                }
                guardsUnchecked_ = false;
                if (time <= reached_.time) {
                    return {};
                }
                if (stop.stop_requested()) {
                    return {.kind = Arrival::Kind::stopped};
                }
                // SUNDIALS cannot step across a mere rounding error in the time, and nothing moves in one.
                if (until_ - reached_.time < 1e-13 * until_) {
                    reached_.time = until_;
                    continue;
                }
                ahead_ = nextStep();
            }
            if (!ahead_->failure.empty()) {
                return failed(ahead_->failure);
            }
            if (time < ahead_->end) {
                sample_ = reached_;
                moveTo(time, sample_);
                sampling_ = true;
                return {};
            }
            const auto guard = ahead_->guard;
            moveTo(ahead_->end, reached_);
            ahead_.reset();
            if (!std::ranges::all_of(reached_.y, [](double value) { return std::isfinite(value); })) {
                return failed(KL_TEXT("its numbers overflowed"));
            }
            system_->note(reached_);
            if (guard) {
                return cross(*guard);
            }
        }
    }

    const State& state() override { return sampling_ ? sample_ : reached_; }

private:
    static Arrival failed(Message message) { return {.kind = Arrival::Kind::failed, .message = std::move(message)}; }

    bool spend(double effort) {
        reached_.effort += effort;
        return reached_.effort <= effortAtOnce + shape_.extraSteps + mostAdaptiveSteps * reached_.time / shape_.horizon;
    }

    SolverStep nextStep() {
        // The number of fixed steps is the user's choice, and is checked before the run.
        if (!solver_.hasFixedSteps() && !spend(1 + static_cast<double>(reached_.y.size()) / 100)) {
            return {.failure = KL_TEXT("the motion is so fast that following it would take too many steps")};
        }
        if (!integrator_) {
            const Integrator::Task task{*system_, reached_, until_};
            integrator_ = solver_.hasFixedSteps() ? fixedIntegrator(task, solver_.method, solver_.timeStep)
                                                  : adaptiveIntegrator(task, solver_.tolerance);
        }
        if (std::exchange(motionChanged_, false)) {
            integrator_->restart();
        }
        return integrator_->nextStep();
    }

    void moveTo(double time, State& state) {
        if (time > state.time) {
            integrator_->solutionAt(time, state.y);
            system_->project(state.y, state.memory);
            state.time = time;
        }
    }

    std::optional<std::size_t> brokenGuard() {
        system_->watch(Instant::of(reached_), watched_);
        const auto guards = std::span(watched_).first(shape_.guards);
        const auto broken = std::ranges::find_if(guards, [](double value) { return value < 0; });
        return broken == guards.end() ? std::nullopt : std::optional<std::size_t>(broken - guards.begin());
    }

    Arrival cross(std::size_t guard) {
        if (!spend(effortOfEvent)) {
            return failed(KL_TEXT("events kept following each other with next to no time between"));
        }
        State before = reached_;
        Transition transition = system_->cross(reached_, guard);
        system_->note(reached_);
        guardsUnchecked_ = true;
        Arrival arrival{.kind = transition.endsRun ? Arrival::Kind::finished : Arrival::Kind::event,
                        .events = std::move(transition.events)};
        if (transition.changesMotion) {
            motionChanged_ = true;
            arrival.before = std::move(before);
        }
        return arrival;
    }

    std::unique_ptr<const OdeSystem> system_;
    OdeSystem::Shape shape_;
    SolverParameters solver_;
    double until_;
    State reached_;                    ///< at the end of the last step that has been passed
    std::optional<SolverStep> ahead_;  ///< the step from there on, once a later time has been asked for
    State sample_;                     ///< within that step
    bool sampling_ = false;
    bool guardsUnchecked_ = true;
    bool motionChanged_ = true;
    std::vector<double> watched_;
    std::unique_ptr<Integrator> integrator_;
};

}  // namespace

std::unique_ptr<Stepper> odeStepper(std::unique_ptr<const OdeSystem> system, const SolverParameters& solver,
                                    const State& from, double until) {
    return std::make_unique<OdeStepper>(std::move(system), solver, from, until);
}

}  // namespace kinelab
