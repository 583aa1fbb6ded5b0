#include "core/planar/algebra/mode_search.h"

#include <algorithm>
#include <set>

namespace kinelab::planar {
namespace {

using Mode = std::vector<Grip>;

/// Starts with everything closed and stuck, and mends the worst fault, never trying a mode twice.
class ModeSearch {
public:
    ModeSearch(RowSystem& system, const RowSystem::Question& question, double& effort, const std::stop_token& stop)
        : system_(system), bonds_(system.bonds), question_(question), effort_(effort), stop_(stop) {
        for (const Bond& bond : bonds_) {
            given_.push_back(bond.grip);
            kinetic_.push_back(question.impact || bond.friction == bond.staticFriction);
        }
    }

    /// Static friction is tried first. Whatever slips even so gets its sliding value.
    bool run() {
        Mode mode = given_;
        for (bool changed = true; changed;) {
            if (!searchFrom(mode) && !searchLeniently(mode)) {
                return false;
            }
            changed = false;
            const double slack = forceSlack * forceScale(system_, question_);
            for (std::size_t i = 0; i < bonds_.size(); ++i) {
                const Bond& bond = bonds_[i];
                mode[i] = bond.grip;
                if (bond.slipSign() != 0 && !bond.isSliding() &&
                    std::abs(unmetForce(system_, question_, bond.tangent)) > slack) {
                    kinetic_[i] = changed = true;
                    mode[i] = slipping(i, bond.slipSign());
                }
            }
        }
        return true;
    }

private:
    struct Fault {
        double size = 0;
        std::size_t bond = 0;
        Grip remedy = Grip::open;
    };

    Grip slipping(std::size_t bond, double sign) const {
        if (kinetic_[bond]) {
            return sign > 0 ? Grip::slidingForward : Grip::slidingBackward;
        }
        return sign > 0 ? Grip::heldForward : Grip::heldBackward;
    }

    double limit(std::size_t i, double load) const {
        const Bond& bond = bonds_[i];
        return (question_.impact ? 0 : bond.dryForce) +
               (kinetic_[i] || given_[i] != Grip::stuck ? bond.friction : bond.staticFriction) * std::max(0.0, load);
    }

    void addForceFaults(const Eigen::VectorXd& forces, double slack, std::vector<Fault>& faults) const {
        for (std::size_t i = 0; i < bonds_.size(); ++i) {
            const Bond& bond = bonds_[i];
            if (bond.grip == Grip::open) {
                continue;
            }
            const double load = bond.load(forces.data());
            if (load < -slack) {
                faults.push_back({-load, i, Grip::open});
            }
            if (bond.grip == Grip::stuck && bond.tangent != noRow) {
                const double friction = forces.data()[bond.tangent];
                if (const double excess = std::abs(friction) - limit(i, load); excess > slack) {
                    faults.push_back({excess, i, slipping(i, -friction)});
                }
            }
        }
    }

    void addMotionFaults(double slack, std::vector<Fault>& faults) const {
        for (std::size_t i = 0; i < bonds_.size(); ++i) {
            const Bond& bond = bonds_[i];
            if (bond.grip == Grip::open && given_[i] != Grip::open) {
                if (const double sinking = -unmetForce(system_, question_, bond.normal); sinking > slack) {
                    faults.push_back({sinking, i, given_[i]});
                    if (given_[i] == Grip::stuck && bond.tangent != noRow) {
                        faults.push_back({sinking / 2, i, slipping(i, unmetForce(system_, question_, bond.tangent))});
                    }
                }
            } else if (bond.slipSign() != 0 && given_[i] == Grip::stuck) {
                const double backward = -bond.slipSign() * unmetForce(system_, question_, bond.tangent);
                if (backward > slack) {
                    faults.push_back({backward, i, Grip::stuck});
                    faults.push_back({backward / 1e3, i, slipping(i, -bond.slipSign())});
                }
            }
        }
    }

    /// Whether the mode is right; otherwise what might mend it.
    bool examine(const Mode& mode, std::vector<Fault>& faults) {
        for (std::size_t i = 0; i < bonds_.size(); ++i) {
            bonds_[i].grip = mode[i];
        }
        effort_ += 1;
        system_.decideRank();
        if (!system_.solve(question_)) {
            for (std::size_t i = 0; i < bonds_.size(); ++i) {
                if (bonds_[i].slipSign() != 0 && (given_[i] == Grip::stuck || bonds_[i].oneSided)) {
                    faults.push_back({1, i, given_[i] == Grip::stuck ? Grip::stuck : Grip::open});
                }
            }
            return false;
        }
        system_.shareForces();
        const double scale = forceScale(system_, question_);

        // Redundant rows that ask for different motions would fight without bound, until one of them gave way.
        Eigen::VectorXd unmet = Eigen::VectorXd::Zero(system_.forces().size());
        double conflict = 0;
        for (std::size_t row = 0; row < system_.rows.size(); ++row) {
            if (system_.use()[row] == Use::dropped) {
                const double force = unmetForce(system_, question_, row);
                conflict = std::max(conflict, std::abs(force));
                unmet.data()[row] = force * system_.mobility(row);
            }
        }
        if (conflict > 1e-7 * scale) {
            const Eigen::VectorXd fight = -system_.selfStresses() * (system_.selfStresses().transpose() * unmet);
            addForceFaults(system_.forces() + 1e6 * scale * fight.normalized(), 100 * scale, faults);
            if (!faults.empty()) {
                return false;
            }
        }
        addForceFaults(system_.forces(), forceSlack * scale, faults);
        addMotionFaults(motionSlack_ * scale, faults);
        return faults.empty() && conflict <= 1e-3 * scale;
    }

