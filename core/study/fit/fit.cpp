#include "core/study/fit/fit.h"

#include <set>

#include "core/base/text.h"
#include "core/study/fit/alignment.h"
#include "core/study/fit/fit_search.h"
#include "core/study/fit/fit_verdict.h"

namespace kinelab {
namespace {

using Eigen::VectorXd;

void checkFitData(const Scenario& scenario, std::span<const Measurement> data) {
    if (data.empty()) {
        throw InputError(
            {KL_TEXT("there is no data to fit. Allowed: {}"),
             PerFrontEnd{.commandLine =
                             KL_TEXT("--data FILE with --match CHANNEL=COLUMN, or an experiment file that holds data"),
                         .window = KL_TEXT("an imported table")}});
    }
    std::set<std::string> channels;
    for (const Measurement& measurement : data) {
        measurement.check(scenario);
        if (!channels.insert(measurement.channel).second) {
            throw InputError(
                {KL_TEXT("{} is matched twice. Allowed: one column a channel"), measurement.field(scenario)});
        }
    }
}

void placeEstimates(Fit& result, const FitSpace& space, const VectorXd& point) {
    space.apply(point, result.experiment);
    for (Measurement& measurement : result.data) {
        measurement.timeShift = space.valueOr(timeShiftName, point, measurement.timeShift);
        measurement.offset = space.valueOr(offsetName(measurement), point, measurement.offset);
        lengthenRun(result.experiment, measuredPoints(measurement, *result.experiment.scenario).times.back());
    }
}

Fit fitFrom(bool searchFirst, const Experiment& experiment, std::span<const Measurement> data,
            std::span<const Unknown> unknowns, const std::stop_token& stop,
            const std::function<void(double)>& progress) {
    checkFitData(*experiment.scenario, data);
    const FitSpace space(*experiment.scenario, data, unknowns);
    FitProblem problem(experiment, data, space, stop);
    FitProgress done(progress);
    const VectorXd present = space.presentPoint(experiment);
    LocalMinimum best{searchFirst ? searchFit(problem, present, done) : present};

    // Each measurement is weighted by its noise, which is known only from a fit. Two rounds settle both.
    for (int round = data.size() > 1 || space.axisOf(timeShiftName) ? 0 : 1; round < 2; ++round) {
        problem.settleAt(best.point);
        best = descend(problem.leastSquares(), best.point, 1e-9, 200);
        done.add(0.04);
    }
    problem.settleAt(best.point);
    if (!problem.residuals(best.point)) {
        problem.explainFailure(best.point);
    }

    Fit result{.experiment = experiment, .data = {data.begin(), data.end()}, .converged = best.converged};
    placeEstimates(result, space, best.point);
    result.residuals = residualsOf(result.experiment, result.data, stop);
    Minimum minimum{space, best.point, problem.leastSquares(),
                    [&](const Setting& change) { return problem.residuals(best.point, change); }};
    const Scenario& scenario = *experiment.scenario;
    for (const Measurement& measurement : result.data) {
        result.compared.push_back({measurement.field(scenario),
                                   scenario.channels[scenario.channelIndex(measurement.channel)].unit,
                                   spreadOf(measuredPoints(measurement, scenario).values)});
        minimum.hasSigma.push_back(measurement.hasSigma());
    }
    judgeFit(result, minimum);
    result.summary = simulate(result.experiment, stop);
    if (result.summary.stopped) {
        throw Interrupted();
    }
    done.add(1);
    return result;
}

}  // namespace

Fit fit(const Experiment& experiment, std::span<const Measurement> data, std::span<const Unknown> unknowns,
        const std::stop_token& stop, const std::function<void(double)>& progress) {
    return fitFrom(true, experiment, data, unknowns, stop, progress);
}

Fit fitAligned(const Experiment& experiment, std::span<const Measurement> data, std::span<const Unknown> unknowns,
               const std::stop_token& stop, const std::function<void(double)>& progress) {
    checkFitData(*experiment.scenario, data);
    std::vector<Measurement> aligned(data.begin(), data.end());
    std::vector<Unknown> all(unknowns.begin(), unknowns.end());
    align(experiment, aligned, all, stop);
    return fitFrom(true, experiment, aligned, all, stop, progress);
}

Fit fitNearby(const Experiment& experiment, std::span<const Measurement> data, std::span<const Unknown> unknowns,
              const std::stop_token& stop) {
    return fitFrom(false, experiment, data, unknowns, stop, {});
}

}  // namespace kinelab
