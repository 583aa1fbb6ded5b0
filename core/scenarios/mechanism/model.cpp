#include "core/scenarios/mechanism/model.h"

#include "core/base/text.h"
#include "core/numerics/solver.h"
#include "core/planar/run/doubts.h"
#include "core/planar/run/machine_stepper.h"
#include "core/planar/run/start.h"
#include "core/scenarios/mechanism/picture.h"
#include "core/scenarios/mechanism/shop_drawing.h"
#include "core/scenarios/mechanism/start_handles.h"

namespace kinelab::mechanism {
namespace {

using namespace planar;

class MachineModel final : public Model {
public:
    MachineModel(std::shared_ptr<Design> design, std::vector<double> constants, const std::vector<Drag>& drags)
        : design_(std::move(design)),
          constants_(std::move(constants)),
          assembly_(design_->plan, constants_),
          hands_(handsOf(drags)),
          workshop_(assembly_, hands_),
          launch_(launchState(workshop_.borrow()->dynamics)) {}

    Plan plan() const override {
        // Motion within what the joints are held to is no energy in play.
        return {.duration = assembly_.duration, .energyScale = 1e3 * assembly_.structure.scales.energy()};
    }

    /// The scan is halved until it is as fine as the steps, so that it misses no quick motion.
    Cadence cadence(const State& state) const override {
        const double coarsest = assembly_.duration / 1000;
        const double halvings = std::clamp(std::ceil(std::log2(coarsest / (2 * state.memory[nextStep]))), 0.0, 8.0);
        return {.scan = std::ldexp(coarsest, -static_cast<int>(halvings)),
                .checkpoint = roundNumberBelow(std::min(assembly_.duration / 20, 0.5))};
    }

    double pace(const State& state) const override { return staging().pace(assembly_, state); }

    State initialState() const override {
        std::call_once(settling_, [&] { start_ = settledStart(workshop_.borrow()->dynamics, launch_); });
        return start_;
    }

    std::unique_ptr<Stepper> stepper(const State& from, double until) const override {
        return machineStepper(workshop_.borrow(), from, until);
    }

    Energy measure(const State& state, std::span<double> channels) const override {
        const Workshop::Loan bench = solved(state);
        std::ranges::copy(bench->dynamics.measure(state.y, true), channels.begin());
        return bench->dynamics.energy(state.y);
    }

    Conclusion conclude(const Ending& ending, const std::stop_token& /*stop*/) const override {
        const Blueprint& blueprint = *design_->plan;
        const std::vector<double>& memory = ending.last.memory;
        Conclusion conclusion;
        for (const Event& event : ending.events) {
            if (blueprint.events[findNamed(blueprint.events, event.name).value()].isOn("ends")) {
                conclusion.outcome = event.name;
                break;
            }
        }
        if (const auto place = static_cast<std::size_t>(memory[jammedAt]); place > 0) {
            const std::size_t parts = blueprint.parts.size();
            const Spec& spec = place <= parts ? static_cast<const Spec&>(blueprint.parts[place - 1])
                                              : blueprint.points[place - 1 - parts];
            conclusion.outcome = "jammed";
            conclusion.warnings.push_back(Warning::disqualifying(
                "jammed", KL_TEXT("jammed"),
                {KL_TEXT("The machine jammed after {}, at the {} {}: it cannot move on from there."),
                 Quantity{ending.last.time, units::seconds}, spec.noun, inQuotes(spec.name)}));
        } else {
            addRedundancy(ending.last, conclusion.warnings);
        }
        if (memory[deadPointTime] != never) {
            conclusion.warnings.push_back(
                {"dead_point",
                 KL_TEXT("dead point"),
                 {KL_TEXT(
                      "The linkage passes a dead point after {}, where the forces in rigid joints grow without bound. "
                      "Its motion is right, but its greatest forces mean nothing."),
                  Quantity{memory[deadPointTime], units::seconds}}});
        }
        return conclusion;
    }

    Scene scene(const State& state) const override {
        const Staging& staged = staging();
        return picture(solved(state)->dynamics, staged, hands_);
    }

