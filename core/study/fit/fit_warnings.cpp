#include "core/study/fit/fit_warnings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/text.h"
#include "core/study/fit/fit_problem.h"

namespace kinelab {
namespace {

/// The correlation of neighboring residuals, if there clearly is one. Noise has 0, give or take 1/√n. A residual below
/// a part in 10^5 of the signal is the solver's.
double patternOf(const Residuals& residuals, double spread) {
    if (!residuals.rms || *residuals.rms < 1e-5 * spread) {
        return 0;
    }
    const std::vector<double>& r = residuals.values;
    const double count = r.size();
    const double correlation =
        std::inner_product(r.begin() + 1, r.end(), r.begin(), 0.0) / (count * *residuals.rms * *residuals.rms);
    return correlation < std::clamp(3.5 / std::sqrt(count), 0.3, 0.6) ? 0 : correlation;
}

void warnOfEstimates(std::vector<Warning>& warnings, const FitSpace& space, const Eigen::VectorXd& point,
                     std::span<const Uncertainty> uncertainties) {
    // 100 is a correlation of 0.995. Offsets and start values always go along with the rest to some degree.
    const double mostInflation = space.unknown(space.size() - 1).aligning ? 1e4 : 100;
    std::vector<Message> entangled;
    for (Eigen::Index axis = 0; axis < space.size(); ++axis) {
        const Unknown& unknown = space.unknown(axis);
        const Parameter& parameter = space.parameter(axis);
        const Uncertainty& uncertainty = uncertainties[axis];
        const double nearBound = std::clamp(0.1 * uncertainty.standardError.value_or(1), 1e-6, 1e-3);
        if (!uncertainty.hasEffect && unknown.aligning) {
            continue;
        }
        if (!uncertainty.hasEffect) {
            warnings.push_back(
                {"undetermined",
                 KL_TEXT("undetermined"),
                 {KL_TEXT(
                      "The data does not determine {}: within its bounds, it changes the fit by less than the noise."),
                  fieldOf(parameter)}});
        } else if (const bool low = point[axis] < nearBound; low || point[axis] > 1 - nearBound) {
            warnings.push_back(
                {"at_bound",
                 KL_TEXT("at a bound"),
                 {KL_TEXT(
                      "{} sits on its {}, {}. The best value may lie beyond it, and the standard errors do not hold."),
                  fieldOf(parameter), low ? KL_TEXT("lower bound") : KL_TEXT("upper bound"),
                  parameter.shown(low ? unknown.low : unknown.high)}});
        }
        if (uncertainty.hasEffect && uncertainty.inflation > mostInflation && !unknown.aligning) {
            entangled.emplace_back(fieldOf(parameter));
        }
    }
    if (entangled.size() == 1) {
        entangled.emplace_back(KL_TEXT("the other unknowns"));
    }
    if (!entangled.empty()) {
        warnings.push_back({"indistinguishable",
                            KL_TEXT("indistinguishable"),
                            {KL_TEXT("The data can hardly tell {} apart: a change in one is undone by a change in "
                                     "another. Measure one of them, and keep it fixed."),
                             Message::list(entangled, KL_TEXT(" and "))}});
    }
}

Message nextStep(const Fit& fit, const FitSpace& space, const FreeingAdvice& advice) {
    std::vector<Message> steps;
    if (advice.share > 0.25) {
        steps.emplace_back(KL_TEXT("Fitting {} as well would explain about {} of it."), advice.field,
                           Quantity{advice.share, units::fraction, 2});
    }
    if (!space.unknown(space.size() - 1).aligning && !fit.data.empty()) {
        steps.emplace_back(
            KL_TEXT("If the recording has its own origin or starts in mid-motion, {}."),
            PerFrontEnd{.commandLine = KL_TEXT("add --align"), .window = KL_TEXT("let the fit align it")});
    }
    return steps.empty() ? KL_TEXT("No single further unknown would explain it.")
                         : Message::list(steps, Message::verbatim(" "));
}

void warnOfResiduals(std::vector<Warning>& warnings, const Fit& fit, const FitSpace& space,
                     const FreeingAdvice& advice) {
    for (std::size_t i = 0; i < fit.residuals.size(); ++i) {
        const auto& [field, unit, spread] = fit.compared[i];
        const Residuals& residuals = fit.residuals[i];
        const double size = residuals.rms.value_or(0) / spread;
        const bool hasPattern = fit.trials.empty() && patternOf(residuals, spread) > 0;
        if (hasPattern || size >= (fit.trials.empty() ? 1.5 : 0.7)) {
            const Message verdict =
                size < 0.1 ? KL_TEXT("The model follows the data well, and misses a little.")
                           : (size < 0.5 ? KL_TEXT("The model misses a good part of the data.")
                                         : KL_TEXT("The model does not describe the data, and the estimates mean "
                                                   "nothing. Check the unit, the sign and the bounds."));
            const Message errors =
                hasPattern
                    ? Message(
                          KL_TEXT(" The standard errors were widened {} times, since neighboring points err alike."),
                          shortNumber(wideningOf(fit, space.size()), 2))
                    : Message();
            warnings.push_back({"poor_fit",
                                KL_TEXT("poor fit"),
                                {KL_TEXT("The residual of {} is not noise: it is {} rms, or {} of the signal. {} {}{}"),
                                 field, Quantity{*residuals.rms, unit, 3}, Quantity{size, units::fraction, 2}, verdict,
                                 nextStep(fit, space, advice), errors}});
        }
        if (residuals.leftOut > 0 && fit.trials.empty()) {
            warnings.push_back({"points_left_out",
                                KL_TEXT("points left out"),
                                {KL_TEXT("The run has no value for {} of the {} points of {}, as before its start "
                                         "or after its end. They were left out."),
                                 residuals.leftOut, residuals.leftOut + residuals.values.size(), field}});
        }
    }
    // χ² has the mean ν and the deviation √(2ν).
    const auto freedom = static_cast<double>(fit.degreesOfFreedom);
    if (freedom > 0 && fit.chiSquared > freedom + 4 * std::sqrt(2 * freedom) + 4) {
        warnings.push_back(
            {"poor_fit",
             KL_TEXT("poor fit"),
             {KL_TEXT(
                  "The points miss the model by {} times their uncertainties. Either the model misses something, or "
                  "the uncertainties, and with them the standard errors, are too small by that factor."),
              shortNumber(std::sqrt(*fit.chiSquared / freedom), 2)}});
    }
}

}  // namespace

/// With a correlation ρ of neighbors, n points are worth n (1 − ρ) / (1 + ρ) independent ones.
double wideningOf(const Fit& fit, Eigen::Index unknowns) {
    double widest = 1;
    for (std::size_t i = 0; i < fit.data.size(); ++i) {
        const double pattern = patternOf(fit.residuals[i], fit.compared[i].spread);
        const double most = static_cast<double>(fit.residuals[i].values.size()) / static_cast<double>(unknowns);
        widest = std::max(widest, std::sqrt(std::min((1 + pattern) / (1 - pattern), most)));
    }
    return widest;
}

std::vector<Warning> fitWarnings(const Fit& fit, const FitSpace& space, const Eigen::VectorXd& point,
                                 std::span<const Uncertainty> uncertainties, const FreeingAdvice& advice) {
    std::vector<Warning> warnings;
    warnOfEstimates(warnings, space, point, uncertainties);
    warnOfResiduals(warnings, fit, space, advice);
    if (!fit.converged) {
        warnings.push_back({"not_converged", KL_TEXT("not converged"),
                            KL_TEXT("The fit was still improving when it ended. Try narrower bounds, fewer unknowns or "
                                    "a shorter window.")});
    }
    return warnings;
}

}  // namespace kinelab
