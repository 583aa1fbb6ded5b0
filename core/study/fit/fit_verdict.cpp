#include "core/study/fit/fit_verdict.h"

#include <tbb/parallel_for.h>

#include "core/base/text.h"
#include "core/study/fit/fit_warnings.h"

namespace kinelab {
namespace {

/// What a change of about 1% to something that was not fitted does.
struct Influence {
    Parameter parameter;
    double value = 0;
    Eigen::VectorXd column;  ///< in the residuals; empty if it has no effect
};

std::vector<Influence> influencesOn(const Fit& fit, const Minimum& minimum, const Eigen::VectorXd& residuals) {
    const Experiment& experiment = fit.experiment;
    std::vector<Influence> all;
    for (const Parameter& parameter : fittableParameters(*experiment.scenario, fit.data)) {
        const bool isTied = findNamed(experiment.scenario->parameters, parameter.name) &&
                            std::holds_alternative<Formula>(experiment.get(parameter.name));
        const bool follows = parameter.part > 0 && experiment.get(parameter.name) == parameter.defaultValue;
        if (!isTied && !follows && !minimum.space.axisOf(parameter.name) &&
            !findNamed(fit.trials.given, parameter.name)) {
            if (const auto value = presentValue(parameter, experiment)) {
                all.push_back({parameter, *value});
            }
        }
    }
    // A far smaller step is scaled up, which keeps it linear.
    constexpr double magnification = 1000;
    tbb::parallel_for(std::size_t(0), all.size(), [&](std::size_t i) {
        auto& [parameter, value, column] = all[i];
        const double step =
            0.01 / magnification * (value != 0 ? std::abs(value) : parameter.slider.high - parameter.slider.low);
        const auto after = minimum.residualsAfter({parameter.name, value + step});
        if (after && (*after - residuals).norm() > 3e-8 * minimum.problem.signal) {
            column = magnification * (*after - residuals);
        }
    });
    std::erase_if(all, [](const Influence& influence) { return influence.column.size() == 0; });
    return all;
}

/// Lists those that move an estimate by a tenth of its error, and gives the one whose freeing would explain the most.
FreeingAdvice weighInfluences(Fit& fit, const Minimum& minimum, const Eigen::MatrixXd& jacobian,
                              const Eigen::VectorXd& residuals) {
    const FitSpace& space = minimum.space;
    FreeingAdvice advice;
    std::vector<std::pair<double, FixedValue>> ranked;
    for (const auto& [parameter, value, column] : influencesOn(fit, minimum, residuals)) {
        const Eigen::VectorXd shifts = bestMix(jacobian, column);
        std::array<double, 2> most{};  // of the chosen unknowns, and of those that align
        for (Eigen::Index axis = 0; axis < space.size(); ++axis) {
            const Estimate& estimate = fit.estimates[axis];
            const double felt = 0.1 * estimate.standardError.value_or(INFINITY) + 1e-4 * std::abs(estimate.value);
            double& record = most[space.unknown(axis).aligning ? 1 : 0];
            record = std::max(record, std::abs(shifts[axis]) * space.slopeAt(axis, minimum.point) / felt);
        }
        if (findNamed(fit.experiment.scenario->parameters, parameter.name) && std::max(most[0], most[1]) > 1) {
            // What is switched off, at 0, is less often a wrong assumption.
            ranked.emplace_back(value != 0 ? most[0] : -1 / (1 + most[0]),
                                FixedValue{parameter.name, parameter.unit, value, most[0] > 1});
        }
        const Eigen::VectorXd own = column - jacobian * shifts;
        const double share =
            own.norm() > 1e-3 * column.norm() ? std::pow(own.normalized().dot(residuals.normalized()), 2) : 0;
        if (share > advice.share) {
            advice = {fieldOf(parameter), share};
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
    std::ranges::transform(ranked, std::back_inserter(fit.fixed), [](const auto& entry) { return entry.second; });
    return advice;
}

}  // namespace

void judgeFit(Fit& fit, const Minimum& minimum) {
    const FitSpace& space = minimum.space;
    const Eigen::VectorXd residuals = minimum.problem.residuals(minimum.point).value();
    const Eigen::MatrixXd jacobian = jacobianAt(minimum.problem, minimum.point);
    std::vector<Uncertainty> uncertainties = uncertaintiesOf(jacobian);

    Eigen::Index start = 0;
    for (std::size_t i = 0; i < fit.residuals.size(); ++i) {
        const Eigen::Index count =
            std::min<Eigen::Index>(std::ssize(fit.residuals[i].values), residuals.size() - start);
        if (minimum.hasSigma[i]) {
            fit.chiSquared = fit.chiSquared.value_or(0) + residuals.segment(start, count).squaredNorm();
            fit.degreesOfFreedom += count;
        }
        start += count;
        fit.points += fit.residuals[i].values.size();
    }
    fit.degreesOfFreedom -= fit.chiSquared ? space.size() : 0;

    // Given uncertainties need no allowance for having been estimated from the residuals.
    const bool allGiven = std::ranges::count(minimum.hasSigma, false) == 0;
    const double widening = wideningOf(fit, space.size());
    const double factor =
        widening *
        (allGiven ? std::sqrt(1 - static_cast<double>(space.size()) / static_cast<double>(residuals.size())) : 1);
    for (Eigen::Index axis = 0; axis < space.size(); ++axis) {
        const auto& error = uncertainties[axis].standardError;
        fit.estimates.push_back(
            {space.unknown(axis).name, space.parameter(axis).unit, space.valueAt(axis, minimum.point),
             error ? std::optional(factor * *error * space.slopeAt(axis, minimum.point)) : std::nullopt});
    }
    const FreeingAdvice advice = weighInfluences(fit, minimum, jacobian, residuals);
    std::ranges::move(fitWarnings(fit, space, minimum.point, uncertainties, advice), std::back_inserter(fit.warnings));
}

}  // namespace kinelab
