#pragma once

#include <Eigen/Core>
#include <map>

#include "core/study/scatter/scatter.h"

namespace kinelab {

/// One result, over the runs that have it. What does not exist is `missing`.
struct Statistics {
    std::size_t count = 0;
    double mean = missing;
    double deviation = missing;
    double p5 = missing;
    double p50 = missing;
    double p95 = missing;
    /// For each tolerance, the part of the variance that it accounts for by itself.
    std::vector<double> shares;
};

/// The value below which this part of the numbers lie, interpolated. Missing ones are passed over.
double quantileOf(std::vector<double> values, double part);

/// Gathers a scatter's runs. Besides their results it keeps a fixed amount.
class Tally {
public:
    /// How often something happened, and the first run in which it did.
    struct Count {
        std::size_t runs = 0;
        std::size_t example = 0;
        Message label;
    };

    explicit Tally(Scatter scatter);

    void add(const SweepRun& run);

    const Scatter& scatter() const { return scatter_; }
    std::size_t runs() const { return runs_; }
    const std::map<std::string, Count>& outcomes() const { return outcomes_; }
    const std::map<std::string, Count>& warnings() const { return warnings_; }
    std::size_t warned() const { return warned_; }
    /// Of the runs with this outcome, those without a warning.
    std::size_t clean(const std::string& outcome) const { return clean_.contains(outcome) ? clean_.at(outcome) : 0; }

    /// One for each run, in the order of adding; `missing` where it has none.
    const std::vector<double>& values(std::size_t result) const { return results_[result].values; }
    Statistics statistics(std::size_t result) const;

private:
    /// With the normal equations of a fit by a cubic in each offset.
    struct Column {
        std::vector<double> values;
        std::optional<double> origin;
        Eigen::MatrixXd products;
        Eigen::VectorXd moments;
    };

    std::vector<double> sharesOf(const Column& column, const Statistics& statistics) const;

    Scatter scatter_;
    std::size_t runs_ = 0;
    std::size_t warned_ = 0;
    std::map<std::string, Count> outcomes_;
    std::map<std::string, Count> warnings_;
    std::map<std::string, std::size_t> clean_;
    std::vector<Column> results_;
};

}  // namespace kinelab
