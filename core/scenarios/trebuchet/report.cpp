#include "core/scenarios/trebuchet/report.h"

#include <algorithm>

#include "core/scenarios/trebuchet/flight.h"
#include "core/scenarios/trebuchet/memory.h"

namespace kinelab::trebuchet {
namespace {

/// "with up to 3 N", "with a jolt of 0.1 N s" or both; empty if the part never acted the wrong way. Both values are
/// the most negative of the launch.
Message wrongWay(double force, double weight, double impulse) {
    std::vector<Message> parts;
    if (force < -0.01 * weight) {
        parts.emplace_back(KL_TEXT("with up to {}"), Quantity{-force, units::newtons, 3});
    }
    if (impulse < 0) {
        parts.emplace_back(KL_TEXT("with a jolt of {}"), Quantity{-impulse, units::impulse, 3});
    }
    return Message::list(parts, KL_TEXT(", and "));
}

std::vector<Warning> warningsOf(const Parameters& p, const Ending& ending) {
    const std::vector<double>& remembered = ending.last.memory;
    std::vector<Warning> warnings = p.warnings();
    const Message push =
        wrongWay(remembered[memory::leastTension], p.projectileMass * p.gravity, remembered[memory::leastSlingImpulse]);
    if (!push.empty()) {
        warnings.push_back(Warning::disqualifying(
            "sling_pushes", KL_TEXT("sling pushes"),
            {KL_TEXT("The sling would have to push the projectile, {}. A real cord goes slack instead, "
                     "so the throw will differ from this one."),
             push}));
    }
    const Message pull = wrongWay(remembered[memory::leastRollerForce], p.counterweightMass * p.gravity,
                                  remembered[memory::leastRollerImpulse]);
    if (!pull.empty()) {
        warnings.push_back(Warning::disqualifying(
            "roller_pulls", KL_TEXT("roller pulls"),
            {KL_TEXT("The roller would have to hold the arm down, {}. A real arm jumps off its track, "
                     "unless a second rail above holds it."),
             pull}));
    }
    if (p.rollerOffset > p.fixedRollerOffset) {
        warnings.push_back(Warning::disqualifying(
            "roller_beyond_rail_end", KL_TEXT("roller beyond rail end"),
            {KL_TEXT("The arm's roller runs {} past the fixed roller, where the rail ends. Extend the "
                     "rail, or make {} no more than {}."),
             Quantity{p.rollerOffset - p.fixedRollerOffset, units::meters, 3}, Field{"roller_offset"},
             Field{"fixed_roller_offset"}}));
    }
    if (const auto time = ending.timeOf("relanding")) {
        warnings.push_back(Warning::disqualifying(
            "projectile_relands", KL_TEXT("projectile relands"),
            {KL_TEXT("The projectile lifts off, and hits the ramp again at {}. That costs energy, and "
                     "may knock it out of the pouch."),
             Quantity{*time, units::seconds, 3}}));
    }
    if (p.windSpeed != 0 && p.dragCoefficient * p.airDensity == 0) {
        warnings.push_back({"no_drag",
                            KL_TEXT("no drag"),
                            {KL_TEXT("The wind has no effect while {} is 0, since it acts only through drag."),
                             Field{p.dragCoefficient == 0 ? "drag_coefficient" : "air_density"}}});
    }
    return warnings;
}

}  // namespace

std::vector<Option> outcomes() {
    return {{"thrown", KL_TEXT("Thrown")},
            {"thrown_backwards", KL_TEXT("Thrown backwards")},
            {"stalled", KL_TEXT("Stalled: the arm stopped or turned back")},
            {"no_release", KL_TEXT("The sling never let go")},
            {"counterweight_hit_floor", KL_TEXT("The counterweight hit the floor")},
            {"arm_hit_ramp", KL_TEXT("The arm hit the ramp")}};
}

std::vector<Result> results() {
    return {
        {"range", KL_TEXT("Range"), units::meters,
         KL_TEXT("Where the projectile lands, ahead of the slot; negative is behind.")},
        {"release_speed", KL_TEXT("Release speed"), units::metersPerSecond,
         KL_TEXT("Of the projectile, as the sling lets go.")},
        {"release_angle", KL_TEXT("Release angle"), units::radians,
         KL_TEXT("The direction of the throw, above the horizontal.")},
        {"efficiency", KL_TEXT("Efficiency"), units::fraction,
         KL_TEXT("The projectile's kinetic energy at release, over the most potential energy that the counterweight "
                 "and the arm can give up.")},
        {"sling_tension_max",
         KL_TEXT("Peak sling tension"),
         units::newtons,
         {KL_TEXT("The greatest of the launch. It leaves out impacts: see {}."),
          Field{"sling_impulse", KL_TEXT("Sling jolt")}}},
        {"sling_impulse", KL_TEXT("Sling jolt"), units::impulse,
         KL_TEXT("The largest impulse that an impact sends through the sling.")},
        {"roller_force_max",
         KL_TEXT("Peak roller force"),
         units::newtons,
         {KL_TEXT("The greatest push or pull on either roller during the launch. It leaves out impacts: see {}."),
          Field{"roller_impulse", KL_TEXT("Roller jolt")}}},
        {"roller_impulse", KL_TEXT("Roller jolt"), units::impulse,
         KL_TEXT("The largest impulse that an impact puts on a roller.")},
        {"machine_height", KL_TEXT("Machine height"), units::meters, KL_TEXT("The counterweight's starting height.")},
        {"impact_energy_loss", KL_TEXT("Impact loss"), units::joules,
         KL_TEXT("The energy lost in all impacts of the launch.")},
        {"liftoff_time", KL_TEXT("Lift-off"), units::seconds, KL_TEXT("When the projectile first leaves the ramp.")},
        {"roller_contact_time", KL_TEXT("Roller contact"), units::seconds,
         KL_TEXT("When the arm's roller meets the rail, if that is before release."), KL_TEXT("Roller contact time")},
        {"release_time", KL_TEXT("Release"), units::seconds, KL_TEXT("When the sling lets go."),
         KL_TEXT("Release time")},
        {"release_x", KL_TEXT("Release x"), units::meters, KL_TEXT("Of the projectile, ahead of the slot.")},
        {"release_y", KL_TEXT("Release height"), units::meters,
         KL_TEXT("Of the projectile, above the foot of the slot.")},
        {"axle_force_max", KL_TEXT("Peak axle force"), units::newtons,
         KL_TEXT("The greatest of the launch, between the counterweight and the arm. It leaves out impacts.")},
        {"slot_force_max", KL_TEXT("Peak slot force"), units::newtons,
         KL_TEXT("The greatest of the launch, on either side of the slot. It leaves out impacts.")},
        {"arm_moment_max", KL_TEXT("Peak arm bending"), units::torque,
         KL_TEXT("The greatest of the launch, at the roller that bears. It leaves out impacts.")},
        {"counterweight_clearance", KL_TEXT("Clearance"), units::meters,
         KL_TEXT("The counterweight's least height in the whole run."), KL_TEXT("Counterweight clearance")},
        {"cocked_length", KL_TEXT("Cocked length"), units::meters,
         KL_TEXT("Of the box around the arm, rail, slot and sling at the start.")},
        {"cocked_height", KL_TEXT("Cocked height"), units::meters, KL_TEXT("Of that box.")},
        {"flight_time", KL_TEXT("Flight time"), units::seconds, KL_TEXT("From release to landing.")},
        {"flight_height", KL_TEXT("Flight height"), units::meters,
         KL_TEXT("The projectile's greatest height after release.")},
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
                        remembered[memory::mostTension],
                        largest(memory::leastSlingImpulse, memory::mostSlingImpulse),
                        largest(memory::leastRollerForce, memory::mostRollerForce),
                        largest(memory::leastRollerImpulse, memory::mostRollerImpulse),
                        cocked.height,
                        remembered[memory::impactLoss],
                        ending.timeOf("liftoff"),
                        released && contact > release.time ? std::nullopt : contact,
                        onlyIf(released, release.time),
                        onlyIf(released, release.position.x()),
                        onlyIf(released, release.position.y()),
                        remembered[memory::mostAxleForce],
                        remembered[memory::mostSlotForce],
                        remembered[memory::mostBending],
                        remembered[memory::lowestWeight],
                        (cocked.high - cocked.low).x(),
                        (cocked.high - cocked.low).y(),
                        onlyIf(ending.timeOf("landing").has_value(), ending.last.time - release.time),
                        onlyIf(released, remembered[memory::highest])},
            .warnings = warningsOf(p, ending)};
}

}  // namespace kinelab::trebuchet
