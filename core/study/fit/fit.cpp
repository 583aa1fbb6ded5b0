#include "core/study/fit/fit.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

#include "core/base/text.h"
#include "core/study/fit/fit_problem.h"
#include "core/study/fit/fit_warnings.h"

namespace kinelab {
namespace {

using Eigen::VectorXd;

constexpr int trialsPerUnknown = 150;
constexpr double earlyPart = 0.25;

/// Adds up the parts of the work that any thread has done.
class FitProgress {
public:
    explicit FitProgress(const std::function<void(double)>& report) : report_(report) {}

    void add(double part) {
        const std::scoped_lock lock(mutex_);
        done_ = std::min(1.0, done_ + part);
        if (report_) {
            report_(done_);
        }
    }

private:
    const std::function<void(double)>& report_;
    std::mutex mutex_;
    double done_ = 0;
};

/// Points that fill the box evenly, along each axis too: multiples of the powers of 1/φ, modulo 1, where φ is the
/// golden ratio's kin in d dimensions, φ^(d+1) = φ + 1.
std::vector<VectorXd> evenPoints(Eigen::Index dimensions, Eigen::Index count) {
    double phi = 2;
    for (int i = 0; i < 50; ++i) {
        phi = std::pow(1 + phi, 1.0 / (dimensions + 1));
    }
    std::vector<VectorXd> points(count, VectorXd(dimensions));
    for (Eigen::Index i = 0; i < count; ++i) {
        for (Eigen::Index axis = 0; axis < dimensions; ++axis) {
            points[i][axis] = std::fmod(0.5 + i * std::pow(phi, -1.0 - axis), 1.0);
        }
    }
    return points;
}

/// The values that the user has set, as far as the bounds allow.
VectorXd presentPoint(const FitSpace& space, const Experiment& experiment) {
    VectorXd point(space.size());
    for (Eigen::Index axis = 0; axis < space.size(); ++axis) {
        const Parameter& parameter = space.parameter(axis);
        const auto index = findNamed(experiment.scenario->parameters, parameter.name);
        const auto number = index ? experiment.number(parameter.name) : std::get<double>(parameter.defaultValue);
        point[axis] = number ? space.coordinateOf(axis, *number) : 0.5;
    }
    return point;
}

/// The best few trials, passing over those beside a better one, as they would lead to the same minimum.
std::vector<VectorXd> bestApart(std::vector<LocalMinimum> trials) {
    const Eigen::Index dimensions = trials.front().point.size();
    const double spacing = std::pow(trials.size(), -1.0 / dimensions);
    std::ranges::stable_sort(trials, {}, &LocalMinimum::cost);
    std::vector<VectorXd> starts;
    for (const LocalMinimum& trial : trials) {
        const auto isNear = [&](const VectorXd& start) { return (start - trial.point).norm() < 1.5 * spacing; };
        if (std::isfinite(trial.cost) && std::ssize(starts) < 2 + dimensions && std::ranges::none_of(starts, isNear)) {
            starts.push_back(trial.point);
        }
    }
    return starts;
}

/// An oscillation has a local minimum for each cycle that the model can slip against the data, and chaos has more.
/// So the whole box is tried, and the best trials are followed downhill. A shorter record has wider valleys, so those
/// that best match the beginning are followed as well, while the record is let out to its full length.
VectorXd searchBox(const FitProblem& problem, const VectorXd& present, FitProgress& progress) {
    const std::array stages{problem.sketch(earlyPart), problem.sketch(2 * earlyPart), problem.sketch(1)};
    std::vector<VectorXd> points = evenPoints(present.size(), trialsPerUnknown * present.size());
    points.push_back(present);
    std::vector<LocalMinimum> whole(points.size());
    std::vector<LocalMinimum> early(points.size());
    tbb::parallel_for(std::size_t(0), points.size(), [&](std::size_t i) {
        std::tie(whole[i].cost, early[i].cost) = stages.back().costs(points[i], earlyPart);
        whole[i].point = early[i].point = points[i];
        progress.add(0.4 / points.size());
    });

    std::vector<VectorXd> starts = bestApart(whole);
    if (starts.empty()) {
        problem.explainFailure(present);
    }
    starts.push_back(points.back());
    const std::size_t firstEarly = starts.size();
    std::ranges::move(bestApart(early), std::back_inserter(starts));
    std::vector<LocalMinimum> minima(starts.size());
    tbb::parallel_for(std::size_t(0), starts.size(), [&](std::size_t i) {
        minima[i].point = starts[i];
        for (const FitProblem& stage : std::span(stages).last(i < firstEarly ? 1 : stages.size())) {
            minima[i] = descend(stage.leastSquares(), minima[i].point, 1e-4, 25);
        }
        progress.add(0.5 / starts.size());
    });
    return std::ranges::min(minima, {}, &LocalMinimum::cost).point;
}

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
    const VectorXd present = presentPoint(space, experiment);
    LocalMinimum best{searchFirst ? searchBox(problem, present, done) : present};

    // Each measurement is weighted by its noise, which is known only from a fit. Two rounds settle both.
    for (int round = 0; round < 2; ++round) {
        problem.settleAt(best.point);
        best = descend(problem.leastSquares(), best.point, 1e-9, 200);
        done.add(0.04);
    }
    problem.settleAt(best.point);
    if (!problem.residuals(best.point)) {
        problem.explainFailure(best.point);
    }
    const std::vector<Uncertainty> uncertainties = uncertaintiesAt(problem.leastSquares(), best.point);

    Fit result{.experiment = experiment, .data = {data.begin(), data.end()}, .converged = best.converged};
    placeEstimates(result, space, best.point);
    for (Eigen::Index axis = 0; axis < space.size(); ++axis) {
        const auto& error = uncertainties[axis].standardError;
        result.estimates.push_back({space.unknown(axis).name, space.parameter(axis).unit,
                                    space.valueAt(axis, best.point),
                                    error ? std::optional(*error * space.slopeAt(axis, best.point)) : std::nullopt});
    }
    result.residuals = residualsOf(result.experiment, result.data, stop);
    for (const Residuals& residuals : result.residuals) {
        result.points += residuals.values.size();
    }
    result.warnings = fitWarnings(result, space, best.point, uncertainties);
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

Fit fitNearby(const Experiment& experiment, std::span<const Measurement> data, std::span<const Unknown> unknowns,
              const std::stop_token& stop) {
    return fitFrom(false, experiment, data, unknowns, stop, {});
}

}  // namespace kinelab
