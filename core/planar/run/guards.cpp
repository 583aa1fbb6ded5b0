#include "core/planar/run/guards.h"

#include <algorithm>

#include "core/numerics/bracketing.h"
#include "core/planar/algebra/mode_search.h"
#include "core/planar/run/settle.h"

namespace kinelab::planar {
namespace {

/// A gap falls when it has sunk this part of the machine's size below where it was at the last switch.
constexpr double sinking = 1e-10;

bool isPending(const Blueprint& plan, std::span<const double> memory, std::size_t event) {
    const auto after = plan.events[event].references("after");
    return memory[firstEvent + event] == never && (after.empty() || memory[firstEvent + after[0].index] != never);
}

}  // namespace

std::vector<std::size_t> Guards::eventsThatHold(Dynamics& dynamics, const State& state) {
    const Blueprint& plan = *dynamics.assembly().plan;
    std::vector<std::size_t> holding;
    if (!plan.events.empty()) {
        dynamics.adopt(state);
        dynamics.solve();
        dynamics.system().shareForces();
        dynamics.measure(state.y, true);
    }
    for (std::size_t i = 0; i < plan.events.size(); ++i) {
        holding.insert(holding.end(), isPending(plan, state.memory, i) && dynamics.margin(i) < 0 ? 1 : 0, i);
    }
    return holding;
}

bool Guards::needsForces(const Guard& guard) const {
    return guard.kind == Guard::Kind::event ? dynamics_.assembly().plan->events[guard.index].needsForces
                                            : guard.kind >= Guard::Kind::normalForce;
}

std::optional<Guard> Guards::begin(const State& state, const std::vector<Use>& use) {
    const Assembly& assembly = dynamics_.assembly();
    use_ = &use;
    guards_.clear();
    for (std::size_t i = 0; i < assembly.plan->events.size(); ++i) {
        guards_.insert(guards_.end(), isPending(*assembly.plan, state.memory, i) ? 1 : 0, {Guard::Kind::event, i});
    }
    anyEvents_ = !guards_.empty();
    for (std::size_t part = 0; part < assembly.members.size(); ++part) {
        for (std::size_t i = 0, count = dynamics_.acts(part) ? assembly.members[part].part->gapCount() : 0; i < count;
             ++i) {
            guards_.push_back({Guard::Kind::gap, part, i});
        }
    }
    for (std::size_t i = 0; const Bond& bond : dynamics_.system().bonds) {
        if (bond.oneSided) {
            guards_.insert(guards_.end(), {{Guard::Kind::margin, i}, {Guard::Kind::normalForce, i}});
        }
        guards_.insert(guards_.end(), bond.tangent != noRow ? 1 : 0, {Guard::Kind::friction, i++});
    }
    anyForces_ = std::ranges::any_of(guards_, [&](const Guard& guard) { return needsForces(guard); });
    y_.resize(state.y.size());
    sampleAll(state.time, state.y, samples_[0]);
    const auto fallen = std::ranges::find_if(samples_[0], [](const Gap& gap) { return gap.value < 0; });
    return fallen == samples_[0].end() ? std::nullopt : std::optional(guards_[fallen - samples_[0].begin()]);
}

void Guards::prepare(double time, std::span<const double> y, bool forces, bool events) {
    dynamics_.move(time, y);
    if (forces) {
        dynamics_.solve(use_);
        dynamics_.system().shareForces();
        question_.emplace(dynamics_.lastQuestion());
        slack_ = 4 * forceSlack * forceScale(dynamics_.system(), *question_);
    }
    if (events) {
        dynamics_.measure(y, forces);
    }
}

Gap Guards::valueOf(const Guard& guard) const {
    const Scales& scales = dynamics_.scales();
    if (guard.kind == Guard::Kind::event) {
        return {dynamics_.margin(guard.index), missing};
    }
    if (guard.kind == Guard::Kind::gap) {
        const Assembly::Member& member = dynamics_.assembly().members[guard.index];
        const auto [value, rate] = member.part->gap(dynamics_.now(guard.index), guard.gap);
        return {value - dynamics_.memory()[member.levels + guard.gap] + sinking * scales.size, rate};
    }
    const RowSystem& system = dynamics_.system();
    const Bond& bond = system.bonds[guard.index];
    if (guard.kind == Guard::Kind::margin) {
        return {dynamics_.assembly().members[bond.part].part->margin(dynamics_.motion(), bond.feature), missing};
    }
    const double* forces = system.forces().data();
    if (guard.kind == Guard::Kind::normalForce) {
        return {forces[bond.normal] + slack_, missing};
    }
    if (bond.isSliding()) {
        return {bond.slipSign() * system.rows[bond.tangent].rate + 0.1 * restingSlip * scales.speed, missing};
    }
    if (bond.grip == Grip::stuck) {
        return {bond.dryForce + bond.staticFriction * std::max(0.0, bond.load(forces)) -
                    std::abs(forces[bond.tangent]) + slack_,
                missing};
    }
    return {slack_ - std::abs(unmetForce(system, *question_, bond.tangent)), missing};
}

Gap Guards::valueAt(const Guard& guard, double time) {
    solution_(time, y_);
    prepare(time, y_, needsForces(guard), guard.kind == Guard::Kind::event);
    return valueOf(guard);
}

void Guards::sampleAll(double time, std::span<const double> y, std::vector<Gap>& values) {
    values.resize(guards_.size());
    if (!guards_.empty()) {
        prepare(time, y, anyForces_, anyEvents_);
        std::ranges::transform(guards_, values.begin(), [&](const Guard& guard) { return valueOf(guard); });
    }
}

/// A guard that falls and then rises may dip as low as where its two tangents meet. Where it has no rate of its own,
/// a parabola through three samples gives them.
std::optional<double> Guards::timeBelowZero(std::size_t guard, std::size_t interval, double from, double to) {
    const double width = to - from;
    Gap left = samples_[interval][guard];
    Gap right = samples_[interval + 1][guard];
    // A gap is the least of several corners', so it need not be convex. Where a tangent meets zero, it is worth a look.
    for (const auto& [end, gap] : {std::pair(from, left), {to, right}}) {
        const double time = end - 1.5 * gap.value / gap.rate;
        if (gap.value >= 0 && time > from && time < to && valueAt(guards_[guard], time).value < 0) {
            return time;
        }
    }
    if (right.value < 0) {
        return to;
    }
    if (std::isnan(left.rate)) {
        const std::size_t middle = std::max<std::size_t>(interval, 1);
        const double bend =
            samples_[middle - 1][guard].value - 2 * samples_[middle][guard].value + samples_[middle + 1][guard].value;
        left.rate = (right.value - left.value - bend / 2) / width;
        right.rate = left.rate + bend / width;
    }
    if (!(left.rate < 0 && right.rate > 0)) {
        return std::nullopt;
    }
    const double meeting =
        std::clamp((left.value - right.value + right.rate * width) / (right.rate - left.rate), 0.0, width);
    const double bound = std::min(left.value + left.rate * meeting, right.value - right.rate * (width - meeting));
    if (!(bound < 0.3 * std::min(left.value, right.value))) {
        return std::nullopt;
    }
    const auto [time, least] = lowestPoint([&](double t) { return valueAt(guards_[guard], t).value; }, from, to, 0);
    return least < 0 ? std::optional(time) : std::nullopt;
}

/// A bounce must start from where the last one did, or each would sink a little and gain speed.
std::optional<double> Guards::closingBefore(const Guard& guard, double from, double sunk) {
    const auto height = [&](double t) { return valueAt(guard, t).value - sinking * dynamics_.scales().size; };
    const double speed = -valueAt(guard, sunk).rate;
    double open = speed > 0 ? std::max(from, sunk - 3 * sinking * dynamics_.scales().size / speed) : from;
    if (!(height(open) > 0)) {
        const auto [time, depth] = lowestPoint([&](double t) { return -height(t); }, from, sunk, 0);
        if (!(depth < 0)) {
            return std::nullopt;
        }
        open = time;
    }
    const double closing = firstFall(height, open, sunk);
    return closing > from + 1e-3 * (sunk - from) ? std::optional(closing) : std::nullopt;
}

std::optional<Crossing> Guards::firstCrossing(double from, double to) {
    if (guards_.empty()) {
        return std::nullopt;
    }
    const auto timeOf = [&](std::size_t sample) {
        return std::lerp(from, to, static_cast<double>(sample) / intervals);
    };
    for (std::size_t sample = 1; sample <= intervals; ++sample) {
        solution_(timeOf(sample), y_);
        sampleAll(timeOf(sample), y_, samples_[sample]);
    }
    for (std::size_t interval = 0; interval < intervals; ++interval) {
        const double start = timeOf(interval);
        std::optional<Crossing> first;
        for (std::size_t i = 0; i < guards_.size(); ++i) {
            const auto below = timeBelowZero(i, interval, start, timeOf(interval + 1));
            const auto value = [&](double t) { return valueAt(guards_[i], t).value; };
            if (below && (!first || *below <= first->time || value(first->time) < 0)) {
                first = {firstFall(value, start, first ? std::min(*below, first->time) : *below), guards_[i]};
            }
        }
        if (first) {
            first->closing =
                first->guard.kind == Guard::Kind::gap ? closingBefore(first->guard, from, first->time) : std::nullopt;
            return first;
        }
    }
    return std::nullopt;
}

}  // namespace kinelab::planar