    std::shared_ptr<const Drawing> drawing(const Ending& ending) const override {
        auto made = std::make_shared<Drawing>(shopDrawing(assembly_, ending));
        made->raiseLoads = [this](const State& state, std::vector<Drawing::Part>& parts) {
            const Workshop::Loan bench = solved(state);
            for (Eigen::Index row = 0; Drawing::Part & pin : std::span(parts).last(assembly_.structure.pins.size())) {
                pin.load = std::max(pin.load, bench->dynamics.system().forces().segment<2>(row).norm());
                row += 2;
            }
        };
        return made;
    }

    std::vector<Setting> refinement() const override {
        return SolverParameters{.tolerance = assembly_.tolerance}.refinement();
    }

    /// The spring would swing the point's own share of the mass about three times a second.
    std::vector<Handle> grabHandles(const State& state) const override {
        const Structure& structure = assembly_.structure;
        const Workshop::Loan bench = workshop_.borrow();
        bench->dynamics.adopt(state, state.time);
        std::vector<Handle> handles;
        for (const Point& point : structure.points) {
            if (point.mobility == Mobility::moving) {
                const Spot spot = bench->dynamics.motion().spot(point.anchor);
                const Eigen::Vector3d& weight = structure.mobilities.ofMass[spot.mover];
                const double own = 1 / (weight.x() + weight.z() * spot.arm.squaredNorm());
                handles.push_back(
                    {point.name, {spot.at.x(), spot.at.y(), 0}, 300 * std::min(structure.scales.mass, 30 * own)});
            }
        }
        return handles;
    }

    std::vector<Handle> startHandles() const override {
        return StartMover(assembly_, design_->variables, constants_).handles();
    }

    std::vector<Setting> moveStart(const std::string& handle, const Position& target) const override {
        return StartMover(assembly_, design_->variables, constants_).move(handle, {target[0], target[1]});
    }

private:
    std::vector<Hand> handsOf(const std::vector<Drag>& drags) const {
        std::vector<Hand> hands;
        hands.reserve(drags.size());
        for (const Drag& drag : drags) {
            hands.push_back(
                {drag, assembly_.structure.points[findNamed(assembly_.structure.points, drag.point).value()].anchor});
        }
        return hands;
    }

    Workshop::Loan solved(const State& state) const {
        Workshop::Loan bench = workshop_.borrow();
        bench->dynamics.adopt(state, state.time);
        bench->dynamics.solve();
        bench->dynamics.system().shareForces();
        return bench;
    }

    void addRedundancy(const State& last, std::vector<Warning>& warnings) const {
        const Workshop::Loan bench = workshop_.borrow();
        const std::vector<std::size_t> atStart = undeterminedParts(bench->dynamics, launch_);
        std::vector<std::string> names;
        for (const std::size_t part : undeterminedParts(bench->dynamics, last)) {
            if ((assembly_.members[part].since || std::ranges::count(atStart, part) > 0) && names.size() < 5) {
                names.push_back(inQuotes(design_->plan->parts[part].name));
            }
        }
        if (!names.empty()) {
            warnings.push_back(
                {"redundant_constraints",
                 KL_TEXT("redundant parts"),
                 {KL_TEXT(
                      "More joints hold the machine than it needs, so rigid parts leave the forces in {} undetermined. "
                      "The least that do the job are shown. The motion is not affected."),
                  joined(names)}});
        }
    }

    const Staging& staging() const {
        std::call_once(staging_, [&] { staged_ = design_->stagingFor(constants_); });
        return *staged_;
    }

    std::shared_ptr<Design> design_;
    std::vector<double> constants_;
    Assembly assembly_;
    std::vector<Hand> hands_;
    Workshop workshop_;
    State launch_;
    mutable std::once_flag settling_;
    mutable State start_;
    mutable std::once_flag staging_;
    mutable std::shared_ptr<const Staging> staged_;
};

}  // namespace

std::shared_ptr<const Staging> Design::stagingFor(const std::vector<double>& constants) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(staged_, constants, [](const auto& entry) { return entry.first; });
    if (found != staged_.end()) {
        return found->second;
    }
    staged_.resize(std::min<std::size_t>(staged_.size(), 3));
    return staged_.emplace_front(constants, std::make_shared<Staging>(plan, constants)).second;
}

std::shared_ptr<const Model> makeModel(std::shared_ptr<Design> design, std::vector<double> constants,
                                       const std::vector<Drag>& drags) {
    return std::make_shared<MachineModel>(std::move(design), std::move(constants), drags);
}

}  // namespace kinelab::mechanism
