#include "core/scenarios/gyrotower/model.h"

#include <algorithm>
#include <cmath>

#include "core/scenarios/gyrotower/critical_spin.h"
#include "core/scenarios/gyrotower/precession.h"
#include "core/scenarios/gyrotower/scene.h"
#include "core/scenarios/gyrotower/stepper.h"

namespace kinelab::gyrotower {
namespace {

/// Slow enough that the eye follows a wheel's marker: at most 15 rad/s on the screen.
double paceFor(double spinRate) {
    return spinRate <= 10 ? 1 : std::min(0.5, 15 / spinRate);
}

class TowerModel : public Model {
public:
    TowerModel(const Parameters& parameters, const std::vector<Drag>& drags, KernelMaker makeKernel)
        : tower_(parameters, drags), makeKernel_(makeKernel) {
        const double spinRate = std::abs(p_.spinRate);
        const double springs = static_cast<double>(structure_.network.springs.size());
        const double stepsPerLeg = std::max(200.0, 2e6 / springs);
        // Nutation is up to twice as fast as the spin, and gets at least ten scan points a period.
        cadence_ = {.scan = scanInterval(p_.duration, 0.3 / std::max(spinRate, 30.0)),
                    .checkpoint = std::min(0.25, roundNumberBelow(stepsPerLeg * tower_.timeStep)),
                    .pace = paceFor(spinRate)};
    }

    Plan plan() const override {
        const double spinEnergy = p_.gyroscopes * p_.spinInertia() * p_.spinRate * p_.spinRate / 2;
        const double strainEnergy = structure_.stiffness * std::pow(p_.axleLength / 1000, 2);
        Plan plan{.duration = static_cast<double>(tower_.steps) * tower_.timeStep,
                  .quantum = tower_.timeStep,
                  .energyScale = spinEnergy + strainEnergy + (p_.weight() + std::abs(p_.pushForce)) * p_.height()};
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
        const MassSums sums = sumOverPoints(network, motion, 0, network.pointCount());
        const Eigen::Vector3d top = motion.positions.col(structure_.summit());
        const Eigen::Vector3d& l = sums.angularMomentum;
        const auto precession = Precession::of(tower_, state.time);
        const std::complex<double> theory = precession ? precession->top : std::complex(missing, missing);
        std::ranges::copy(
            std::array{top.x(), top.y(), top.z(), l.norm(), l.x(), l.y(), l.z(), theory.real(), theory.imag()},
            channels.begin());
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
        const std::optional<double> critical = criticalSpinRate(p_, stop);
        Conclusion conclusion{
            .results = {critical, memory[lowestTop], std::sqrt(std::max(variance, 0.0)) / p_.height()}};
        if (critical && std::abs(p_.spinRate) < *critical) {
            conclusion.warnings.push_back(Warning::disqualifying(
                "below_critical_spin", KL_TEXT("below critical spin"),
                {KL_TEXT(
                     "The wheels spin at {}, below the critical {}, so a small lean grows. A little below that rate "
                     "the tower only buckles and climbs back; far below, it falls. Here its top sank by up to {}."),
                 Quantity{std::abs(p_.spinRate), units::radiansPerSecond}, Quantity{*critical, units::radiansPerSecond},
                 Quantity{std::max(0.0, p_.height() - memory[lowestTop]), units::meters, 2}}));
        }
        if (memory[lowestTop] < 0) {
            conclusion.warnings.push_back(
                Warning::disqualifying("below_floor", KL_TEXT("below floor"),
                                       KL_TEXT("The tower fell through the floor: nothing collides in this model.")));
        }
        if (p_.pushForce != 0 && p_.pushStop < p_.pushStart) {
            conclusion.warnings.push_back(Warning::disqualifying(
                "no_push", KL_TEXT("no push"), KL_TEXT("There is no push, because it stops before it starts.")));
        }
        return conclusion;
    }

    Scene scene(const State& state) const override { return drawTower(tower_, state); }

    std::vector<Setting> refinement() const override { return {{"time_step", tower_.timeStep / 4}}; }

    std::vector<Handle> grabHandles(const State& state) const override {
        const Motion motion = tower_.motionOf(state);
        // It would swing the whole tower's mass at 5 rad/s, unless that is too stiff for a step of the point alone.
        const double brisk = 25 * p_.gyroscopes * p_.wheelMass();
        std::vector<Handle> handles;
        for (int point = structure_.top(0); point < structure_.network.pointCount(); ++point) {
            const double safe = 0.01 * structure_.network.masses[point] / (tower_.timeStep * tower_.timeStep);
            const auto x = motion.positions.col(point);
            handles.push_back({structure_.nameOf(point), {x.x(), x.y(), x.z()}, std::min(brisk, safe)});
        }
        return handles;
    }

private:
    Tower tower_;
    const Parameters& p_ = tower_.p;
    const Structure& structure_ = tower_.structure;
    KernelMaker makeKernel_;
    Cadence cadence_;
};

}  // namespace

std::shared_ptr<const Model> buildModel(const Parameters& parameters, const std::vector<Drag>& drags,
                                        KernelMaker makeKernel) {
    return std::make_shared<TowerModel>(parameters, drags, makeKernel);
}

}  // namespace kinelab::gyrotower
