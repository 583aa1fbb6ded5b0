#include "core/study/fit/fit_problem.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "core/base/text.h"

namespace kinelab {
namespace {

Eigen::Map<const Eigen::ArrayXd> arrayOf(std::span<const double> values) {
    return {values.data(), static_cast<Eigen::Index>(values.size())};
}

double changed(const std::optional<Setting>& change, std::string_view name, double otherwise) {
    return change && change->name == name ? std::get<double>(change->value) : otherwise;
}

/// The least lag at which the values no longer resemble themselves: a quarter of a swing. Noise does not shorten it.
std::size_t quarterSwing(std::span<const double> values) {
    const Eigen::ArrayXd centered = arrayOf(values) - arrayOf(values).mean();
    Eigen::Index lag = 1;
    while (lag < centered.size() / 8 &&
           (centered.head(centered.size() - lag) * centered.tail(centered.size() - lag)).sum() > 0) {
        lag += 1 + lag / 4;
    }
    return lag;
}

}  // namespace

void lengthenRun(Experiment& experiment, double until) {
    const auto index = experiment.scenario->parameterWith(ParameterRole::duration);
    if (!index || until <= 0) {
        return;
    }
    // Rounded up, since a run of fixed steps may end half a step early.
    const double grain = roundNumberBelow(until / 20);
    const double longer = std::min((std::floor(until / grain + 0.5) + 1) / (1 / grain), allowedDuration.high);
    if (const auto* tie = std::get_if<Formula>(&experiment.values[*index])) {
        // What it comes to may depend on the unknowns.
        const std::string floor = ", " + exactNumber(longer) + ")";
        if (!tie->text().starts_with("max(") || !tie->text().ends_with(floor)) {
            experiment.values[*index] = Formula("max(" + tie->text() + floor);
        }
    } else if (until > experiment.duration()) {
        experiment.lengthenTo(longer);
    }
}

double spreadOf(std::span<const double> values) {
    const auto array = arrayOf(values);
    if (array.maxCoeff() == array.minCoeff()) {
        return array[0] != 0 ? std::abs(array[0]) : 1;
    }
    return std::max(std::sqrt((array - array.mean()).square().mean()), 1e-100);
}

void FitProblem::Series::keep(const std::function<bool(std::size_t)>& wanted) {
    MeasuredPoints kept;
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (wanted(i)) {
            kept.times.push_back(times[i]);
            kept.values.push_back(values[i]);
            if (!sigmas.empty()) {
                kept.sigmas.push_back(sigmas[i]);
            }
        }
    }
    MeasuredPoints::operator=(std::move(kept));
}

Eigen::ArrayXd FitProblem::Series::noises() const {
    return sigmas.empty() ? Eigen::ArrayXd(Eigen::ArrayXd::Constant(std::ssize(values), noise))
                          : Eigen::ArrayXd(arrayOf(sigmas));
}

FitProblem::FitProblem(Experiment experiment, std::span<const Measurement> data, const FitSpace& space,
                       std::stop_token stop)
    : experiment_(std::move(experiment)), space_(space), stop_(std::move(stop)) {
    const Scenario& scenario = *experiment_.scenario;
    for (Measurement measurement : data) {
        Series& series = series_.emplace_back();
        series.channel = scenario.channelIndex(measurement.channel);
        series.offsetName = offsetName(measurement);
        series.offset = std::exchange(measurement.offset, 0);
        series.timeShift = std::exchange(measurement.timeShift, 0);
        static_cast<MeasuredPoints&>(series) = measuredPoints(measurement, scenario);
        const double earliest = space.valueOr(timeShiftName, Eigen::VectorXd::Zero(space.size()), series.timeShift);
        const double latest = space.valueOr(timeShiftName, Eigen::VectorXd::Ones(space.size()), series.timeShift);
        series.keep([&](std::size_t i) {
            return series.times[i] + latest >= -1e-12 && series.times[i] + earliest <= allowedDuration.high;
        });
    }
    checkPointCount();
    for (Series& series : series_) {
        series.noise = series.spread = spreadOf(series.values);
        lengthenRun(experiment_, series.times.back() + space.valueOr(timeShiftName, Eigen::VectorXd::Ones(space.size()),
                                                                     series.timeShift));
    }
}

Eigen::Index FitProblem::pointCount() const {
    Eigen::Index count = 0;
    for (const Series& series : series_) {
        count += std::ssize(series.times);
    }
    return count;
}

void FitProblem::checkPointCount() const {
    // One or two points could be matched exactly, which would make their noise seem to be 0.
    constexpr Eigen::Index leastPoints = 3;
    for (const Series& series : series_) {
        if (std::ssize(series.times) < leastPoints || pointCount() <= space_.size()) {
            throw InputError(
                {KL_TEXT("too few points: the data for {} has {} within its window and the run's time. Allowed: at "
                         "least {}. "
                         "If the data's clock does not start with the run, {}"),
                 fieldOf(experiment_.scenario->channels[series.channel]), series.times.size(),
                 std::max(leastPoints, space_.size() + 1),
                 PerFrontEnd{.commandLine = KL_TEXT("give --time-shift or --align"),
                             .window = KL_TEXT("align it, or edit its time shift")}});
        }
    }
}

