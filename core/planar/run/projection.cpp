#include "core/planar/run/projection.h"

#include <algorithm>

namespace kinelab::planar {

const Eigen::VectorXd& projectVelocities(Dynamics& dynamics, std::span<double> y) {
    RowSystem& system = dynamics.system();
    Eigen::VectorXd& rates = dynamics.rowScratch();
    for (std::size_t row = 0; row < system.rows.size(); ++row) {
        rates.data()[row] = system.rows[row].rate;
    }
    const Triples& change = system.correction(rates);
    dynamics.shift(y, change, true);
    for (std::size_t row = 0; row < system.rows.size(); ++row) {
        rates.data()[row] += system.rows.times(row, change);
    }
    dynamics.move(dynamics.motion().time, y);
    return rates;
}

namespace {

void moveOntoRows(Dynamics& dynamics, double time, std::span<double> y, double threshold, double closeness) {
    RowSystem& system = dynamics.system();
    const Rows& rows = system.rows;
    const double size = dynamics.scales().size;
    dynamics.move(time, y);
    dynamics.fillRows();
    system.decideRank(false, threshold);
    const bool stuck = std::ranges::any_of(
        system.bonds, [](const Bond& bond) { return bond.tangent != noRow && bond.grip == Grip::stuck; });

    // Newton's iteration, which keeps its factors while the moves are small.
    Eigen::VectorXd& gaps = dynamics.rowScratch();
    double last = INFINITY;
    for (int round = 0; round < 30; ++round) {
        double error = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            gaps.data()[row] = system.use()[row] == Use::on ? rows[row].gap : 0;
            error = std::max(error, std::abs(gaps.data()[row]));
        }
        if (!(error > std::max(1e-14, closeness * system.leastPivot()) * size) || (error > 0.7 * last && round > 1)) {
            break;
        }
        last = error;
        dynamics.shift(y, system.correction(gaps), false);
        dynamics.move(time, y);
        dynamics.fillRows();
        if (error > 1e-5 * size * system.leastPivot()) {
            system.decideRank(false, threshold);
        }
    }
    if (stuck) {
        system.decideRank(true, threshold);
    }
    projectVelocities(dynamics, y);
}

}  // namespace

void projectSample(Dynamics& dynamics, double time, std::span<double> y) {
    moveOntoRows(dynamics, time, y, 1e-8, 1e-10);
}

bool project(Dynamics& dynamics, double time, std::span<double> y, double threshold) {
    moveOntoRows(dynamics, time, y, threshold, 0);
    const RowSystem& system = dynamics.system();
    const Rows& rows = system.rows;
    const double size = dynamics.scales().size;
    // Far from the origin, the coordinates themselves are coarser than that.
    double reach = 0;
    for (const Mover& mover : dynamics.motion().movers) {
        reach = std::max(reach, mover.position.lpNorm<Eigen::Infinity>() + size * std::abs(mover.angle));
    }
    const double slack = 0.7 * dynamics.scales().touch() + 1e-14 * reach;
    for (std::size_t row = 0; row < 2 * dynamics.assembly().structure.pins.size(); ++row) {
        if (!(std::abs(rows[row].gap) <= slack)) {
            return false;
        }
    }
    return std::ranges::all_of(system.bonds, [&](const Bond& bond) {
        return !bond.hasNormal || std::abs(rows[bond.normal].gap) <= (bond.oneSided ? 100 : 1) * slack;
    });
}

}  // namespace kinelab::planar
