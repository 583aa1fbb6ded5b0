#include "core/planar/run/settle.h"

#include <algorithm>

#include "core/planar/algebra/mode_search.h"
#include "core/planar/run/projection.h"

namespace kinelab::planar {
namespace {

class Settler {
public:
    Settler(Dynamics& dynamics, State& state, const std::stop_token& stop)
        : dynamics_(dynamics),
          system_(dynamics.system()),
          rows_(system_.rows),
          state_(state),
          stop_(stop),
          scales_(dynamics.scales()),
          stillness_(1e-9 * scales_.speed),
          noMotion_(dynamics.motion().movers.size(), Eigen::Vector3d::Zero()) {}

    Settling run(Impact impact) {
        dynamics_.tryBonds(offeredBonds(dynamics_, state_));
        bool possible = strike(impact);
        if (possible && !findHold(scales_.leastRebound())) {
            // Painlevé's paradox calls for a jolt, and a contact that is slowly parting may be in the way.
            possible = findHold(stillness_) || (strike(Impact::forced) && findHold(stillness_));
        }
        state_.effort += effort_ * effortOfSolve(dynamics_);
        if (!possible) {
            return {false, hadImpact_};
        }
        dynamics_.keepBonds(state_);
        booked([&] { project(dynamics_, state_.time, state_.y); });
        for (std::size_t part = 0; const Assembly::Member& member : dynamics_.assembly().members) {
            for (std::size_t i = 0; i < member.part->gapCount() && dynamics_.acts(part); ++i) {
                state_.memory[member.levels + i] = std::min(0.0, member.part->gap(dynamics_.now(part), i).value);
            }
            ++part;
        }
        state_.memory[isSettled] = 1;
        return {true, hadImpact_};
    }

private:
    /// Closing a gap of a billionth, or stopping a crawl, is a tiny impact too.
    template <class Change>
    void booked(const Change& change) {
        const double before = dynamics_.energy(state_.y).total();
        change();
        state_.y[dynamics_.assembly().lossIndex()] += before - dynamics_.energy(state_.y).total();
    }

    double approach(const Bond& bond) const { return bond.oneSided ? -rows_[bond.normal].rate : 0; }
    bool rebounds(const Bond& bond) const { return bond.restitution * approach(bond) >= scales_.leastRebound(); }

    /// Approaching contacts are solved together, with the touching ones of no restitution, until none approaches.
    bool strike(Impact impact) {
        const std::vector<Bond>& bonds = system_.bonds;
        for (int round = 0; !stop_.stop_requested(); ++round) {
            dynamics_.fillRows();
            bool needed = impact == Impact::forced || std::ranges::any_of(bonds, [&](const Bond& bond) {
                              return approach(bond) > stillness_ ||
                                     (impact == Impact::plastic && bond.hasNormal && !bond.oneSided &&
                                      std::abs(rows_[bond.normal].rate) > stillness_);
                          });
            if (!needed) {
                return true;
            }
            hadImpact_ = true;
            const bool lively =
                impact == Impact::asNeeded && round < 2000 &&
                std::ranges::any_of(
                    bonds,
                    [&](const Bond& bond) {
                        return rebounds(bond) || (bond.restitution == 0 && approach(bond) > scales_.leastRebound());
                    });
            if (!lively || !bounce()) {
                if (!solveImpact(std::nullopt)) {
                    return false;
                }
                applyImpulses();
                return true;
            }
            applyImpulses();
        }
        return false;
    }

    /// With friction, restitution can add energy. It is then lowered until it does not.
    bool bounce() {
        if (!solveImpact(1.0)) {
            return false;
        }
        if (loss() >= -1e-13 * dynamics_.energy(state_.y).kinetic) {
            return true;
        }
        double low = 0;
        double high = 1;
        for (int round = 0; round < 40; ++round) {
            const double middle = (low + high) / 2;
            (solveImpact(middle) && loss() >= 0 ? low : high) = middle;
        }
        return solveImpact(low);
    }

