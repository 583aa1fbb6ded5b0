#include "core/planar/run/machine_stepper.h"

#include <cassert>

#include "core/planar/run/doubts.h"
#include "core/planar/run/guards.h"
#include "core/planar/run/projection.h"
#include "core/planar/run/settle.h"

namespace kinelab::planar {
namespace {

// Effort is counted in about ten microseconds. A run may spend the first at any time, and earns the second over its
// duration, so that a hopeless one ends within seconds, and at the same place on any machine.
constexpr double effortAtOnce = 1e6;
constexpr double effortOverTheRun = 4e7;

class MachineStepper final : public Stepper {
public:
    MachineStepper(Workshop::Loan bench, State from, double until, double mostEffort)
        : bench_(std::move(bench)),
          dynamics_(bench_->dynamics),
          assembly_(dynamics_.assembly()),
          steps_(bench_->steps ? *bench_->steps : bench_->steps.emplace(dynamics_)),
          guards_(dynamics_, std::bind_front(&StepTaker::solutionAt, &steps_)),
          until_(until),
          mostEffort_(mostEffort),
          reached_(std::move(from)) {
        dynamics_.adopt(reached_, reached_.time);
    }

    Arrival advance(double time, const std::stop_token& stop) override {
        assert(time <= until_);
        sampling_ = false;
        for (;;) {
            if (!stepped_) {
                if (auto arrival = beginStep(time, stop)) {
                    return stop.stop_requested() ? Arrival{.kind = Arrival::Kind::stopped} : *arrival;
                }
            }
            if (time < ahead_.time) {
                sample(time);
                return {};
            }
            std::swap(reached_, ahead_);
            stepped_ = begun_ = false;
            if (const auto guard = std::exchange(fallen_, std::nullopt)) {
                const Arrival arrival = cross(guard, stop);
                return stop.stop_requested() ? Arrival{.kind = Arrival::Kind::stopped} : arrival;
            }
        }
    }

    const State& state() override { return sampling_ ? sample_ : reached_; }

private:
    void sample(double time) {
        sampling_ = time > reached_.time;
        if (sampling_) {
            sample_ = reached_;
            sample_.time = time;
            dynamics_.adopt(reached_);
            steps_.solutionAt(time, sample_.y);
            projectSample(dynamics_, time, sample_.y);
        }
    }

    /// Takes the next step, unless there is something to report first.
    std::optional<Arrival> beginStep(double time, const std::stop_token& stop) {
        if (reached_.effort >
            std::min(mostEffort_, effortAtOnce + effortOverTheRun * reached_.time / assembly_.duration)) {
            return Arrival{.kind = Arrival::Kind::failed,
                           .message = KL_TEXT("the motion is so fast that following it would take too many steps")};
        }
        if (reached_.memory[isSettled] == 0) {
            return cross(std::nullopt, stop);
        }
        if (time <= reached_.time && reached_.time > 0) {
            return Arrival();
        }
        if (!std::exchange(begun_, true)) {
            dynamics_.adopt(reached_);
            for (std::size_t part = 0; part < assembly_.members.size(); ++part) {
                if (assembly_.members[part].part->isJammed(dynamics_.now(part))) {
                    reached_.memory[jammedAt] = static_cast<double>(1 + part);
                    return Arrival{.kind = Arrival::Kind::finished};
                }
            }
            steps_.begin(reached_);
            if (const auto guard = guards_.begin(reached_, steps_.use())) {
                return cross(guard, stop);
            }
        }
        if (time <= reached_.time || stop.stop_requested()) {
            return Arrival();
        }
        if (!steps_.take(until_, ahead_, stop)) {
            reached_.effort = ahead_.effort;
            return stop.stop_requested() ? Arrival() : rescue(stop);
        }
        watchForDeadPoint(dynamics_, steps_, reached_, ahead_);
        if (const auto crossing = guards_.firstCrossing(reached_.time, ahead_.time)) {
            cutShort(*crossing);
        }
        dynamics_.adopt(ahead_);
        for (std::size_t part = 0; const Assembly::Member& member : assembly_.members) {
            member.part->follow(dynamics_.now(part++), member.own<double>(ahead_.memory));
        }
        stepped_ = true;
        return std::nullopt;
    }

    void cutShort(const Crossing& crossing) {
        const auto endAt = [&](double time) {
            ahead_.time = time;
            steps_.solutionAt(time, ahead_.y);
            dynamics_.move(time, ahead_.y);
        };
        endAt(crossing.time);
        if (!passes(crossing.guard, ahead_)) {
            fallen_ = crossing.guard;
            endAt(crossing.closing.value_or(crossing.time));
        }
        project(dynamics_, ahead_.time, ahead_.y);
        ahead_.effort += 20 * effortOfSolve(dynamics_);
    }

    bool passes(const Guard& guard, State& state) const {
        const Assembly::Member* member = guard.kind == Guard::Kind::gap ? &assembly_.members[guard.index] : nullptr;
        return member != nullptr &&
               member->part->passes(dynamics_.motion(), member->own<double>(state.memory), guard.gap);
    }

