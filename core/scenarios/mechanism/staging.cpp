#include "core/scenarios/mechanism/staging.h"

#include "core/base/text.h"
#include "core/planar/run/machine_stepper.h"
#include "core/planar/run/start.h"

namespace kinelab::mechanism {
namespace {

using Eigen::AlignedBox2d;

double diagonalOf(const AlignedBox2d& box) {
    return box.isEmpty() ? 0 : box.diagonal().norm();
}

AlignedBox2d grown(const AlignedBox2d& box, double margin) {
    return {box.min() - Vec2::Constant(margin), box.max() + Vec2::Constant(margin)};
}

/// Around all that moves, and the fixed points that hold it.
AlignedBox2d boxAround(const planar::Dynamics& dynamics) {
    const planar::Structure& structure = dynamics.assembly().structure;
    AlignedBox2d box;
    for (std::size_t i = 0; const planar::Point& point : structure.points) {
        const planar::Blueprint::PointPlan& plan = dynamics.assembly().plan->points[i++];
        const auto moves = [&](std::size_t body) { return structure.solids[body].mover != planar::theFrame; };
        if (plan.moves() || plan.linked || std::ranges::any_of(point.bodies, moves)) {
            box.extend(dynamics.motion().spot(point.anchor).at);
        }
    }
    for (const planar::Solid& solid : structure.solids) {
        if (solid.radius > 0 && solid.mover != planar::theFrame) {
            box.extend(grown(AlignedBox2d(dynamics.motion().spot(structure.anchorOn(solid.mover, solid.hull[0])).at),
                             solid.radius));
        }
    }
    return box;
}

std::size_t phaseOf(const planar::Assembly& assembly, const State& state) {
    return std::ranges::count_if(std::span(state.memory).subspan(planar::firstEvent, assembly.plan->events.size()),
                                 [](double time) { return time != planar::never; });
}

}  // namespace

Staging::Staging(const std::shared_ptr<const planar::Blueprint>& plan, std::vector<double> constants) {
    constants[2] = std::max(constants[2], 1e-5);
    const planar::Assembly assembly(plan, constants);
    const planar::Structure& structure = assembly.structure;
    rehearse(assembly);

    const double reach = diagonalOf(glimpses_.front().soFar);
    const bool throws =
        structure.freeCount() > 1 && !plan->events.empty() && diagonalOf(glimpses_.back().soFar) > 8 * reach;
    for (const Glimpse& glimpse : glimpses_) {
        least_ = !throws || diagonalOf(glimpse.soFar) <= 2.2 * reach ? glimpse.soFar : least_;
    }
    // Long ground is shown only near the machine.
    AlignedBox2d scenery;
    for (const planar::Point& point : structure.points) {
        scenery = point.mobility == planar::Mobility::fixed ? scenery.extend(point.start) : scenery;
    }
    if (diagonalOf(least_) == 0) {
        least_ =
            grown(least_.extend(scenery).isEmpty() ? AlignedBox2d(Vec2::Zero()) : least_, 0.2 * structure.scales.size);
    }
    if (const AlignedBox2d nearer = scenery.intersection(grown(least_, 0.25 * diagonalOf(least_))); !nearer.isEmpty()) {
        least_.extend(nearer);
    }
    const double weight = structure.masses.size() > 1
                              ? std::abs(structure.gravity) *
                                    std::ranges::max(structure.masses, {}, [](const auto& m) { return m.x(); }).x()
                              : 0;
    sizes_ = {
        .unit = 0.014 * std::max(reach, 0.65 * diagonalOf(least_)),
        .force = std::max({typical(&Glimpse::force), weight, 1e-6 * structure.scales.energy() / structure.scales.size}),
        .speed = std::max(typical(&Glimpse::speed), 1e-3 * structure.scales.speed),
        .arrow = 0.25 * diagonalOf(least_)};
    findPaces();
}

void Staging::rehearse(const planar::Assembly& assembly) {
    const planar::Workshop workshop(assembly, {});
    const planar::Workshop::Loan bench = workshop.borrow();
    planar::Dynamics& dynamics = bench->dynamics;
    const auto glimpse = [&](const State& state) {
        dynamics.adopt(state, state.time);
        Glimpse seen{state.time, boxAround(dynamics), phaseOf(assembly, state)};
        seen.soFar = glimpses_.empty() ? seen.soFar : seen.soFar.merged(glimpses_.back().soFar);
        for (const planar::Point& point : assembly.structure.points) {
            seen.speed = std::max(seen.speed, dynamics.motion().spot(point.anchor).velocity.norm());
        }
        for (const planar::Solid& solid : assembly.structure.solids) {
            seen.spin =
                std::max(seen.spin, solid.radius > 0 ? 0 : std::abs(dynamics.motion().movers[solid.mover].omega));
        }
        if (dynamics.solve()) {
            dynamics.system().shareForces();
            seen.force =
                dynamics.system().forces().size() > 0 ? dynamics.system().forces().lpNorm<Eigen::Infinity>() : 0;
            for (const std::size_t part : assembly.pushers) {
                seen.force = std::max(seen.force, dynamics.pushOf(part));
            }
        }
        glimpses_.push_back(seen);
    };
    const State start = planar::launchState(dynamics);
    glimpse(start);
    // Merely settling a large pile could take long, and nothing can stop this.
    if (assembly.firstBond > 400) {
        return;
    }
    const auto stepper = planar::machineStepper(workshop.borrow(), start, assembly.duration, 6000);
    for (Arrival arrival; arrival.kind <= Arrival::Kind::event && stepper->state().time < assembly.duration;) {
        const State& now = stepper->state();
        const double stride =
            std::clamp(now.memory[planar::nextStep], assembly.duration / 1000, assembly.duration / 150);
        arrival = stepper->advance(std::min(now.time + stride, assembly.duration), {});
        glimpse(stepper->state());
    }
}

double Staging::typical(double Glimpse::* what, std::optional<std::size_t> phase) const {
    std::vector<double> values{0};
    for (const Glimpse& glimpse : glimpses_) {
        values.insert(values.end(),
                      glimpse.phase == phase.value_or(glimpse.phase) && std::isfinite(glimpse.*what) ? 1 : 0,
                      glimpse.*what);
    }
    std::ranges::sort(values);
    return values[values.size() * 19 / 20];
}

/// The fastest point takes a third of a second to cross the picture, a bar turns at most four times a second, and a
/// short run is stretched to two seconds.
void Staging::findPaces() {
    for (std::size_t phase = 0; phase <= glimpses_.back().phase; ++phase) {
        const Glimpse& last =
            *(std::ranges::upper_bound(glimpses_, std::max(phase, glimpses_.front().phase), {}, &Glimpse::phase) - 1);
        const double end = glimpses_.back().time;
        const double pace = std::min({1.0, 3 * diagonalOf(least_.merged(last.soFar)) / typical(&Glimpse::speed, phase),
                                      25 / typical(&Glimpse::spin, phase), end > 0 ? end / 2 : 1});
        paces_.push_back(roundNumberBelow(std::max(pace, 1e-9)));
    }
}

double Staging::pace(const planar::Assembly& assembly, const State& state) const {
    return paces_[std::min(phaseOf(assembly, state), paces_.size() - 1)];
}

planar::Proportions Staging::proportions(const planar::Dynamics& dynamics) const {
    const auto next = std::ranges::upper_bound(glimpses_, dynamics.motion().time, {}, &Glimpse::time);
    const AlignedBox2d box = least_.merged((next - 1)->soFar).merged(boxAround(dynamics));
    const AlignedBox2d framed = grown(box, 4 * sizes_.unit + 0.02 * diagonalOf(box));
    planar::Proportions sizes = sizes_;
    sizes.framing = {lifted(framed.min()), lifted(framed.max())};
    sizes.middle = glimpses_.front().soFar.center().y();
    return sizes;
}

}  // namespace kinelab::mechanism
