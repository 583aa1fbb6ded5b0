#include "core/planar/algebra/row_system.h"

#include <Eigen/LU>
#include <algorithm>

namespace kinelab::planar {
namespace {

/// Below this share of its row's size, a pivot is round-off.
constexpr double noPivot = 1e-15;

}  // namespace

void RowSystem::analyze() {
    factor_.analyze(rows, mobilities_.ofMass);
    forces_.setZero(static_cast<Eigen::Index>(rows.size()));
}

void RowSystem::decideRank(bool tangents, double threshold) {
    std::vector<Use> use = std::move(use_);
    use.assign(rows.size(), Use::on);
    for (const Bond& bond : bonds) {
        if (bond.grip == Grip::open && bond.hasNormal) {
            use[bond.normal] = Use::off;
        }
        if (bond.tangent != noRow && (bond.grip != Grip::stuck || !tangents)) {
            use[bond.tangent] = Use::off;
        }
    }
    decideRank(std::move(use), threshold);
}

void RowSystem::decideRank(std::vector<Use> use, double threshold) {
    use_ = std::move(use);
    stressesKnown_ = false;
    factor_.factor(rows, mobilities_.ofMass, use_, noPivot);
    leastPivot_ = factor_.leastPivot();
    if (leastPivot_ < 1e-5 || isRedundant()) {
        std::ranges::replace(use_, Use::dropped, Use::on);
        std::vector<Use> choosier = use_;
        factor_.factor(rows, mobilities_.ofShape, use_, threshold);
        leastPivot_ = factor_.leastPivot();
        // The fixed order may have kept a row that all but repeats another, and dropped a better one that came later.
        if (leastPivot_ < 1e-3 && isRedundant()) {
            factor_.factor(rows, mobilities_.ofShape, choosier, 1e-3);
            if (std::ranges::count(choosier, Use::dropped) == std::ranges::count(use_, Use::dropped)) {
                use_ = std::move(choosier);
                leastPivot_ = factor_.leastPivot();
            }
        }
        factor_.factor(rows, mobilities_.ofMass, use_, noPivot);
    }
}

void RowSystem::factor(const std::vector<Use>& use) {
    use_ = use;
    stressesKnown_ = false;
    factor_.factor(rows, mobilities_.ofMass, use_, noPivot);
}

bool RowSystem::isRedundant() const {
    return std::ranges::find(use_, Use::dropped) != use_.end();
}

void RowSystem::push(std::size_t row, double force, Triples& movers) const {
    for (const Block& block : rows.blocksOf(row)) {
        movers[block.mover] += force * mobilities_.ofMass[block.mover].cwiseProduct(block.slope);
    }
}

double RowSystem::mobility(std::size_t row) const {
    double sum = 0;
    for (const Block& block : rows.blocksOf(row)) {
        sum += mobilities_.ofMass[block.mover].dot(block.slope.cwiseAbs2());
    }
    return sum;
}

const Triples& RowSystem::correction(const Eigen::VectorXd& errors) {
    scratch_ = errors;
    factor_.solve(scratch_.data());
    change_.assign(mobilities_.ofMass.size(), Eigen::Vector3d::Zero());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        push(row, -scratch_.data()[row], change_);
    }
    return change_;
}

/// A λ = −(J free + bias)
void RowSystem::respond(const Triples& free, const Eigen::VectorXd* bias, double* forces) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        forces[row] = -rows.times(row, free) - (bias != nullptr ? bias->data()[row] : 0);
    }
    factor_.solve(forces);
}

bool RowSystem::solve(const Question& question) {
    respond(question.free, &question.bias, forces_.data());
    slipping_.clear();
    for (const Bond& bond : bonds) {
        if (bond.slipSign() != 0) {
            slipping_.push_back(&bond);
        }
    }
    const bool solved = slipping_.empty() || solveSlipping(slipping_, question.impact);
    accelerations_ = question.free;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        push(row, forces_.data()[row], accelerations_);
    }
    return solved && forces_.allFinite();
}

/// The forces are λ = λ₀ + C f, with f the frictions, and each f is −sign × (dry + μ load(λ)). That is linear for
/// contacts, so Newton's iteration ends at once; tracks and pins take a few rounds.
bool RowSystem::solveSlipping(const std::vector<const Bond*>& slipping, bool impact) {
    const auto count = static_cast<Eigen::Index>(slipping.size());
    Eigen::MatrixXd basic(forces_.size(), count + 1);
    for (Eigen::Index i = 0; i < count; ++i) {
        change_.assign(mobilities_.ofMass.size(), Eigen::Vector3d::Zero());
        push(slipping[i]->tangent, 1, change_);
        respond(change_, nullptr, basic.col(i).data());
        basic.col(i).data()[slipping[i]->tangent] = 1;
    }
    basic.col(count) = forces_;
    Eigen::MatrixXd shared = basic;
    if (isRedundant()) {
        shared -= selfStresses() * (selfStresses().transpose() * basic);
    }

    Eigen::VectorXd friction = Eigen::VectorXd::Unit(count + 1, count);
    Eigen::VectorXd errors(count);
    Eigen::MatrixXd slopes(count, count);
    for (int round = 0; round < 40; ++round) {
        scratch_.noalias() = shared * friction;
        slopes.setIdentity();
        for (Eigen::Index i = 0; i < count; ++i) {
            const Bond& bond = *slipping[i];
            const double pull = bond.slipSign() * (bond.isSliding() ? bond.friction : bond.staticFriction);
            const double load = bond.load(scratch_.data());
            errors[i] = friction[i] + bond.slipSign() * (impact ? 0 : bond.dryForce) + pull * load;
            const auto addSlope = [&](std::size_t row) {
                const double share = bond.oneSided ? 1 : (load > 0 ? scratch_.data()[row] / load : 0);
                slopes.row(i) += pull * share * shared.row(static_cast<Eigen::Index>(row)).head(count);
            };
            if (bond.hasNormal) {
                addSlope(bond.normal);
            } else if (bond.pinRow != noRow) {
                addSlope(bond.pinRow);
                addSlope(bond.pinRow + 1);
            }
        }
        if (errors.lpNorm<Eigen::Infinity>() <= (round < 3 ? 1e-14 : 1e-11) * scratch_.lpNorm<Eigen::Infinity>()) {
            forces_.noalias() = basic * friction;
            return true;
        }
        friction.head(count) -= slopes.partialPivLu().solve(errors);
        if (!friction.allFinite()) {
            break;
        }
    }
    return false;
}

const Eigen::MatrixXd& RowSystem::selfStresses() {
    if (!std::exchange(stressesKnown_, true)) {
        stresses_.resize(forces_.size(), std::ranges::count(use_, Use::dropped));
        Eigen::Index found = 0;
        for (std::size_t row = 0; row < use_.size(); ++row) {
            if (use_[row] == Use::dropped) {
                auto mix = stresses_.col(found);
                factor_.nullVector(row, mix.data());
                for (int pass = 0; pass < 2 && found > 0; ++pass) {
                    mix -= stresses_.leftCols(found) * (stresses_.leftCols(found).transpose() * mix);
                }
                mix.normalize();
                ++found;
            }
        }
    }
    return stresses_;
}

void RowSystem::shareForces() {
    if (isRedundant()) {
        forces_ -= selfStresses() * (selfStresses().transpose() * forces_);
    }
}

}  // namespace kinelab::planar
