#include "core/study/fit/alignment.h"

#include "core/base/text.h"
#include "core/study/fit/fit_problem.h"

namespace kinelab {
namespace {

void startAtFirstPoint(std::vector<Measurement>& data) {
    double first = INFINITY;
    for (const Measurement& measurement : data) {
        if (const auto* used = std::ranges::lower_bound(measurement.times, measurement.windowFrom);
            used != measurement.times.end()) {
            first = std::min(first, *used + measurement.timeShift);
        }
    }
    for (Measurement& measurement : data) {
        measurement.timeShift = std::isinf(first) ? measurement.timeShift : measurement.timeShift - first;
    }
}

/// Wide enough for any origin, and for all that the unknowns do to the model's own level.
Unknown offsetUnknown(const Measurement& measurement, const Experiment& experiment, const std::stop_token& stop) {
    const MeasuredPoints points = measuredPoints(measurement, *experiment.scenario);
    const std::size_t channel = experiment.scenario->channelIndex(measurement.channel);
    double reach = points.values.empty() ? 1 : spreadOf(points.values);
    const Probe probe{
        channel,
        {points.times.begin(), points.times.begin() + std::min<std::ptrdiff_t>(std::ssize(points.times), 200)}};
    const std::vector<double> computed = predict(experiment, {&probe, 1}, stop).front().values;
    for (std::size_t i = 0; i < computed.size(); ++i) {
        reach = std::max({reach, std::abs(computed[i]), std::abs(points.values[i])});
    }
    return {offsetName(measurement), measurement.offset - 30 * reach, measurement.offset + 30 * reach, true};
}

Unknown startUnknown(const Parameter& parameter, double now) {
    const double reach = 3 * (parameter.slider.high - parameter.slider.low);
    const auto within = [&](double wide, double sliders) { return parameter.allowed.contains(wide) ? wide : sliders; };
    return {parameter.name, within(now - reach, std::min(now, parameter.slider.low)),
            within(now + reach, std::max(now, parameter.slider.high)), true};
}

}  // namespace

void align(const Experiment& experiment, std::vector<Measurement>& data, std::vector<Unknown>& unknowns,
           const std::stop_token& stop) {
    const Scenario& scenario = *experiment.scenario;
    startAtFirstPoint(data);
    const FitSpace chosen(scenario, data, unknowns);
    std::vector<Unknown> all = unknowns;
    for (const Measurement& measurement : data) {
        if (!findNamed(unknowns, offsetName(measurement))) {
            all.push_back(offsetUnknown(measurement, experiment, stop));
        }
    }
    for (const Parameter& parameter : fittableParameters(scenario, {})) {
        const auto now = parameter.role == ParameterRole::start ? presentValue(parameter, experiment) : std::nullopt;
        if (now && !findNamed(unknowns, parameter.name) &&
            !std::holds_alternative<Formula>(experiment.get(parameter.name))) {
            all.push_back(startUnknown(parameter, *now));
        }
    }

    // One is taken if it moves the curve in a way that the offsets and start values before it cannot. A property of the
    // machine is not among those: it must not stand in for the sensor's origin unseen.
    const FitSpace space(scenario, data, all);
    const FitProblem whole(experiment, data, space, stop);
    const FitProblem problem = whole.sketch(whole.openingPart());
    const Eigen::VectorXd present = space.presentPoint(experiment);
    if (!problem.residuals(present)) {
        unknowns = all;
        return;
    }
    const Eigen::MatrixXd jacobian = jacobianAt(problem.leastSquares(), present);
    Eigen::MatrixXd taken(jacobian.rows(), 0);
    for (Eigen::Index axis = 0; axis < space.size(); ++axis) {
        const Eigen::VectorXd column = jacobian.col(axis);
        const double own = taken.cols() == 0 ? column.norm() : (column - taken * bestMix(taken, column)).norm();
        const bool determined = own > 1e-3 * column.norm() && own > 0.1 * problem.leastSquares().signal;
        const bool ofTheStart =
            space.parameter(axis).role == ParameterRole::start || !findNamed(scenario.parameters, all[axis].name);
        if (all[axis].aligning && determined) {
            unknowns.push_back(all[axis]);
        }
        if (ofTheStart && determined) {
            taken.conservativeResize(Eigen::NoChange, taken.cols() + 1);
            taken.rightCols(1) = column;
        }
    }
}

}  // namespace kinelab
