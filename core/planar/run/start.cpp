#include "core/planar/run/start.h"

#include <algorithm>

#include "core/planar/run/settle.h"

namespace kinelab::planar {
namespace {

/// A row that asks for a speed.
struct Demand {
    std::size_t row = 0;
    const Spec* owner = nullptr;
    Message complaint;
};

std::vector<Demand> addDemands(Dynamics& dynamics, Rows& rows) {
    const Assembly& assembly = dynamics.assembly();
    const Blueprint& plan = *assembly.plan;
    std::vector<Demand> demands;
    for (const Bond& bond : dynamics.system().bonds) {
        if (bond.hasNormal && rows[bond.normal].drive != 0) {
            demands.push_back({bond.normal, &plan.parts[bond.part],
                               KL_TEXT("its motor drives a structure that cannot move so. Allowed: a speed of 0, or a "
                                       "machine that is free to turn there")});
        }
    }
    const Message contradiction = KL_TEXT(
        "its start velocity contradicts the joints, or another that is given. Allowed: one "
        "that they permit, or none, which lets it follow");
    for (std::size_t i = 0; i < plan.points.size(); ++i) {
        for (int axis = 0; axis < 2 && plan.points[i].has("velocity"); ++axis) {
            demands.push_back({rows.size(), &plan.points[i], contradiction});
            rows.open();
            rows.along(dynamics.motion().spot(assembly.structure.points[i].anchor), Vec2::Unit(axis));
            rows.drive(-assembly.placing.read(plan.points[i]).number("velocity", axis));
        }
    }
    for (std::size_t i = 0; i < plan.parts.size(); ++i) {
        if (plan.parts[i].has("omega")) {
            demands.push_back({rows.size(), &plan.parts[i], contradiction});
            rows.open();
            rows.turning(dynamics.motion(), assembly.structure.solids[i].mover, dynamics.scales().size);
            rows.drive(-dynamics.scales().size * assembly.placing.read(plan.parts[i]).number("omega"));
        }
    }
    return demands;
}

}  // namespace

State launchState(Dynamics& dynamics) {
    const Assembly& assembly = dynamics.assembly();
    State state = assembly.restingState();
    dynamics.adopt(state, 0);
    std::vector<Bond> bonds = offeredBonds(dynamics, state);
    std::erase_if(bonds, [](const Bond& bond) { return bond.oneSided; });
    dynamics.tryBonds(std::move(bonds));

    RowSystem system(assembly.structure.mobilities);
    system.rows = dynamics.system().rows;
    const std::vector<Demand> demands = addDemands(dynamics, system.rows);
    system.analyze();
    Eigen::VectorXd rates(system.rows.size());
    for (std::size_t row = 0; row < system.rows.size(); ++row) {
        rates.data()[row] = system.rows[row].rate;
    }
    // Gives the velocities that meet the first so many demands.
    const auto meeting = [&](std::size_t count) -> std::optional<Triples> {
        std::vector<Use> use(system.rows.size(), Use::on);
        for (const Bond& bond : dynamics.system().bonds) {
            if (bond.tangent != noRow) {
                use[bond.tangent] = Use::off;
            }
        }
        std::ranges::for_each(std::span(demands).subspan(count),
                              [&](const Demand& demand) { use[demand.row] = Use::off; });
        system.decideRank(std::move(use));
        const Triples& velocities = system.correction(rates);
        for (std::size_t row = 0; row < system.rows.size(); ++row) {
            const double unmet =
                system.use()[row] == Use::off ? 0 : rates.data()[row] + system.rows.times(row, velocities);
            if (!(std::abs(unmet) <= 1e-7 * rates.lpNorm<Eigen::Infinity>())) {
                return std::nullopt;
            }
        }
        return velocities;
    };
    const auto velocities = meeting(demands.size());
    if (!velocities) {
        const auto shaken = std::ranges::find(assembly.plan->points, Mobility::shaken, &Blueprint::PointPlan::mobility);
        if (demands.empty() || (shaken != assembly.plan->points.end() && !meeting(0))) {
            shaken->refuse(
                KL_TEXT("its shake moves a structure that cannot follow. Allowed: a machine that gives way"));
        }
        const Demand& first = *std::partition_point(demands.begin(), demands.end() - 1, [&](const Demand& demand) {
            return meeting(&demand - demands.data() + 1).has_value();
        });
        first.owner->refuse(first.complaint);
    }
    dynamics.shift(state.y, *velocities, true);
    dynamics.keepBonds(state);
    state.memory[startEnergy] = dynamics.energy(state.y).total();
    return state;
}

State settledStart(Dynamics& dynamics, const State& launch) {
    State state = launch;
    dynamics.adopt(state, 0);
    const std::vector<Bond> bonds = offeredBonds(dynamics, state);
    if (std::ranges::count_if(bonds, [](const Bond& bond) { return bond.oneSided || bond.hasFriction(); }) > 30) {
        return launch;
    }
    const auto [possible, hadImpact] = settle(dynamics, state, Impact::asNeeded, {});
    state.y[dynamics.assembly().lossIndex()] = 0;
    return possible && !hadImpact ? state : launch;
}

}  // namespace kinelab::planar
