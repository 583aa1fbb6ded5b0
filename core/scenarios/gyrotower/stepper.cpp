#include "core/scenarios/gyrotower/stepper.h"

#include <algorithm>
#include <utility>

namespace kinelab::gyrotower {
namespace {

class TowerStepper : public Stepper {
public:
    TowerStepper(const Tower& tower, State from, std::unique_ptr<SpringKernel> kernel)
        : tower_(tower), kernel_(std::move(kernel)), state_(std::move(from)), step_(tower.stepsUntil(state_.time)) {
        if (tower.p.hasPush()) {
            events_ = {{"push_start", tower.stepsUntil(tower.p.pushStart)},
                       {"push_stop", tower.stepsUntil(tower.p.pushStop)}};
        }
    }

    Arrival advance(double time, const std::stop_token& stop) override {
        std::int64_t last = tower_.stepsUntil(time);
        Arrival arrival;
        const auto told = static_cast<std::size_t>(state_.memory[eventsTold]);
        if (told < events_.size() && events_[told].step <= last) {
            last = events_[told].step;
            arrival = {.kind = Arrival::Kind::event, .events = {events_[told].name}};
            ++state_.memory[eventsTold];
        }
        const int summit = tower_.structure.summit();
        const double startHeight = tower_.structure.motionIn(tower_.structure.start).positions(2, summit);
        while (step_ < last) {
            if (stop.stop_requested()) {
                return {.kind = Arrival::Kind::stopped};
            }
            takeStep();
            const double height = kernel_->position(summit).z();
            const double drop = startHeight - height;
            state_.memory[lowestTop] = step_ == 1 ? height : std::min(state_.memory[lowestTop], height);
            state_.memory[dropSum] += drop;
            state_.memory[dropSquareSum] += drop * drop;
        }
        return arrival;
    }

    const State& state() override {
        if (const double time = timeAfter(step_); state_.time != time) {
            state_.time = time;
            kernel_->write(state_.y);
        }
        return state_;
    }

private:
    struct PushEvent {
        const char* name;
        std::int64_t step;
    };

    /// Where a load's point was before the step, and the grip that the load comes from, if any.
    struct LoadOrigin {
        Eigen::Vector3d position;
        const Grip* grip;
    };

    double timeAfter(std::int64_t steps) const { return static_cast<double>(steps) * tower_.timeStep; }

    void takeStep() {
        const double before = timeAfter(step_++);
        loads_.clear();
        origins_.clear();
        if (tower_.pushedIn(step_)) {
            loads_.push_back({tower_.pushedPoint(), {tower_.p.pushForce, 0, 0}});
            origins_.push_back({kernel_->position(tower_.pushedPoint()), nullptr});
        }
        for (const Grip& grip : tower_.grips) {
            if (grip.drag.actsAt(before)) {
                const Eigen::Vector3d position = kernel_->position(grip.point);
                loads_.push_back({grip.point, grip.drag.stiffness * (grip.targetAt(before) - position)});
                origins_.push_back({position, &grip});
            }
        }

        state_.y[tower_.indexOf(dissipated)] += kernel_->step(loads_);

        for (std::size_t i = 0; i < loads_.size(); ++i) {
            const Eigen::Vector3d position = kernel_->position(loads_[i].point);
            Eigen::Vector3d force = loads_[i].force;
            if (const Grip* grip = origins_[i].grip) {
                // The mean over the step. The force at its start alone would book k |Δx|² / 2 too much every step.
                force = (force + grip->drag.stiffness * (grip->targetAt(timeAfter(step_)) - position)) / 2;
            }
            state_.y[tower_.indexOf(workInput)] += force.dot(position - origins_[i].position);
        }
    }

    const Tower& tower_;
    std::unique_ptr<SpringKernel> kernel_;
    State state_;  ///< its time and motion are brought up to date on demand
    std::int64_t step_;
    std::vector<PushEvent> events_;
    std::vector<PointLoad> loads_;
    std::vector<LoadOrigin> origins_;
};

}  // namespace

std::unique_ptr<Stepper> makeStepper(const Tower& tower, const State& from, std::unique_ptr<SpringKernel> kernel) {
    return std::make_unique<TowerStepper>(tower, from, std::move(kernel));
}

}  // namespace kinelab::gyrotower