std::vector<Prediction> FitProblem::predictAt(const Eigen::VectorXd& point,
                                              const std::optional<Setting>& change) const {
    Experiment trial = experiment_;
    space_.apply(point, trial);
    if (change && findNamed(trial.scenario->parameters, change->name)) {
        trial.set(change->name, change->value);
    }
    std::vector<Probe> probes;
    for (const Series& series : series_) {
        Probe& probe = probes.emplace_back(Probe{series.channel, series.times});
        const double shift = space_.valueOr(timeShiftName, point, changed(change, timeShiftName, series.timeShift));
        std::ranges::for_each(probe.times, [&](double& time) { time += shift; });
    }
    return predict(trial, probes, stop_);
}

std::optional<Eigen::VectorXd> FitProblem::residuals(const Eigen::VectorXd& point,
                                                     const std::optional<Setting>& change) const {
    std::vector<Prediction> predictions;
    try {
        predictions = predictAt(point, change);
    } catch (const InputError&) {
        return std::nullopt;
    }
    Eigen::VectorXd all(pointCount());
    Eigen::Index start = 0;
    for (std::size_t i = 0; i < series_.size(); ++i) {
        const Series& series = series_[i];
        const double offset =
            space_.valueOr(series.offsetName, point, changed(change, series.offsetName, series.offset));
        all.segment(start, std::ssize(series.values)) =
            (arrayOf(series.values) + offset - arrayOf(predictions[i].values)) / series.noises();
        start += std::ssize(series.values);
    }
    const bool sound = std::ranges::none_of(predictions, &Prediction::diverged) && std::isfinite(all.squaredNorm());
    return sound ? std::optional(std::move(all)) : std::nullopt;
}

LeastSquares FitProblem::leastSquares() const {
    double squares = 0;
    for (const Series& series : series_) {
        squares += (series.spread / series.noises()).square().sum();
    }
    return {[this](const Eigen::VectorXd& point) { return residuals(point); },
            [this](const Eigen::VectorXd& point) { return space_.scalesAt(point); }, std::sqrt(squares)};
}

std::pair<double, double> FitProblem::costs(Eigen::VectorXd& point, double earlyPart) const {
    auto all = residuals(point);
    if (!all) {
        return {std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    }
    double early = 0;
    Eigen::Index start = 0;
    for (const Series& series : series_) {
        auto own = all->segment(start, std::ssize(series.values));
        start += own.size();
        if (const auto axis = space_.axisOf(series.offsetName)) {
            const double tried = space_.valueAt(*axis, point);
            const Eigen::ArrayXd weights = series.noises().inverse();
            point[*axis] = space_.coordinateOf(*axis, tried - (own.array() * weights).sum() / weights.square().sum());
            own.array() += (space_.valueAt(*axis, point) - tried) * weights;
        }
        early += own.head(static_cast<Eigen::Index>(std::ceil(earlyPart * own.size()))).squaredNorm();
    }
    return {all->squaredNorm(), early};
}

double FitProblem::openingPart() const {
    double part = 0;
    for (const Series& series : series_) {
        const double points =
            std::max(10.0 * static_cast<double>(quarterSwing(series.values)), 6.0 * static_cast<double>(space_.size()));
        part = std::max(part, points / static_cast<double>(series.values.size()));
    }
    return std::min(part, 1.0);
}

FitProblem FitProblem::sketch(double part) const {
    constexpr double mostPoints = 600;
    FitProblem smaller = *this;
    for (Series& series : smaller.series_) {
        const double count = std::max(part * series.times.size(), 2.0 * space_.size());
        // Unevenly, by the golden ratio, since every n-th point could hide an oscillation.
        series.keep(
            [&](std::size_t i) { return i < count && std::fmod(i * std::numbers::phi, 1.0) < mostPoints / count; });
    }
    return smaller;
}

void FitProblem::settleAt(const Eigen::VectorXd& point) {
    const std::vector<Prediction> predictions = predictAt(point);
    for (std::size_t i = 0; i < series_.size(); ++i) {
        Series& series = series_[i];
        const double offset = space_.valueOr(series.offsetName, point, series.offset);
        double squares = 0;
        for (std::size_t j = 0; j < series.values.size(); ++j) {
            squares +=
                predictions[i].covered[j] ? std::pow(series.values[j] + offset - predictions[i].values[j], 2) : 0;
        }
        series.keep([&](std::size_t j) { return predictions[i].covered[j]; });
        // Data without noise is still only matched as well as the solver solves.
        series.noise = std::max(1e-8 * series.spread, std::sqrt(squares / series.values.size()));
    }
    checkPointCount();
}

void FitProblem::explainFailure(const Eigen::VectorXd& point) const {
    try {
        predictAt(point);
    } catch (const InputError& error) {
        throw InputError({KL_TEXT("no trial within the bounds could be run: {}"), error.message()}, error.fields());
    }
    throw Failure({KL_TEXT("The solver diverged in every trial. Try {}, or narrower bounds."),
                   finerStepAdvice(*experiment_.scenario)});
}

}  // namespace kinelab