    bool searchFrom(const Mode& start) {
        std::set<Mode> tried;
        std::vector<Mode> waiting{start};
        while (!waiting.empty() && tried.size() < 60 + 12 * bonds_.size() && !stop_.stop_requested()) {
            const Mode mode = std::move(waiting.back());
            waiting.pop_back();
            if (!tried.insert(mode).second) {
                continue;
            }
            std::vector<Fault> faults;
            if (examine(mode, faults)) {
                return true;
            }
            std::ranges::stable_sort(faults, {}, &Fault::size);
            for (const Fault& fault : std::span(faults).last(std::min<std::size_t>(faults.size(), 8))) {
                waiting.emplace_back(mode)[fault.bond] = fault.remedy;
            }
        }
        return false;
    }

    /// Rows that are all but redundant can leave no mode that is right to the last digits.
    bool searchLeniently(const Mode& start) {
        motionSlack_ = 1e-6;
        return searchFrom(start) || searchFrom(relaxedGuess());
    }

    /// The mode that projected Gauss-Seidel sweeps come near.
    Mode relaxedGuess() {
        const std::size_t count = system_.rows.size();
        std::vector<double> forces(count, 0.0);
        std::vector<bool> ofABond(count, false);
        Triples accelerations = question_.free;
        const auto relax = [&](std::size_t row, double low, double high) {
            ofABond[row] = true;
            if (const double mobility = system_.mobility(row); mobility > 0) {
                const double unmet = system_.rows.times(row, accelerations) + question_.bias.data()[row];
                const double next = std::clamp(forces[row] - 0.7 * unmet / mobility, low, high);
                system_.push(row, next - std::exchange(forces[row], next), accelerations);
            }
        };
        Mode mode = given_;
        std::vector<std::size_t> pins;
        for (int sweep = 0; sweep < 3000 && !stop_.stop_requested(); ++sweep) {
            for (std::size_t i = 0; i < bonds_.size(); ++i) {
                Bond bond = bonds_[i];
                bond.grip = mode[i] = given_[i];
                const double most = bond.grip == Grip::open ? 0 : INFINITY;
                if (bond.hasNormal) {
                    relax(bond.normal, bond.oneSided ? 0 : -most, most);
                }
                if (bond.tangent != noRow) {
                    const double bound = limit(i, bond.load(forces));
                    const double sign = bond.slipSign();
                    relax(bond.tangent, sign < 0 ? bound : -bound, sign > 0 ? -bound : bound);
                    if (bond.grip == Grip::stuck && std::abs(forces[bond.tangent]) >= bound) {
                        mode[i] = slipping(
                            i, system_.rows.times(bond.tangent, accelerations) + question_.bias.data()[bond.tangent]);
                    }
                }
                mode[i] = bond.oneSided && forces[bond.normal] <= 0 ? Grip::open : mode[i];
            }
            for (std::size_t row = 0; sweep == 0 && row < count; ++row) {
                pins.insert(pins.end(), ofABond[row] ? 0 : 1, row);
            }
            for (const std::size_t row : pins) {
                relax(row, -INFINITY, INFINITY);
            }
        }
        effort_ += 300;
        return mode;
    }

    RowSystem& system_;
    std::vector<Bond>& bonds_;
    const RowSystem::Question& question_;
    double& effort_;
    const std::stop_token& stop_;
    double motionSlack_ = forceSlack;
    Mode given_;
    std::vector<bool> kinetic_;  ///< whether a bond that slips has its sliding friction
};

}  // namespace

double forceScale(const RowSystem& system, const RowSystem::Question& question) {
    double scale = question.leastScale;
    for (std::size_t row = 0; row < system.rows.size(); ++row) {
        const double mobility = system.mobility(row);
        double asked = std::abs(question.bias.data()[row]);
        for (const Block& block : system.rows.blocksOf(row)) {
            asked += block.slope.head<2>().norm() * question.free[block.mover].head<2>().norm() +
                     std::abs(block.slope.z() * question.free[block.mover].z());
        }
        scale = std::max({scale, std::abs(system.forces().data()[row]), mobility > 0 ? asked / mobility : 0});
    }
    return scale;
}

double unmetForce(const RowSystem& system, const RowSystem::Question& question, std::size_t row) {
    const double mobility = system.mobility(row);
    return mobility > 0 ? (system.rows.times(row, system.accelerations()) + question.bias.data()[row]) / mobility : 0;
}

bool findMode(RowSystem& system, const RowSystem::Question& question, double& effort, const std::stop_token& stop) {
    return ModeSearch(system, question, effort, stop).run();
}

}  // namespace kinelab::planar
