#include "core/study/scatter/tally.h"

#include <Eigen/Cholesky>
#include <algorithm>

#include "core/base/text.h"

namespace kinelab {
namespace {

constexpr Eigen::Index highestPower = 3;

/// 1, then all offsets, then their squares, and their cubes.
Eigen::VectorXd powersOf(const std::vector<double>& offsets) {
    const Eigen::Map<const Eigen::ArrayXd> x(offsets.data(), std::ssize(offsets));
    Eigen::VectorXd powers(1 + highestPower * x.size());
    powers << 1, x, x.square(), x.cube();
    return powers;
}

}  // namespace

double quantileOf(std::vector<double> values, double part) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) {
        return missing;
    }
    const double place = part * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::ranges::nth_element(values, below);
    return below + 1 == values.end()
               ? *below
               : std::lerp(*below, *std::min_element(below + 1, values.end()), place - std::floor(place));
}

Tally::Tally(Scatter scatter) : scatter_(std::move(scatter)) {
    const Eigen::Index terms = 1 + highestPower * std::ssize(scatter_.settings().tolerances);
    results_.resize(scatter_.nominal().scenario->results.size(),
                    {.products = Eigen::MatrixXd::Zero(terms, terms), .moments = Eigen::VectorXd::Zero(terms)});
}

void Tally::add(const SweepRun& run) {
    const Summary& summary = run.summary;
    const std::vector<Option>& known = scatter_.nominal().scenario->outcomes;
    const auto outcome = findNamed(known, summary.outcome);
    ++outcomes_.try_emplace(summary.outcome, Count{0, run.run, outcome ? known[*outcome].label : KL_TEXT("Refused")})
          .first->second.runs;
    for (const Warning& warning : summary.warnings) {
        ++warnings_.try_emplace(warning.code, Count{0, run.run, warning.label}).first->second.runs;
    }
    ++(summary.warnings.empty() ? clean_[summary.outcome] : warned_);
    ++runs_;

    const Eigen::VectorXd powers = powersOf(scatter_.offsetsOf(run.run));
    const Eigen::MatrixXd products = powers * powers.transpose();
    for (std::size_t i = 0; Column & column : results_) {
        const std::optional<double> value = run.result(i++);
        column.values.push_back(value.value_or(missing));
        if (value) {
            column.origin = column.origin.value_or(*value);
            column.products += products;
            column.moments += (*value - *column.origin) * powers;
        }
    }
}

Statistics Tally::statistics(std::size_t result) const {
    const Column& column = results_[result];
    Statistics found{.count = static_cast<std::size_t>(column.products(0, 0))};
    if (column.origin) {
        found.mean = *column.origin + column.moments[0] / column.products(0, 0);
        double squares = 0;
        for (const double value : column.values) {
            squares += std::isnan(value) ? 0 : (value - found.mean) * (value - found.mean);
        }
        found.deviation = found.count > 1 ? std::sqrt(squares / static_cast<double>(found.count - 1)) : missing;
        found.p5 = quantileOf(column.values, 0.05);
        found.p50 = quantileOf(column.values, 0.5);
        found.p95 = quantileOf(column.values, 0.95);
    }
    found.shares = sharesOf(column, found);
    return found;
}

/// Sobol's first-order indices, from the variance of each tolerance's own terms in the fit. Few runs get fewer powers.
std::vector<double> Tally::sharesOf(const Column& column, const Statistics& statistics) const {
    const Eigen::Index tolerances = std::ssize(scatter_.settings().tolerances);
    const auto count = static_cast<double>(statistics.count);
    const Eigen::Index powers =
        std::clamp<Eigen::Index>(static_cast<Eigen::Index>(count) / (10 * tolerances), 1, highestPower);
    const Eigen::Index terms = 1 + powers * tolerances;
    std::vector<double> shares(tolerances, missing);
    // Below this, a result varies by the solver's round-off alone.
    if (count <= static_cast<double>(terms) || !(statistics.deviation > 1e-12 * std::abs(statistics.mean))) {
        return shares;
    }
    const Eigen::MatrixXd means = column.products.topLeftCorner(terms, terms) / count;
    const Eigen::VectorXd fitted = means.ldlt().solve(column.moments.head(terms) / count);
    for (Eigen::Index i = 0; i < tolerances; ++i) {
        Eigen::VectorXd own = Eigen::VectorXd::Zero(terms);
        for (Eigen::Index term = 1 + i; term < terms; term += tolerances) {
            own[term] = fitted[term];
        }
        const double variance = own.dot(means * own) - std::pow(means.col(0).dot(own), 2);
        shares[i] = std::clamp(variance * count / (count - 1) / std::pow(statistics.deviation, 2), 0.0, 1.0);
    }
    return shares;
}

}  // namespace kinelab
