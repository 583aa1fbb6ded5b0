#pragma once

#include "core/planar/algebra/sparse_factor.h"

namespace kinelab::planar {

/// How hard the movers are to move. Those of infinite mass have zeros.
struct Mobilities {
    Triples ofMass;
    /// As if each had the same mass, spread to its own reach. Whether rows are redundant must not depend on masses.
    Triples ofShape;
};

/// The forces that a set of rows and bonds exerts. The same algebra gives impulses, from velocities.
class RowSystem {
public:
    /// The mobilities must outlive it.
    explicit RowSystem(const Mobilities& mobilities) : mobilities_(mobilities) {}

    Rows rows;
    std::vector<Bond> bonds;

    /// After the rows have been filled for other bonds.
    void analyze();

    /// Switches the rows on and off as the bonds' grips say, finds which are redundant, and factors.
    /// Without `tangents`, only rows that fix a position are on.
    void decideRank(bool tangents = true, double threshold = 1e-8);
    /// The same for these rows.
    void decideRank(std::vector<Use> use, double threshold = 1e-8);

    /// Factors the present rows, with those dropped that `use` drops.
    void factor(const std::vector<Use>& use);

    const std::vector<Use>& use() const { return use_; }
    bool isRedundant() const;
    double leastPivot() const { return leastPivot_; }
    double work() const { return factor_.work(); }

    /// The least change of the movers, by their masses, that undoes this error in each row.
    const Triples& correction(const Eigen::VectorXd& errors);

    struct Question {
        const Triples& free;  ///< the accelerations without the rows
        const Eigen::VectorXd& bias;
        bool impact = false;    ///< friction that does not grow with a load has no impulse
        double leastScale = 0;  ///< forces far below this are round-off
    };

    /// Finds forces and accelerations for the bonds' grips. False if sliding friction allows none.
    bool solve(const Question& question);

    /// Where rows are redundant, makes the forces the least that do the same. That rules out mere squeezing.
    void shareForces();

    /// One for each row; those of slipping bonds hold their friction.
    const Eigen::VectorXd& forces() const { return forces_; }
    const Triples& accelerations() const { return accelerations_; }

    /// An orthonormal basis of the mixes of forces that move nothing.
    const Eigen::MatrixXd& selfStresses();

    /// The acceleration of a row under a unit force of its own, if nothing else held the movers.
    double mobility(std::size_t row) const;

    void push(std::size_t row, double force, Triples& movers) const;

private:
    void respond(const Triples& free, const Eigen::VectorXd* bias, double* forces);
    bool solveSlipping(const std::vector<const Bond*>& slipping, bool impact);

    const Mobilities& mobilities_;
    SparseFactor factor_;
    std::vector<Use> use_;
    double leastPivot_ = 1;
    Eigen::VectorXd forces_;
    Eigen::VectorXd scratch_;
    Triples accelerations_;
    Triples change_;
    Eigen::MatrixXd stresses_;
    bool stressesKnown_ = false;
    std::vector<const Bond*> slipping_;
};

}  // namespace kinelab::planar