    /// Carries out all that happens at this instant: impacts, switches and events, each of which may bring on more.
    Arrival cross(std::optional<Guard> guard, const std::stop_token& stop) {
        Arrival arrival{.kind = Arrival::Kind::event, .before = reached_};
        begun_ = false;
        std::vector<double>& memory = reached_.memory;
        const bool stalled =
            reached_.time - std::exchange(memory[lastSwitch], reached_.time) <= 1e-11 * dynamics_.scales().time();
        memory[stalls] = stalled ? memory[stalls] + 1 : 0;
        const bool isEvent = guard && guard->kind == Guard::Kind::event;
        dynamics_.adopt(reached_);
        if (!isEvent && !(guard && passes(*guard, reached_)) &&
            (memory[stalls] > 40 || !settleOrJam(memory[stalls] > 20 ? Impact::forced : Impact::asNeeded, stop))) {
            return jam(std::move(arrival));
        }
        for (bool first = true;; first = false) {
            std::vector<std::size_t> events = Guards::eventsThatHold(dynamics_, reached_);
            if (first && isEvent && std::ranges::count(events, guard->index) == 0) {
                events.insert(events.begin(), guard->index);
            }
            if (events.empty()) {
                return arrival;
            }
            for (const std::size_t event : events) {
                arrival.events.push_back(assembly_.plan->events[event].name);
                arrival.kind = assembly_.plan->events[event].isOn("ends") ? Arrival::Kind::finished : arrival.kind;
            }
            if (changeParts(events) && !settleOrJam(Impact::plastic, stop)) {
                return jam(std::move(arrival));
            }
            if (arrival.kind == Arrival::Kind::finished) {
                return arrival;
            }
        }
    }

    /// Gives whether any part starts or stops acting. The energy of a spring that does so is work, or loss.
    bool changeParts(const std::vector<std::size_t>& events) {
        std::ranges::for_each(events, [&](std::size_t event) { reached_.memory[firstEvent + event] = reached_.time; });
        bool changed = false;
        for (std::size_t part = 0; const Assembly::Member& member : assembly_.members) {
            if (const bool acts = member.acts(reached_.memory); acts != dynamics_.acts(part)) {
                changed = true;
                if (acts) {
                    member.part->join(dynamics_.motion(), member.own<double>(reached_.memory));
                }
                reached_.y[acts ? assembly_.workIndex() : assembly_.lossIndex()] +=
                    member.part->storedEnergy(dynamics_.now(part));
            }
            ++part;
        }
        return changed;
    }

    /// Where it is not possible, the state keeps its motion, and those of its bonds that still act.
    bool settleOrJam(Impact impact, const std::stop_token& stop) {
        const State before = reached_;
        if (settle(dynamics_, reached_, impact, stop).possible) {
            return true;
        }
        reached_ = before;
        dynamics_.adopt(reached_);
        std::vector<Bond> bonds = offeredBonds(dynamics_, reached_);
        dynamics_.tryBonds(std::move(bonds));
        dynamics_.keepBonds(reached_);
        return false;
    }

    Arrival jam(Arrival arrival) {
        reached_.memory[jammedAt] = placeOfJam(dynamics_, reached_);
        arrival.kind = Arrival::Kind::finished;
        return arrival;
    }

    /// No step could be taken. A linkage that starts on a dead point gets onto a branch if it is pulled back to its
    /// rows a few times, while rods in line lose all their speed by that, and a motor in a lock gains nothing.
    Arrival rescue(const std::stop_token& stop) {
        begun_ = false;
        Arrival arrival{.kind = Arrival::Kind::event, .before = reached_};
        dynamics_.adopt(reached_);
        const bool solved = dynamics_.solve();
        if (dynamics_.system().rows.size() == 0 || !(solved || dynamics_.isLoadFinite())) {
            return {.kind = Arrival::Kind::failed,
                    .message = dynamics_.isLoadFinite() ? KL_TEXT("no step was short enough to meet the tolerance")
                                                        : KL_TEXT("the formula of a force or a torque has no value")};
        }
        std::vector<double>& memory = reached_.memory;
        const bool recent =
            reached_.time - std::exchange(memory[lastRescue], reached_.time) < 0.1 * dynamics_.scales().time();
        const Energy before = dynamics_.energy(reached_.y);
        dynamics_.system().decideRank(true, 1e-13);
        projectVelocities(dynamics_, reached_.y);
        const bool holds = project(dynamics_, reached_.time, reached_.y, 1e-13);
        const Energy after = dynamics_.energy(reached_.y);
        reached_.y[assembly_.lossIndex()] += before.total() - after.total();
        memory[rescues] = (recent ? memory[rescues] : 0) + (after.kinetic < 0.1 * before.kinetic ? 6 : 1);
        memory[nextStep] = 1e-4 * dynamics_.scales().time();
        const bool gains = after.total() - before.total() > 1e-7 * (before.kinetic + dynamics_.scales().energy());
        if (!holds || gains || memory[rescues] >= 12 ||
            !settle(dynamics_, reached_, memory[rescues] > 1 ? Impact::forced : Impact::plastic, stop).possible) {
            reached_ = *arrival.before;
            return jam({});
        }
        return arrival;
    }

    Workshop::Loan bench_;
    Dynamics& dynamics_;
    const Assembly& assembly_;
    StepTaker& steps_;
    Guards guards_;
    double until_;
    double mostEffort_;
    State reached_;                ///< at the end of the last step that has been passed
    State ahead_;                  ///< at the end of the next, once it is `stepped_`
    State sample_;                 ///< between those two
    std::optional<Guard> fallen_;  ///< at the end of that step
    bool begun_ = false;
    bool stepped_ = false;
    bool sampling_ = false;
};

}  // namespace

Workshop::Loan Workshop::borrow() const {
    const auto giveBack = [this](Bench* bench) {
        const std::scoped_lock lock(mutex_);
        idle_.emplace_back(bench);
    };
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        Loan loan(idle_.back().release(), giveBack);
        idle_.pop_back();
        return loan;
    }
    return {new Bench{Dynamics(assembly_, hands_)}, giveBack};
}

std::unique_ptr<Stepper> machineStepper(Workshop::Loan bench, const State& from, double until, double mostEffort) {
    return std::make_unique<MachineStepper>(std::move(bench), from, until, mostEffort);
}

}  // namespace kinelab::planar
