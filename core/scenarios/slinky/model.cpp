#include "core/scenarios/slinky/model.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numerics/ode_stepper.h"
#include "core/scenarios/slinky/picture.h"
#include "core/scenarios/slinky/theory.h"

namespace kinelab::slinky {
namespace {

std::string nameOfMass(std::size_t mass) {
    return fmt::format("mass_{}", mass);
}

class SlinkyModel : public Model {
public:
    SlinkyModel(const Parameters& p, const std::vector<Drag>& drags) : chain_(p), p_(chain_.p) {
        for (const Drag& drag : drags) {
            std::size_t mass = 0;
            while (mass + 1 < chain_.count && nameOfMass(mass) != drag.point) {
                ++mass;
            }
            grips_.push_back({drag, mass});
        }
    }

    Plan plan() const override {
        const double scale = p_.stiffness * chain_.depth.back() * chain_.depth.back();
        Plan plan{.duration = p_.duration, .energyScale = scale > 0 ? scale : 1, .parts = chain_.count};
        if (!p_.turns) {
            plan.followed = {{"turns", usualTurns}};
        }
        if (!p_.collapsedLength) {
            plan.resolved = {{"collapsed_length", p_.restLength}};
        }
        return plan;
    }

    Cadence cadence(const State& state) const override {
        const double crossing = chain_.crossingTime();
        // A step gets shorter and dearer with each mass, until the slinky has closed into one block.
        const double costly = std::max(crossing * std::min(1.0, 3e3 / (p_.masses * p_.masses)), crossing / 200);
        const bool block = state.memory[openLinkCount] == 0;
        return {.scan = scanInterval(p_.duration, std::max(crossing / 50, p_.duration / 2e4)),
                .checkpoint = p_.checkpointInterval(block ? 1 : std::clamp(costly, 1e-3, 0.5)),
                .pace = std::min(1.0, std::max(crossing / 2.5, p_.duration / 15))};
    }

    State initialState() const override { return startOf(chain_); }

    std::unique_ptr<Stepper> stepper(const State& from, double until) const override {
        return odeStepper(std::make_unique<Dynamics>(chain_, grips_, from.time), p_, from, until);
    }

    Energy measure(const State& state, std::span<double> channels) const override {
        const Motion motion(chain_, Instant::of(state));
        const double center = motion.centerDepth();
        const double centerVelocity = motion.centerVelocity();
        const EndDepths theory = theoryDepths(chain_, state.time);
        const std::array named{motion.depth(0),
                               motion.depth(chain_.count - 1),
                               center,
                               motion.velocity.front(),
                               motion.velocity.back(),
                               centerVelocity,
                               p_.totalMass * centerVelocity,
                               Dynamics(chain_, grips_, state.time).topAcceleration(Instant::of(state)),
                               theory.top,
                               theory.bottom,
                               frontDepth(chain_, state.time),
                               p_.held ? missing : freeFallDepth(chain_, state.time)};
        std::ranges::copy(named, channels.begin());
        for (std::size_t mass = 0; mass < chain_.count; ++mass) {
            channels.last(chain_.count)[mass] = motion.depth(mass);
        }
        const auto traces = channels.subspan(named.size(), tracedMasses);
        const std::size_t traced = std::min(tracedMasses, chain_.count);
        for (std::size_t i = 0; i < traces.size(); ++i) {
            traces[i] = i < traced ? motion.depth(evenlyChosen(chain_, i, traced)) : missing;
        }

        // Subtracting from 0 keeps a weightless slinky's energy from reading −0.
        Energy energy{.gravity = 0 - p_.totalMass * p_.gravity * center,
                      .workInput = motion.work,
                      .dissipated = state.memory[impactLoss]};
        for (const double velocity : motion.velocity) {
            energy.kinetic += chain_.mass * velocity * velocity / 2;
        }
        for (std::size_t link = 0; link + 1 < chain_.count; ++link) {
            const double stretch = motion.length(link) - chain_.restLength;
            energy.elastic += chain_.stiffness * stretch * stretch / 2;
        }
        return energy;
    }

    Conclusion conclude(const Ending& ending, const std::stop_token& /*stop*/) const override {
        const auto overlap = ending.timeOf("first_overlap");
        Conclusion conclusion{
            .results = {ending.timeOf("bottom_start"), chain_.depth.back(), ending.timeOf("collapse"), overlap},
            .warnings = p_.warnings()};
        if (overlap) {
            conclusion.warnings.push_back(
                Warning::disqualifying("coils_overlap", KL_TEXT("coils overlap"),
                                       {KL_TEXT("From {} on, coils pass through each other, which real ones "
                                                "cannot. Turn on {} to make them stick."),
                                        Quantity{*overlap, units::seconds, 3}, Field{"coil_contact"}}));
        }
        return conclusion;
    }

    Scene scene(const State& state) const override { return picture(chain_, grips_, state); }

    std::vector<Setting> refinement() const override { return p_.refinement(); }

    std::vector<Handle> grabHandles(const State& state) const override {
        if (p_.coilContact) {
            return {};
        }
        const Motion motion(chain_, Instant::of(state));
        // Stiff enough to stretch the whole spring, and to carry its weight within a fraction of its length.
        const double stiffness = std::min(30 * p_.stiffness, p_.stiffestDrag(chain_.mass));
        std::vector<Handle> handles;
        for (std::size_t mass = p_.held ? 1 : 0; mass < chain_.count; ++mass) {
            handles.push_back({nameOfMass(mass), {0, -motion.depth(mass), 0}, stiffness});
        }
        return handles;
    }

    Message whyNoGrab() const override {
        return KL_TEXT(
            "A slinky with coil contact cannot be grabbed, since coils that have met never part. Turn coil contact off "
            "to grab it.");
    }

private:
    Chain chain_;
    const Parameters& p_;
    std::vector<Grip> grips_;
};

}  // namespace

std::shared_ptr<const Model> buildModel(const Parameters& p, const std::vector<Drag>& drags) {
    if (p.restLength < 0 && !(p.coilContact && p.collapsedLength)) {
        throw InputError(
            {KL_TEXT("{} = {} is negative, so the coils press on each other. Allowed: that only with {} on "
                     "and a number for {}; or at least 0"),
             Field{"rest_length"}, Quantity{p.restLength, units::meters, 6}, Field{"coil_contact"},
             Field{"collapsed_length"}},
            {"rest_length", p.coilContact ? "collapsed_length" : "coil_contact"});
    }
    if (p.coilContact && p.collapsedLength.value_or(p.restLength) < p.restLength) {
        throw InputError(
            {KL_TEXT("{} = {} is shorter than {}. Allowed with {}: at least {}, or auto"), Field{"collapsed_length"},
             Quantity{*p.collapsedLength, units::meters, 6}, Field{"rest_length"}, Field{"coil_contact"},
             Remedy{"collapsed_length", {p.restLength, units::meters, 6}}},
            {"collapsed_length", "rest_length"});
    }
    if (!std::isnormal(p.totalMass / p.stiffness)) {
        throw InputError(
            {KL_TEXT("{} = {} and {} = {} are too far apart to compute with. Allowed: values nearer the defaults"),
             Field{"total_mass"}, Quantity{p.totalMass, units::kilograms}, Field{"stiffness"},
             Quantity{p.stiffness, units::newtonsPerMeter}},
            {"total_mass", "stiffness"});
    }
    if (p.hasFixedSteps()) {
        checkStepCount(p.duration, p.timeStep);
    }
    return std::make_shared<SlinkyModel>(p, drags);
}

}  // namespace kinelab::slinky
