#include "core/scenarios/trebuchet/model.h"

#include <algorithm>
#include <array>

#include "core/numerics/ode_stepper.h"
#include "core/scenarios/trebuchet/dynamics.h"
#include "core/scenarios/trebuchet/flight.h"
#include "core/scenarios/trebuchet/picture.h"
#include "core/scenarios/trebuchet/report.h"
#include "core/scenarios/trebuchet/shop_drawing.h"

namespace kinelab::trebuchet {
namespace {

std::vector<Handle> cockedHandles(const Parameters& p) {
    const Cocked cocked(p);
    return {{"arm_tip", {cocked.tip.x(), cocked.tip.y(), 0}}, {"counterweight", {0, cocked.height, 0}}};
}

class TrebuchetModel : public Model {
public:
    TrebuchetModel(const Parameters& p, bool resultsOnly) : p_(p), resultsOnly_(resultsOnly) {}

    Plan plan() const override {
        const double mass = p_.counterweightMass + p_.armMass + p_.projectileMass;
        Plan plan{.energyScale = mass * p_.gravity * (Cocked(p_).height + p_.armLength)};
        if (!p_.givenStartAngle) {
            plan.resolved = {{"start_angle", p_.startAngle}};
        }
        return plan;
    }

    Cadence cadence(const State& state) const override {
        const double launch = timeScale(p_);
        const Mode mode = modeOf(state.memory);
        Cadence cadence{.scan = launch / 500, .checkpoint = 2 * launch, .pace = std::min(1.0, launch / 3.5)};
        if (mode.released) {
            const double flight = state.memory[memory::flightTime];
            const double forSwing = mode.parked ? flight : std::max(launch / 40, flight / 2e4);
            cadence.scan = std::max(cadence.scan, std::min(flight / 900, forSwing));
            cadence.checkpoint = std::max(cadence.checkpoint, flight / (mode.parked ? 8 : 500));
            // Out of slow motion by a factor of e every half second, to a pace that shows the flight in 2 to 5 s.
            const double cruise = std::max(cadence.pace, std::clamp(1.0, flight / 5, flight / 2));
            cadence.pace = std::min(cruise, cadence.pace + 2 * (state.time - state.memory[memory::releaseTime]));
        }
        cadence.checkpoint = p_.checkpointInterval(cadence.checkpoint);
        // The results do not come from the scan, which then only has to notice a divergence.
        cadence.scan *= resultsOnly_ ? 50 : 1;
        return cadence;
    }

    State initialState() const override { return startOf(p_); }

    std::unique_ptr<Stepper> stepper(const State& from, double until) const override {
        return odeStepper(std::make_unique<Dynamics>(p_, resultsOnly_), p_, from, until);
    }

    Energy measure(const State& state, std::span<double> channels) const override {
        const Machine machine = machineOf(p_, state);
        const Response response = machine.acceleration();
        const Reactions& forces = response.reactions;
        const Loads loads = machine.loads(response);
        const Release release(state.memory);
        const double inVacuum =
            modeOf(state.memory).released ? release.inVacuum(state.time - release.time, p_.gravity).y() : missing;
        std::ranges::copy(std::array{machine.q[height], machine.q[armAngle], machine.q[slingAngle], machine.q[ballX],
                                     machine.q[ballY], machine.ballVelocity().norm(), forces.sling, forces.roller,
                                     forces.ramp, machine.angularMomentum(), loads.slot, loads.axle, loads.bending,
                                     machine.v[ballX], machine.v[ballY], inVacuum >= 0 ? inVacuum : missing},
                          channels.begin());
        return {.kinetic = machine.kineticEnergy(machine.v),
                .gravity = machine.gravityEnergy(),
                .workInput = state.y[work],
                .dissipated = state.y[loss]};
    }

    Conclusion conclude(const Ending& ending, const std::stop_token& /*stop*/) const override {
        return report(p_, ending);
    }

    Scene scene(const State& state) const override { return picture(p_, state); }

    std::shared_ptr<const Drawing> drawing(const Ending& ending) const override {
        return std::make_shared<Drawing>(shopDrawing(p_, ending));
    }

    std::vector<Setting> refinement() const override { return p_.refinement(); }

    Message whyNoGrab() const override {
        return KL_TEXT(
            "The trebuchet cannot be grabbed while it throws. Pause at the start, and drag its arm to cock it.");
    }

    std::vector<Handle> startHandles() const override { return cockedHandles(p_); }

    /// Tries each quarter of a degree, since the angles at which a machine can be cocked need not be one interval.
    std::vector<Setting> moveStart(const std::string& handle, const Position& target) const override {
        const std::size_t index = indexOfNamed(cockedHandles(p_), handle, KL_TEXT("handle"));
        const auto miss = [&](const Parameters& trial) {
            const Position place = cockedHandles(trial)[index].position;
            return std::hypot(place[0] - target[0], place[1] - target[1]);
        };
        Parameters best = p_;
        Parameters trial = p_;
        for (int quarters = 1; quarters < 360; ++quarters) {
            trial.startAngle = quarters * std::numbers::pi / 720;
            if (miss(trial) < miss(best) && !objectionTo(trial)) {
                best = trial;
            }
        }
        return {{"start_angle", best.startAngle}};
    }

private:
    Parameters p_;
    bool resultsOnly_;
};

}  // namespace

std::shared_ptr<const Model> buildModel(Parameters p, bool resultsOnly) {
    p.startAngle = p.givenStartAngle ? *p.givenStartAngle : steepestStart(p).value_or(Parameters().startAngle);
    if (const auto objection = objectionTo(p)) {
        throw p.givenStartAngle
            ? *objection
            : InputError({KL_TEXT("no {} up to 75° can cock this machine. At {}: {}"), Field{"start_angle"},
                          Quantity{p.startAngle, units::radians}, objection->message()},
                         objection->fields());
    }
    if (!std::isnormal(timeScale(p))) {
        throw InputError({KL_TEXT("{} = {} is too extreme for a machine of this size to compute with. Allowed: values "
                                  "nearer the defaults"),
                          Field{"gravity"}, Quantity{p.gravity, units::acceleration}},
                         {"gravity", "arm_length"});
    }
    // The length of the run is not known yet, but a good throw lasts about as long as the longest launch.
    const double shortestStep = launchLimit * timeScale(p) / maxSteps;
    if (p.hasFixedSteps() && p.timeStep < shortestStep) {
        throw InputError(
            {KL_TEXT("{} = {} may take more than 10^10 steps. Allowed: at least {}"), Field{"time_step"},
             Quantity{p.timeStep, units::seconds}, Remedy{"time_step", {1.01 * shortestStep, units::seconds, 3}}},
            {"time_step"});
    }
    return std::make_shared<TrebuchetModel>(p, resultsOnly);
}

}  // namespace kinelab::trebuchet
