#include "core/study/fit_warnings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/model/text.h"
#include "core/study/fit_problem.h"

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
    std::vector<std::string> entangled;
    for (Eigen::Index axis = 0; axis < space.size(); ++axis) {
        const Unknown& unknown = space.unknown(axis);
        const Uncertainty& uncertainty = uncertainties[axis];
        const double nearBound = std::clamp(0.1 * uncertainty.standardError.value_or(1), 1e-6, 1e-3);
        if (!uncertainty.hasEffect) {
            warnings.push_back({"undetermined", fmt::format("The data does not determine {}: within its bounds, it "
                                                            "changes the fit by less than the noise.",
                                                            unknown.name)});
        } else if (const bool low = point[axis] < nearBound; low || point[axis] > 1 - nearBound) {
            warnings.push_back(
                {"at_bound", fmt::format("{} sits on its {} bound, {}. The best value may lie beyond it, and the "
                                         "standard errors do not hold.",
                                         unknown.name, low ? "lower" : "upper",
                                         space.parameter(axis).format(low ? unknown.low : unknown.high))});
        }
        if (uncertainty.entangled) {
            entangled.push_back(unknown.name);
        }
    }
    if (!entangled.empty()) {
        warnings.push_back(
            {"indistinguishable",
             fmt::format("The data can hardly tell {}{} apart: a change in one is undone by a change in another. "
                         "Measure one of them, and keep it fixed.",
                         joined(entangled, " and "), entangled.size() == 1 ? " and the other unknowns" : "")});
    }
}

void warnOfResiduals(std::vector<Warning>& warnings, const Fit& fit) {
    const Scenario& scenario = *fit.experiment.scenario;
    for (std::size_t i = 0; i < fit.data.size(); ++i) {
        const std::string& channel = fit.data[i].channel;
        const Residuals& residuals = fit.residuals[i];
        if (!looksLikeNoise(residuals, measuredPoints(fit.data[i], scenario).values)) {
            warnings.push_back(
                {"poor_fit",
                 fmt::format("The residual of {} ({} rms) is far from noise, so the model misses something and the "
                             "standard errors are too small. Check the unit, sign, offset, time shift and bounds, "
                             "and the parameters that were not fitted.",
                             channel,
                             formatQuantity(*residuals.rms, scenario.channels[scenario.channelIndex(channel)].unit))});
        }
        if (residuals.leftOut > 0) {
            warnings.push_back({"points_left_out",
                                fmt::format("The run has no value for {} of the {} points of {}, as before its start "
                                            "or after its end. They were left out.",
                                            residuals.leftOut, residuals.leftOut + residuals.values.size(), channel)});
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
        warnings.push_back({"not_converged",
                            "The fit was still improving when it ended. Try narrower bounds, fewer "
                            "unknowns or a shorter window."});
    }
    return warnings;
}

}  // namespace kinelab
