#include "core/scenarios/trebuchet/report.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/scenarios/trebuchet/flight.h"
#include "core/scenarios/trebuchet/memory.h"

namespace kinelab::trebuchet {
namespace {

/// "with up to 3 N", "with a jolt of 0.1 N s" or both; empty if the part never acted the wrong way. Both values are
/// the most negative of the launch.
std::string wrongWay(double force, double weight, double impulse) {
    std::vector<std::string> parts;
    if (force < -0.01 * weight) {
        parts.push_back(fmt::format("with up to {} N", shortNumber(-force, 3)));
    }
    if (impulse < 0) {
        parts.push_back(fmt::format("with a jolt of {} N s", shortNumber(-impulse, 3)));
    }
    return joined(parts, ", and ");
}

std::vector<Warning> warningsOf(const Parameters& p, const Ending& ending) {
    const std::vector<double>& remembered = ending.last.memory;
    std::vector<Warning> warnings = p.warnings();
    const std::string push =
        wrongWay(remembered[memory::leastTension], p.projectileMass * p.gravity, remembered[memory::leastSlingImpulse]);
    if (!push.empty()) {
        warnings.push_back({"sling_pushes", fmt::format("The sling would have to push the projectile, {}. A real cord "
                                                        "goes slack instead, so the throw will differ from this one.",
                                                        push)});
    }
    const std::string pull = wrongWay(remembered[memory::leastRollerForce], p.counterweightMass * p.gravity,
                                      remembered[memory::leastRollerImpulse]);
    if (!pull.empty()) {
        warnings.push_back({"roller_pulls", fmt::format("The roller would have to hold the arm down, {}. A real arm "
                                                        "jumps off its track, unless a second rail above holds it.",
                                                        pull)});
    }
    if (p.rollerOffset > p.fixedRollerOffset) {
        warnings.push_back({"roller_beyond_rail_end",
                            fmt::format("The arm's roller runs {} m past the fixed roller, where the rail ends. Extend "
                                        "the rail, or make roller_offset no more than fixed_roller_offset.",
                                        shortNumber(p.rollerOffset - p.fixedRollerOffset, 3))});
    }
    if (const auto time = ending.timeOf("relanding")) {
        warnings.push_back({"projectile_relands",
                            fmt::format("The projectile lifts off, and hits the ramp again at {} s. That costs energy, "
                                        "and may knock it out of the pouch.",
                                        shortNumber(*time, 3))});
    }
    return warnings;
}

}  // namespace

std::vector<Option> outcomes() {
    return {{"thrown", "Thrown"},
            {"thrown_backwards", "Thrown backwards"},
            {"stalled", "Stalled: the arm turned back"},
            {"no_release", "The sling never let go"},
            {"counterweight_hit_floor", "The counterweight hit the floor"},
            {"arm_hit_ramp", "The arm hit the ramp"}};
}

std::vector<Result> results() {
    return {
        {"range", "Range", units::meters, "Where the projectile lands, ahead of the slot; negative is behind."},
        {"release_speed", "Release speed", units::metersPerSecond, "Of the projectile, as the sling lets go."},
        {"release_angle", "Release angle", units::radians, "The direction of the throw, above the horizontal."},
        {"efficiency", "Efficiency", units::fraction,
         "The projectile's kinetic energy at release, over what the counterweight gives up on the way to its lowest "
         "point."},
        {"sling_tension_max", "Peak sling tension", units::newtons,
         "The greatest of the launch. It leaves out impacts: see sling_impulse."},
        {"sling_impulse", "Sling jolt", units::impulse, "The largest impulse that an impact sends through the sling."},
        {"roller_force_max", "Peak roller force", units::newtons,
         "The greatest push or pull on either roller during the launch. It leaves out impacts: see roller_impulse."},
        {"roller_impulse", "Roller jolt", units::impulse, "The largest impulse that an impact puts on a roller."},
        {"machine_height", "Machine height", units::meters, "The counterweight's starting height."},
        {"impact_energy_loss", "Impact loss", units::joules, "The energy lost in all impacts of the launch."},
        {"liftoff_time", "Lift-off", units::seconds, "When the projectile first leaves the ramp."},
        {"roller_contact_time", "Roller contact", units::seconds,
         "When the arm's roller meets the rail, if that is before release."},
        {"release_time", "Release", units::seconds, "When the sling lets go."},
        {"release_x", "Release x", units::meters, "Of the projectile, ahead of the slot."},
        {"release_y", "Release height", units::meters, "Of the projectile, above the foot of the slot."},
    };
}

Conclusion report(const Parameters& p, const Ending& ending) {
    const std::vector<double>& remembered = ending.last.memory;
    const Cocked cocked(p);
    const Release release(remembered);
    const bool released = modeOf(remembered).released;
    const auto onlyIf = [](bool happened, double value) { return happened ? std::optional(value) : std::nullopt; };
    const auto largest = [&](memory::Place least, memory::Place most) {
        return std::max(remembered[most], std::abs(remembered[least]));
    };
    const auto contact = ending.timeOf("roller_contact");
    return {.outcome = outcomes()[static_cast<std::size_t>(remembered[memory::outcome])].name,
            .results = {onlyIf(ending.timeOf("landing").has_value(), ending.last.y[ballX]),
                        onlyIf(released, release.velocity.norm()),
                        onlyIf(released, std::atan2(release.velocity.y(), release.velocity.x())),
                        onlyIf(released, p.projectileMass * release.velocity.squaredNorm() / 2 / cocked.storedEnergy),
                        remembered[memory::mostTension], largest(memory::leastSlingImpulse, memory::mostSlingImpulse),
                        largest(memory::leastRollerForce, memory::mostRollerForce),
                        largest(memory::leastRollerImpulse, memory::mostRollerImpulse), cocked.height,
                        remembered[memory::impactLoss], ending.timeOf("liftoff"),
                        released && contact > release.time ? std::nullopt : contact, onlyIf(released, release.time),
                        onlyIf(released, release.position.x()), onlyIf(released, release.position.y())},
            .warnings = warningsOf(p, ending)};
}

}  // namespace kinelab::trebuchet
