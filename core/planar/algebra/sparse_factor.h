#pragma once

#include <span>

#include "core/planar/algebra/rows.h"

namespace kinelab::planar {

/// Whether a row takes part in a solve. One that is `dropped` should, but the others already imply it.
enum class Use : char { off, on, dropped };

/// L D Lᵀ of A = J W Jᵀ, where W holds the movers' inverse masses. Eigen's sparse factorization cannot leave out a row
/// whose pivot vanishes, which redundant parts and dead points need.
class SparseFactor {
public:
    /// Finds the pattern, which holds for as long as each row has blocks on the same movers.
    void analyze(const Rows& rows, const Triples& weights);

    /// Factors the rows that are on. One whose pivot is at most `threshold` of its own size is dropped.
    void factor(const Rows& rows, const Triples& weights, std::span<Use> use, double threshold);

    /// The least of those shares among the rows that are left. It falls like the square of the way to a dead point.
    double leastPivot() const { return leastPivot_; }

    /// Replaces b by x, where A x = b. Rows that are not on get 0.
    void solve(double* values);

    /// The mix of rows that comes to nothing, in which this dropped row has the weight 1.
    void nullVector(std::size_t row, double* values);

    /// Multiplications in one factorization.
    double work() const { return work_; }

private:
    using Index = std::uint32_t;
    struct Product {
        Index first, second, slot;
    };
    struct Update {
        Index column, slot;
    };

    void findFill(std::vector<std::vector<Index>> below);
    void substituteBack(double* values);

    std::vector<Index> rowAt_;    ///< in the order of elimination
    std::vector<Index> placeOf_;  ///< the inverse
    std::vector<Index> start_;    ///< of each column of L, whose first slot holds D
    std::vector<Index> place_;    ///< of each slot
    std::vector<Index> updateStart_;
    std::vector<Update> updates_;    ///< the slots of each row of L
    std::vector<Product> products_;  ///< pairs of blocks on one mover
    std::vector<double> values_, inverse_, sizes_, scratch_;
    std::vector<Eigen::Vector3d> weighted_;
    double leastPivot_ = 1;
    double work_ = 0;
};

}  // namespace kinelab::planar