    /// With this share of the restitution; or with none, and all contacts taking part.
    bool solveImpact(std::optional<double> share) {
        bias_.resize(static_cast<Eigen::Index>(rows_.size()));
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            bias_.data()[row] = rows_[row].rate;
        }
        for (Bond& bond : system_.bonds) {
            bond.grip = share && bond.oneSided && bond.restitution > 0 && !rebounds(bond) ? Grip::open : Grip::stuck;
            if (share && rebounds(bond)) {
                bias_.data()[bond.normal] *= 1 + *share * bond.restitution;
            }
        }
        return findMode(system_, {noMotion_, bias_, true, 1e-6 * scales_.mass * scales_.speed}, effort_, stop_);
    }

    /// Minus each impulse times its row's mean rate.
    double loss() const {
        double sum = 0;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            sum -= system_.forces().data()[row] * (rows_[row].rate + rows_.times(row, system_.accelerations()) / 2);
        }
        return sum;
    }

    void noteImpulses() {
        const Assembly& assembly = dynamics_.assembly();
        const std::span hardest = std::span(state_.memory).subspan(assembly.firstImpulse);
        std::vector<double> sums(assembly.members.size());
        for (const Bond& bond : system_.bonds) {
            sums[bond.part] += bond.normal == noRow ? 0 : system_.forces().data()[bond.normal];
        }
        for (Eigen::Index pin = 0; pin < std::ssize(assembly.structure.pins); ++pin) {
            sums.push_back(system_.forces().segment<2>(2 * pin).norm());
        }
        std::ranges::transform(sums, hardest, hardest.begin(),
                               [](double now, double before) { return std::max(std::abs(now), before); });
    }

    void applyImpulses() {
        noteImpulses();
        state_.y[dynamics_.assembly().lossIndex()] += loss();
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            state_.y[dynamics_.assembly().workIndex()] -= system_.forces().data()[row] * dynamics_.imposedRate(row);
        }
        dynamics_.shift(state_.y, system_.accelerations(), true);
        dynamics_.move(state_.time, state_.y);
    }

    /// Contacts that part more slowly than this may close again.
    bool findHold(double partingSpeed) {
        const auto classify = [&](double parting) {
            dynamics_.fillRows();
            for (Bond& bond : system_.bonds) {
                const double slip = bond.tangent == noRow ? 0 : rows_[bond.tangent].rate;
                bond.grip = slip > 0 ? Grip::slidingForward : Grip::slidingBackward;
                bond.grip = std::abs(slip) > restingSlip * scales_.speed ? bond.grip : Grip::stuck;
                bond.grip = -approach(bond) > parting ? Grip::open : bond.grip;
            }
        };
        classify(stillness_);
        system_.decideRank();
        booked([&] { projectVelocities(dynamics_, state_.y); });
        classify(partingSpeed);
        return findMode(system_, dynamics_.question(), effort_, stop_);
    }

    Dynamics& dynamics_;
    RowSystem& system_;
    const Rows& rows_;
    State& state_;
    const std::stop_token& stop_;
    const Scales& scales_;
    double stillness_;
    Triples noMotion_;
    Eigen::VectorXd bias_;
    double effort_ = 10;
    bool hadImpact_ = false;
};

}  // namespace

std::vector<Bond> offeredBonds(Dynamics& dynamics, State& state) {
    std::vector<Bond> bonds;
    for (std::size_t part = 0; const Assembly::Member& member : dynamics.assembly().members) {
        std::vector<Feature> features;
        if (dynamics.acts(part)) {
            member.part->offer(dynamics.motion(), member.own<double>(state.memory), features);
        }
        for (const Feature feature : features) {
            Bond& bond = bonds.emplace_back(member.part->bond(feature));
            bond.part = part;
            bond.feature = feature;
        }
        ++part;
    }
    return bonds;
}

Settling settle(Dynamics& dynamics, State& state, Impact impact, const std::stop_token& stop) {
    dynamics.adopt(state);
    return Settler(dynamics, state, stop).run(impact);
}

double effortOfSolve(Dynamics& dynamics) {
    return 0.1 + dynamics.system().work() / 3000 + static_cast<double>(dynamics.motion().movers.size()) / 100;
}

}  // namespace kinelab::planar
