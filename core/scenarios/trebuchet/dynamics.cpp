#include "core/scenarios/trebuchet/dynamics.h"

#include <algorithm>
#include <array>

#include "core/scenarios/trebuchet/flight.h"

namespace kinelab::trebuchet {
namespace {

constexpr double halfTurn = std::numbers::pi;

enum Watched : std::size_t {
    // Guards.
    begins,
    rollerLands,
    ballLifts,
    ballRelands,
    hookLetsGo,
    armStalls,
    frictionTurns,
    frictionWedges,
    armOverturns,
    timeRunsOut,
    weightHitsFloor,
    tipHitsRamp,
    armComesBack,
    swingIsSpent,
    flightEnds,
    guardCount,

    // Turns: the slopes of the forces, whose extremes are results and warnings, and of the guards.
    tensionSlope = guardCount,
    rollerForceSlope,
    rampForceSlope,
    slotForceSlope,
    axleForceSlope,
    bendingSlope,
    ballSlope,
    hookSlope,
    armSlope,
    spinSlope,
    weightSlope,
    tipSlope,
    watchedCount,
};

void widen(std::vector<double>& remembered, memory::Place least, memory::Place most, double value) {
    remembered[least] = std::min(remembered[least], value);
    remembered[most] = std::max(remembered[most], value);
}

/// Takes the projectile off the ramp if that would have to pull, and says whether it did.
bool liftIfPulled(const Parameters& p, State& state) {
    const bool pulled = machineOf(p, state).acceleration().reactions.ramp < 0;
    if (pulled) {
        state.memory[memory::onRamp] = 0;
    }
    return pulled;
}

Transition endLaunch(State& state, Outcome outcome) {
    state.memory[memory::outcome] = static_cast<double>(outcome);
    return {.changesMotion = false, .endsRun = true};
}

}  // namespace

State startOf(const Parameters& p) {
    const Cocked cocked(p);
    State start{.y = {cocked.height, p.startAngle, cocked.projectile.x(), cocked.projectile.y(), cocked.slingAngle},
                .memory = std::vector<double>(memory::placeCount)};
    start.y.resize(slotCount);
    start.memory[memory::onRail] = p.startAngle <= contactAngle(p) ? 1 : 0;
    start.memory[memory::onRamp] = 1;
    start.memory[memory::lowestWeight] = cocked.height;
    liftIfPulled(p, start);
    return start;
}

Dynamics::Dynamics(const Parameters& p, bool parkEarly)
    : p_(p),
      parkEarly_(parkEarly),
      rampNormal_(rampNormal(p)),
      contactAngle_(contactAngle(p)),
      timeScale_(timeScale(p)),
      roundOff_(1e-12 * p.armLength) {}

OdeSystem::Shape Dynamics::shape() const {
    return {.positions = coordinates,
            .guards = guardCount,
            .turns = watchedCount - guardCount,
            .horizon = 1e4 * timeScale_};
}

/// Most of a run is spent here, and with everything inlined no part of the machine is stored or copied.
[[gnu::flatten]] void Dynamics::rates(const Instant& now, std::span<double> rates) const {
    const Machine machine(p_, modeOf(now.memory), now.y);
    std::ranges::copy(machine.v, rates.begin());
    const Response response = machine.acceleration();
    std::ranges::copy(response.motion, rates.begin() + coordinates);
    // The air's power F·v has two parts: the wind does the work F·wind, and −F·(v − wind) turns into heat.
    const Vec2 air = machine.airForce();
    rates[work] = air.x() * p_.windSpeed;
    rates[loss] = rates[work] - air.dot(machine.ballVelocity()) + machine.frictionPower(response);
}

[[gnu::flatten]] void Dynamics::project(std::span<double> y, std::span<const double> remembered) const {
    Machine(p_, modeOf(remembered), y).project(y);
}

/// A guard that is the greatest of several numbers falls once all of them are negative.
void Dynamics::watch(const Instant& now, std::span<double> values) const {
    const Mode mode = modeOf(now.memory);
    const Machine machine(p_, mode, now.y);
    const double aboveContact = machine.q[armAngle] - contactAngle_;
    std::ranges::fill(values, 1);
    if (!mode.parked) {
        values[rollerLands] = mode.onRail ? 1 : aboveContact;
        values[weightHitsFloor] = machine.q[height];
        values[tipHitsRamp] = machine.armPoint(p_.armLength).dot(rampNormal_);
        values[weightSlope] = machine.v[height];
        if (p_.hasFriction()) {
            // The margin keeps round-off from turning it straight back.
            values[frictionTurns] = (mode.turnsBack ? 1 : -1) * machine.v[armAngle] + 1e-9 / timeScale_;
            values[frictionWedges] = machine.acceleration().wedged ? -1 : 1;
        }
    }
    if (!mode.released) {
        watchLaunch(now, machine, values);
        return;
    }
    if (mode.onRail && !mode.parked) {
        values[armComesBack] = std::max(-aboveContact, -machine.v[armAngle]);
        values[swingIsSpent] = parkEarly_ ? machine.q[armAngle] + halfTurn / 2 : 1;
    }
    values[flightEnds] = std::max(machine.q[ballY], machine.v[ballY]);
    values[ballSlope] = machine.v[ballY];
}

void Dynamics::watchLaunch(const Instant& now, const Machine& machine, std::span<double> values) const {
    const Mode mode = modeOf(now.memory);
    const Response response = machine.acceleration();
    const Coordinates& q = machine.q;
    const Coordinates& v = machine.v;
    values[begins] = now.memory[memory::begun] != 0 ? 1 : -1;
    values[hookLetsGo] = halfTurn + q[slingAngle] - q[armAngle] - p_.hookAngle;
    values[armStalls] = std::max(-q[armAngle], -v[armAngle]);
    values[armOverturns] = q[armAngle] + halfTurn;
    values[timeRunsOut] = launchLimit * timeScale_ - now.time;
    if (mode.onRamp) {
        values[ballLifts] = response.reactions.ramp;
    } else {
        // The projectile leaves the ramp like t³. Euler's error is larger than that at first, and is not a landing.
        const double blind = p_.method == Method::symplecticEuler ? 4 * p_.timeStep : 0;
        values[ballSlope] = machine.ballVelocity().dot(rampNormal_);
        values[ballRelands] = std::max({machine.ball().dot(rampNormal_) + roundOff_, values[ballSlope],
                                        now.memory[memory::lastLiftoff] + blind - now.time});
    }
    values[hookSlope] = v[slingAngle] - v[armAngle];
    values[armSlope] = v[armAngle];
    values[spinSlope] = response.motion[armAngle];

    values[tipSlope] = machine.armVelocity(p_.armLength).dot(rampNormal_);

    // The slopes of the forces, from a moment later. An extreme is flat, so its value suffers only the square of this
    // moment's error.
    const double moment = 1e-7 * timeScale_;
    std::array<double, slotCount> later{};
    for (int i = 0; i < coordinates; ++i) {
        later[i] = q[i] + moment * v[i];
        later[coordinates + i] = v[i] + moment * response.motion[i];
    }
    const Machine next(p_, mode, later);
    const Response then = next.acceleration();
    values[tensionSlope] = then.reactions.sling - response.reactions.sling;
    values[rollerForceSlope] = then.reactions.roller - response.reactions.roller;
    values[rampForceSlope] = then.reactions.ramp - response.reactions.ramp;

    // These are sought only near their records, since each search costs several steps.
    const Loads loads = machine.loads(response);
    const Loads nextLoads = next.loads(then);
    const auto nearRecord = [&](double Loads::* load, memory::Place record) {
        const double size = std::abs(loads.*load);
        return size < 0.9 * now.memory[record] ? -1 : std::abs(nextLoads.*load) - size;
    };
    values[slotForceSlope] = nearRecord(&Loads::slot, memory::mostSlotForce);
    values[axleForceSlope] = nearRecord(&Loads::axle, memory::mostAxleForce);
    values[bendingSlope] = nearRecord(&Loads::bending, memory::mostBending);
}

void Dynamics::note(State& state) const {
    state.memory[memory::lowestWeight] = std::clamp(state.y[height], 0.0, state.memory[memory::lowestWeight]);
    if (modeOf(state.memory).released) {
        state.memory[memory::highest] = std::max(state.memory[memory::highest], state.y[ballY]);
        return;
    }
    const Machine machine = machineOf(p_, state);
    const Response response = machine.acceleration();
    const Reactions& forces = response.reactions;
    const Loads loads = machine.loads(response);
    for (const auto& [record, load] : {std::pair(memory::mostSlotForce, loads.slot),
                                       {memory::mostAxleForce, loads.axle},
                                       {memory::mostBending, loads.bending}}) {
        state.memory[record] = std::max(state.memory[record], std::abs(load));
    }
    widen(state.memory, memory::leastTension, memory::mostTension, forces.sling);
    widen(state.memory, memory::leastRollerForce, memory::mostRollerForce, forces.roller);
}

/// The state comes projected onto the old constraints.
Transition Dynamics::cross(State& state, std::size_t guard) const {
    switch (guard) {
        case begins:
            return begin(state);
        case rollerLands:
            return collide(state, memory::onRail, "roller_contact");
        case ballRelands:
            return collide(state, memory::onRamp, "relanding");
        case ballLifts:
            state.memory[memory::onRamp] = 0;
            state.memory[memory::lastLiftoff] = state.time;
            return {.events = {"liftoff"}};
        case hookLetsGo:
            return letGo(state);
        case armStalls:
            return endLaunch(state, Outcome::stalled);
        case frictionTurns:
            return turnRound(state);
        case armOverturns:
        case timeRunsOut:
            return endLaunch(state, Outcome::noRelease);
        case flightEnds: {
            Transition end{.changesMotion = false, .endsRun = true};
            if (state.memory[memory::highest] > roundOff_) {
                state.y[ballY] = 0;
                end.events = {"landing"};
            }
            return end;
        }
        default:
            if (!modeOf(state.memory).released) {
                const Outcome hit = guard == weightHitsFloor ? Outcome::counterweightHitFloor : Outcome::armHitRamp;
                return endLaunch(state, guard == frictionWedges ? Outcome::stalled : hit);
            }
            park(state);
            return {};
    }
}

Transition Dynamics::begin(State& state) const {
    state.memory[memory::begun] = 1;
    const bool turnsBackward = machineOf(p_, state).acceleration().motion[armAngle] > 0;
    Transition transition = turnsBackward ? endLaunch(state, Outcome::stalled) : Transition{.changesMotion = false};
    const Mode mode = modeOf(state.memory);
    if (mode.onRail) {
        transition.events.emplace_back("roller_contact");
    }
    if (!mode.onRamp) {
        transition.events.emplace_back("liftoff");
    }
    return transition;
}

/// A constraint comes into force, and the velocities jump to obey it. By Carnot's theorem, the energy lost is the
/// kinetic energy of that jump.
Transition Dynamics::collide(State& state, memory::Place constraint, const char* event) const {
    std::vector<double>& remembered = state.memory;
    remembered[constraint] = 1;
    const bool touchesRamp = modeOf(remembered).onRamp;
    const double noImpulse = 1e-9 * p_.counterweightMass * std::sqrt(p_.gravity * p_.armLength);
    if (machineOf(p_, state).impact().reactions.ramp <= -noImpulse) {
        remembered[memory::onRamp] = 0;
    }
    const Machine before = machineOf(p_, state);
    const Response impact = before.impact();
    const double lost = before.kineticEnergy(impact.motion - before.v);
    std::ranges::copy(impact.motion, state.y.begin() + coordinates);
    state.y[loss] += lost;
    project(state.y, remembered);

    if (!modeOf(remembered).released) {
        const auto counted = [&](double impulse) { return std::abs(impulse) < noImpulse ? 0 : impulse; };
        widen(remembered, memory::leastSlingImpulse, memory::mostSlingImpulse, counted(impact.reactions.sling));
        widen(remembered, memory::leastRollerImpulse, memory::mostRollerImpulse, counted(impact.reactions.roller));
        remembered[memory::impactLoss] += lost;
    }
    Transition transition{.events = {event}};
    liftIfPulled(p_, state);
    if (touchesRamp && !modeOf(remembered).onRamp) {
        remembered[memory::lastLiftoff] = state.time;
        transition.events.emplace_back("liftoff");
    }
    return transition;
}

/// The arm's turning has changed its sense. If it did so by coming to rest, friction may hold it there.
Transition Dynamics::turnRound(State& state) const {
    state.memory[memory::turnsBack] = 1 - state.memory[memory::turnsBack];
    const Mode mode = modeOf(state.memory);
    const Machine machine = machineOf(p_, state);
    const bool atRest = std::abs(machine.v[armAngle]) * timeScale_ < 1e-6;
    if (!atRest || (mode.turnsBack ? 1 : -1) * machine.acceleration().motion[armAngle] > 0) {
        return {};
    }
    if (!mode.released) {
        return endLaunch(state, Outcome::stalled);
    }
    park(state);
    return {};
}

Transition Dynamics::letGo(State& state) const {
    std::vector<double>& remembered = state.memory;
    std::vector<double>& y = state.y;
    if (modeOf(remembered).onRamp && p_.rampAngle == 0) {
        y[ballY] = y[coordinates + ballY] = 0;  // Round-off must not decide whether it ever gets off the ground.
    }
    y[coordinates + slingAngle] = 0;
    remembered[memory::released] = 1;
    remembered[memory::onRamp] = 0;
    remembered[memory::outcome] =
        static_cast<double>(y[coordinates + ballX] > 0 ? Outcome::thrown : Outcome::thrownBackwards);
    remembered[memory::releaseTime] = state.time;
    remembered[memory::releaseX] = y[ballX];
    remembered[memory::releaseY] = remembered[memory::highest] = y[ballY];
    remembered[memory::releaseVx] = y[coordinates + ballX];
    remembered[memory::releaseVy] = y[coordinates + ballY];

    const Forecast forecast(p_, Release(remembered));
    remembered[memory::flightTime] = forecast.time;
    remembered[memory::flightEnd] = forecast.end;
    remembered[memory::flightTop] = forecast.top;
    if (parkEarly_ && y[armAngle] <= -halfTurn / 2) {
        park(state);
    }
    return {.events = {"release"}};
}

void Dynamics::park(State& state) const {
    const Machine machine = machineOf(p_, state);
    Coordinates withoutBall = machine.v;
    withoutBall.segment<2>(ballX).setZero();
    state.y[loss] += machine.kineticEnergy(withoutBall);
    state.y[coordinates + height] = state.y[coordinates + armAngle] = 0;
    state.memory[memory::parked] = 1;
}

}  // namespace kinelab::trebuchet
