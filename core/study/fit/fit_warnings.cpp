#include "core/study/fit/fit_warnings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/text.h"
#include "core/study/fit/fit_problem.h"

namespace kinelab {
namespace {

/// Noise does not remember its last value: the correlation of neighbors is 0, give or take 1/√n. A residual below a
/// part in 10^5 of the signal is the solver's, and one near the signal's own size explains nothing.
bool looksLikeNoise(const Residuals& residuals, std::span<const double> measured) {
    const double spread = spreadOf(measured);
    if (!residuals.rms || *residuals.rms < 1e-5 * spread) {
        return true;
    }
    const std::vector<double>& r = residuals.values;
    const double count = r.size();
    const double correlation =
        std::inner_product(r.begin() + 1, r.end(), r.begin(), 0.0) / (count * *residuals.rms * *residuals.rms);
    return correlation < std::clamp(3.5 / std::sqrt(count), 0.3, 0.6) && *residuals.rms < 1.5 * spread;
}

void warnOfEstimates(std::vector<Warning>& warnings, const FitSpace& space, const Eigen::VectorXd& point,
                     std::span<const Uncertainty> uncertainties) {
    std::vector<Message> entangled;
    for (Eigen::Index axis = 0; axis < space.size(); ++axis) {
        const Unknown& unknown = space.unknown(axis);
        const Parameter& parameter = space.parameter(axis);
        const Uncertainty& uncertainty = uncertainties[axis];
        const double nearBound = std::clamp(0.1 * uncertainty.standardError.value_or(1), 1e-6, 1e-3);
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
        if (uncertainty.entangled) {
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

void warnOfResiduals(std::vector<Warning>& warnings, const Fit& fit) {
    const Scenario& scenario = *fit.experiment.scenario;
    for (std::size_t i = 0; i < fit.data.size(); ++i) {
        const Channel& channel = scenario.channels[scenario.channelIndex(fit.data[i].channel)];
        const Residuals& residuals = fit.residuals[i];
        if (!looksLikeNoise(residuals, measuredPoints(fit.data[i], scenario).values)) {
            warnings.push_back(
                {"poor_fit",
                 KL_TEXT("poor fit"),
                 {KL_TEXT("The residual of {} ({} rms) is far from noise, so the model misses something and the "
                          "standard errors are too small. Check the unit, sign, offset, time shift and bounds, "
                          "and the parameters that were not fitted."),
                  fieldOf(channel), Quantity{*residuals.rms, channel.unit}}});
        }
        if (residuals.leftOut > 0) {
            warnings.push_back({"points_left_out",
                                KL_TEXT("points left out"),
                                {KL_TEXT("The run has no value for {} of the {} points of {}, as before its start "
                                         "or after its end. They were left out."),
                                 residuals.leftOut, residuals.leftOut + residuals.values.size(), fieldOf(channel)}});
        }
    }
}

}  // namespace

std::vector<Warning> fitWarnings(const Fit& fit, const FitSpace& space, const Eigen::VectorXd& point,
                                 std::span<const Uncertainty> uncertainties) {
    std::vector<Warning> warnings;
    warnOfEstimates(warnings, space, point, uncertainties);
    warnOfResiduals(warnings, fit);
    if (!fit.converged) {
        warnings.push_back({"not_converged", KL_TEXT("not converged"),
                            KL_TEXT("The fit was still improving when it ended. Try narrower bounds, fewer unknowns or "
                                    "a shorter window.")});
    }
    return warnings;
}

}  // namespace kinelab
