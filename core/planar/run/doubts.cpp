#include "core/planar/run/doubts.h"

#include <algorithm>

#include "core/numerics/bracketing.h"
#include "core/planar/run/projection.h"

namespace kinelab::planar {
namespace {

std::vector<std::size_t> rowsReportedBy(const Dynamics& dynamics, std::size_t part) {
    std::vector<std::size_t> rows;
    if (dynamics.acts(part)) {
        dynamics.assembly().members[part].part->reportedRows(dynamics.now(part), rows);
    }
    return rows;
}

}  // namespace

std::vector<std::size_t> undeterminedParts(Dynamics& dynamics, const State& state) {
    dynamics.adopt(state);
    dynamics.fillRows();
    RowSystem& system = dynamics.system();
    std::vector<Use> use(system.rows.size(), Use::on);
    for (const Bond& bond : system.bonds) {
        for (const std::size_t row : {bond.oneSided ? bond.normal : noRow, bond.tangent}) {
            if (row != noRow) {
                use[row] = Use::off;
            }
        }
    }
    system.decideRank(std::move(use));
    std::vector<std::size_t> parts;
    for (std::size_t part = 0; part < dynamics.assembly().members.size() && system.isRedundant(); ++part) {
        const auto isFree = [&](std::size_t row) {
            return system.selfStresses().row(static_cast<Eigen::Index>(row)).norm() > 1e-4;
        };
        parts.insert(parts.end(), std::ranges::any_of(rowsReportedBy(dynamics, part), isFree) ? 1 : 0, part);
    }
    return parts;
}

/// The clearance falls to zero in a straight line, so the step before tells whether this one may hold a dead point.
void watchForDeadPoint(Dynamics& dynamics, StepTaker& step, const State& from, State& to) {
    const auto [before, after] = step.clearances();
    const double length = to.time - from.time;
    const double slope = from.memory[pivotSlope];
    to.memory[pivotSlope] = (before - after) / length;
    if (from.memory[deadPointTime] != never || !(before < 1.2 * slope * length)) {
        return;
    }
    std::vector<std::size_t> reported;
    for (std::size_t part = 0; part < dynamics.assembly().members.size(); ++part) {
        std::ranges::copy(rowsReportedBy(dynamics, part), std::back_inserter(reported));
    }
    std::vector<double> y(from.y.size());
    const auto pivotAt = [&](double time) {
        step.solutionAt(time, y);
        dynamics.move(time, y);
        dynamics.fillRows();
        dynamics.system().decideRank();
        const bool lost =
            std::ranges::count(dynamics.system().use(), Use::dropped) > std::ranges::count(step.use(), Use::dropped);
        return lost ? 0 : dynamics.system().leastPivot();
    };
    if (reported.empty()) {
        return;
    }
    const auto [dead, pivot] = lowestPoint(pivotAt, from.time, to.time, 1e-9);
    const auto forceAt = [&, centre = dead](double clearance) {
        // The step's polynomial reaches a little past its ends.
        const double time = centre - std::min(clearance / slope, centre - from.time + length);
        step.solutionAt(time, y);
        project(dynamics, time, y);
        dynamics.solve();
        dynamics.system().shareForces();
        double most = 0;
        std::ranges::for_each(reported, [&](std::size_t row) {
            most = std::max(most, std::abs(dynamics.system().forces().data()[row]));
        });
        return most;
    };
    const double farther = std::min(1e-2, slope * length);
    if (pivot < 1e-9 &&
        forceAt(farther / 8) > 3 * forceAt(farther) + 1e-3 * dynamics.scales().energy() / dynamics.scales().size) {
        to.memory[deadPointTime] = dead;
    }
}

double placeOfJam(Dynamics& dynamics, const State& state) {
    const Assembly& assembly = dynamics.assembly();
    dynamics.adopt(state);
    dynamics.solve();
    RowSystem& system = dynamics.system();
    Eigen::VectorXd loads = system.forces().cwiseAbs();
    if (system.isRedundant()) {
        loads = system.selfStresses().rowwise().norm();
    }
    std::size_t place = 0;
    double most = -1;
    const auto weigh = [&](std::size_t what, double load) {
        place = load > most ? what : place;
        most = std::max(most, load);
    };
    for (std::size_t row = 0; row < 2 * assembly.structure.pins.size(); ++row) {
        weigh(assembly.members.size() + assembly.structure.pins[row / 2].point, loads.data()[row]);
    }
    for (const Bond& bond : system.bonds) {
        const std::size_t row = bond.hasNormal ? bond.normal : bond.tangent;
        weigh(bond.part, loads.data()[row] * (system.rows[row].drive != 0 ? 1e6 : 2));
    }
    return static_cast<double>(1 + place);
}

}  // namespace kinelab::planar
