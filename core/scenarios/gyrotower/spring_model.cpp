#include "core/scenarios/gyrotower/model.h"

#include <algorithm>
#include <cmath>

#include "core/scenarios/gyrotower/scene.h"
#include "core/scenarios/gyrotower/stepper.h"

namespace kinelab::gyrotower {
namespace {

class SpringModel : public TowerModel {
public:
    SpringModel(const Parameters& parameters, const std::vector<Drag>& drags, KernelMaker makeKernel)
        : TowerModel(parameters, drags), tower_(parameters, drags), makeKernel_(makeKernel), cadence_(commonCadence()) {
        const double stepsPerLeg = std::max(200.0, 2e6 / static_cast<double>(structure_.network.springs.size()));
        cadence_.checkpoint = std::min(0.25, roundNumberBelow(stepsPerLeg * tower_.timeStep));
    }

    Plan plan() const override {
        Plan plan = commonPlan();
        plan.duration = static_cast<double>(tower_.steps) * tower_.timeStep;
        plan.quantum = tower_.timeStep;
        plan.energyScale += structure_.stiffness * std::pow(p_.axleLength / 1000, 2);
        plan.unused = {"tolerance"};
        if (!p_.stiffness) {
            plan.resolved.push_back({"stiffness", structure_.stiffness});
        }
        if (!p_.timeStep) {
            plan.resolved.push_back({"time_step", tower_.timeStep});
        }
        return plan;
    }

    Cadence cadence(const State& /*state*/) const override { return cadence_; }

    State initialState() const override {
        State state{.y = structure_.start, .memory = std::vector<double>(memoryCount)};
        state.y.resize(tower_.indexOf(accountCount));
        state.memory[lowestTop] = tower_.motionOf(state).positions(2, structure_.summit());
        return state;
    }

    std::unique_ptr<Stepper> stepper(const State& from, double /*until*/) const override {
        return makeStepper(tower_, from, makeKernel_(structure_, tower_.timeStep, tower_.motionOf(from)));
    }

    Energy measure(const State& state, std::span<double> channels) const override {
        const SpringNetwork& network = structure_.network;
        const Motion motion = tower_.motionOf(state);
        MassSums sums;
        for (int wheel = 0; wheel < p_.gyroscopes; ++wheel) {
            measureWheel(wheel, wheelIn(motion, wheel, sums), channels);
        }
        measureWhole(state.time, motion.positions.col(structure_.summit()), sums.angularMomentum, channels);
        return {.kinetic = sums.kineticEnergy,
                .gravity = p_.gravity * sums.moment.z(),
                .elastic = network.elasticEnergy(motion),
                .workInput = state.y[tower_.indexOf(workInput)],
                .dissipated = state.y[tower_.indexOf(dissipated)]};
    }

    Conclusion conclude(const Ending& ending, const std::stop_token& stop) const override {
        const std::vector<double>& memory = ending.last.memory;
        const auto steps = static_cast<double>(tower_.stepsUntil(ending.last.time));
        const double variance = memory[dropSquareSum] / steps - std::pow(memory[dropSum] / steps, 2);
        return conclusionOf({memory[lowestTop], variance, ending.extents[tiltChannel].high}, stop);
    }

    Scene scene(const State& state) const override {
        Snapshot now{p_,
                     structure_,
                     rigid(),
                     theoryAt(state.time),
                     tower_.motionOf(state),
                     state.time,
                     state.memory[lowestTop],
                     tower_.pushedIn(tower_.stepsUntil(state.time))};
        MassSums sums;
        for (int wheel = 0; wheel < p_.gyroscopes; ++wheel) {
            now.wheels.push_back(wheelIn(now.motion, wheel, sums));
        }
        return drawTower(now, tower_.grips);
    }

    std::vector<Setting> refinement() const override { return {{"time_step", tower_.timeStep / 4}}; }

    std::vector<Handle> grabHandles(const State& state) const override {
        const Motion motion = tower_.motionOf(state);
        // It would swing the whole tower's mass at 5 rad/s, unless that is too stiff for a step of the point alone.
        const double brisk = 25 * p_.mass();
        std::vector<Handle> handles;
        for (int point = structure_.top(0); point < structure_.network.pointCount(); ++point) {
            const double safe = 0.01 * structure_.network.masses[point] / (tower_.timeStep * tower_.timeStep);
            const auto x = motion.positions.col(point);
            handles.push_back({structure_.nameOf(point), {x.x(), x.y(), x.z()}, std::min(brisk, safe)});
        }
        return handles;
    }

private:
    /// Adds the wheel's share to `total`.
    WheelMotion wheelIn(const Motion& motion, int wheel, MassSums& total) const {
        const MassSums sums =
            sumOverPoints(structure_.network, motion, structure_.bottom(wheel), structure_.pointsPerWheel());
        total.kineticEnergy += sums.kineticEnergy;
        total.moment += sums.moment;
        total.angularMomentum += sums.angularMomentum;

        const Vec3 top = motion.positions.col(structure_.top(wheel));
        const Vec3 axis = (top - motion.positions.col(structure_.bottom(wheel))).normalized();
        const Vec3 center = sums.center();
        double spread = 0;  // The rim stretches as it spins.
        for (int i = 0; i < p_.rimPoints; ++i) {
            const Vec3 arm = motion.positions.col(structure_.rim(wheel, i)) - center;
            spread += arm.squaredNorm() - std::pow(arm.dot(axis), 2);
        }
        const Vec3 momentum = sums.angularMomentum - center.cross(sums.momentum);
        const double spin = momentum.dot(axis) / (structure_.network.masses[structure_.rim(wheel, 0)] * spread);
        return {axis, top, momentum, std::isinf(spin) ? missing : spin};
    }

    Tower tower_;
    const Parameters& p_ = tower_.p;
    const Structure& structure_ = tower_.structure;
    KernelMaker makeKernel_;
    Cadence cadence_;
};

}  // namespace

std::shared_ptr<const Model> springModel(const Parameters& p, const std::vector<Drag>& drags, KernelMaker makeKernel) {
    return std::make_shared<SpringModel>(p, drags, makeKernel);
}

}  // namespace kinelab::gyrotower
