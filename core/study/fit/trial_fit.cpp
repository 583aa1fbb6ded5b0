#include "core/study/fit/trial_fit.h"

#include <tbb/parallel_for.h>

#include "core/base/text.h"
#include "core/study/fit/fit_search.h"
#include "core/study/fit/fit_verdict.h"

namespace kinelab {
namespace {

/// The run's summary, or one with the outcome `refused`.
Summary runTrial(Experiment experiment, const Trials& trials, std::size_t trial, const std::stop_token& stop) {
    Summary summary;
    try {
        experiment.apply(trials.settingsOf(trial));
        Sink nobody;
        summary = simulate(experiment, nobody, stop, {.resultsOnly = true});
    } catch (const InputError& error) {
        summary = {.outcome = "refused", .message = error.message()};
        summary.results.resize(experiment.scenario->results.size());
    }
    if (summary.stopped) {
        throw Interrupted();
    }
    return summary;
}

/// A trial without a result misses by several times the values' size, so that a search prefers machines that have one.
class TrialProblem {
public:
    TrialProblem(const Experiment& experiment, const Trials& trials, const FitSpace& space, const std::stop_token& stop)
        : experiment_(experiment), trials_(trials), space_(space), stop_(stop) {
        for (const TrialColumn& column : trials.measured) {
            noises_.push_back(spreadOf(column.values));
            used_.emplace_back(trials.size(), true);
        }
    }

    std::vector<std::vector<double>> resultsAt(const Eigen::VectorXd& point,
                                               const std::optional<Setting>& change = {}) const {
        Experiment experiment = experiment_;
        space_.apply(point, experiment);
        if (change) {
            experiment.values[experiment.scenario->parameterIndex(change->name)] = change->value;
        }
        return resultsOfTrials(experiment, trials_, stop_);
    }

    std::optional<Eigen::VectorXd> residuals(const Eigen::VectorXd& point,
                                             const std::optional<Setting>& change = {}) const {
        const auto computed = resultsAt(point, change);
        std::vector<double> all;
        bool allThere = true;
        forEachUsed([&](std::size_t result, std::size_t trial) {
            const TrialColumn& column = trials_.measured[result];
            const double miss = column.values[trial] - computed[trial][result];
            allThere = allThere && !std::isnan(miss);
            all.push_back((std::isnan(miss) ? 3 * (std::abs(column.values[trial]) + spreadOf(column.values)) : miss) /
                          noiseOf(result, trial));
        });
        return allThere || !settled_
                   ? std::optional<Eigen::VectorXd>(Eigen::Map<Eigen::VectorXd>(all.data(), std::ssize(all)))
                   : std::nullopt;
    }

    LeastSquares leastSquares() const {
        double squares = 0;
        forEachUsed([&](std::size_t result, std::size_t trial) {
            squares += std::pow(spreadOf(trials_.measured[result].values) / noiseOf(result, trial), 2);
        });
        return {[this](const Eigen::VectorXd& point) { return residuals(point); },
                [this](const Eigen::VectorXd& point) { return space_.scalesAt(point); }, std::sqrt(squares)};
    }

    /// Leaves out the trials that have no result here, and takes the residuals of the rest for the noise.
    std::vector<Residuals> settleAt(const Eigen::VectorXd& point) {
        const auto computed = resultsAt(point);
        std::vector<Residuals> all(trials_.measured.size());
        for (std::size_t result = 0; result < all.size(); ++result) {
            const std::vector<double>& measured = trials_.measured[result].values;
            Residuals& residuals = all[result];
            double squares = 0;
            for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
                used_[result][trial] = !std::isnan(computed[trial][result]);
                if (used_[result][trial]) {
                    residuals.times.push_back(static_cast<double>(trial));
                    squares += std::pow(residuals.values.emplace_back(measured[trial] - computed[trial][result]), 2);
                }
            }
            residuals.leftOut = trials_.size() - residuals.values.size();
            if (!residuals.values.empty()) {
                residuals.rms = std::sqrt(squares / static_cast<double>(residuals.values.size()));
                noises_[result] = std::max(*residuals.rms, 1e-8 * spreadOf(measured));
            }
        }
        settled_ = true;
        return all;
    }

private:
    void forEachUsed(const std::function<void(std::size_t result, std::size_t trial)>& visit) const {
        for (std::size_t result = 0; result < used_.size(); ++result) {
            for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
                if (used_[result][trial]) {
                    visit(result, trial);
                }
            }
        }
    }

    double noiseOf(std::size_t result, std::size_t trial) const {
        const auto given = findNamed(trials_.sigmas, trials_.measured[result].name);
        return given ? trials_.sigmas[*given].values[trial] : noises_[result];
    }

    const Experiment& experiment_;
    const Trials& trials_;
    const FitSpace& space_;
    const std::stop_token& stop_;
    std::vector<double> noises_;
    std::vector<std::vector<bool>> used_;
    bool settled_ = false;
};

Eigen::VectorXd searchTrials(const TrialProblem& problem, const Eigen::VectorXd& present, FitProgress& progress) {
    constexpr Eigen::Index pointsPerUnknown = 24;
    std::vector<LocalMinimum> tried{{present}};
    for (Eigen::VectorXd& point : evenPoints(present.size(), pointsPerUnknown * present.size())) {
        tried.push_back({std::move(point)});
    }
    for (LocalMinimum& trial : tried) {
        trial.cost = problem.residuals(trial.point).value().squaredNorm();
        progress.add(0.5 / static_cast<double>(tried.size()));
    }
    LocalMinimum best{present, INFINITY};
    const std::vector<Eigen::VectorXd> starts = bestApart(tried, 1 + present.size());
    for (const Eigen::VectorXd& start : starts) {
        best = std::ranges::min(best, descend(problem.leastSquares(), start, 1e-4, 25), {}, &LocalMinimum::cost);
        progress.add(0.4 / static_cast<double>(starts.size()));
    }
    return best.point;
}

/// "trial 3 (hook_angle 55°: stalled)"
Message trialsWithout(const Experiment& experiment, const Trials& trials, const Residuals& residuals,
                      const std::stop_token& stop) {
    constexpr std::size_t mostNamed = 20;
    const Scenario& scenario = *experiment.scenario;
    std::vector<Message> named;
    for (std::size_t trial = 0; trial < trials.size() && named.size() < mostNamed; ++trial) {
        if (!std::ranges::binary_search(residuals.times, static_cast<double>(trial))) {
            const Parameter& parameter = scenario.parameters[scenario.parameterIndex(trials.given.front().name)];
            const Summary summary = runTrial(experiment, trials, trial, stop);
            named.emplace_back(KL_TEXT("row {} ({} {}: {})"), trial + 1, fieldOf(parameter),
                               parameter.shown(trials.given.front().values[trial]),
                               summary.message.empty() ? Message::verbatim(summary.outcome) : summary.message);
        }
    }
    if (residuals.leftOut > named.size()) {
        named.emplace_back(KL_TEXT("{} more"), residuals.leftOut - named.size());
    }
    return Message::list(named);
}

}  // namespace

std::vector<std::vector<double>> resultsOfTrials(const Experiment& experiment, const Trials& trials,
                                                 const std::stop_token& stop) {
    std::vector<std::vector<double>> results(trials.size());
    tbb::parallel_for(std::size_t(0), trials.size(), [&](std::size_t trial) {
        const Summary summary = runTrial(experiment, trials, trial, stop);
        for (const TrialColumn& column : trials.measured) {
            results[trial].push_back(summary.results[experiment.scenario->resultIndex(column.name)].value_or(missing));
        }
    });
    return results;
}

Fit fitTrials(const Experiment& experiment, const Trials& trials, std::span<const Unknown> unknowns,
              const std::stop_token& stop, const std::function<void(double)>& progress) {
    const Scenario& scenario = *experiment.scenario;
    trials.check(scenario);
    const FitSpace space(scenario, {}, unknowns);
    for (const Unknown& unknown : unknowns) {
        if (findNamed(trials.given, unknown.name)) {
            throw InputError(
                {KL_TEXT("{} is given in each trial. Allowed: fitting any other parameter"), Field{unknown.name}});
        }
    }
    TrialProblem problem(experiment, trials, space, stop);
    FitProgress done(progress);
    LocalMinimum best{searchTrials(problem, space.presentPoint(experiment), done)};
    Fit fit{.experiment = experiment, .trials = trials};
    for (int round = 0;; ++round) {
        fit.residuals = problem.settleAt(best.point);
        space.apply(best.point, fit.experiment);
        if (const Eigen::Index count = problem.residuals(best.point).value().size(); count <= space.size()) {
            const Message lacking = trialsWithout(fit.experiment, trials, fit.residuals.front(), stop);
            throw InputError({KL_COUNTED("too few trials: {} results can be compared. Allowed: at least {}{}",
                                         "too few trials: {} result can be compared. Allowed: at least {}{}", count),
                              count, space.size() + 1,
                              lacking.empty() ? lacking : Message(KL_TEXT(". The model has none for {}"), lacking)});
        }
        if (round == 2) {
            break;
        }
        best = descend(problem.leastSquares(), best.point, 1e-9, 200);
    }
    fit.converged = best.converged;

    Minimum minimum{space, best.point, problem.leastSquares(),
                    [&](const Setting& change) { return problem.residuals(best.point, change); }};
    for (std::size_t i = 0; i < trials.measured.size(); ++i) {
        const Result& result = scenario.results[scenario.resultIndex(trials.measured[i].name)];
        fit.compared.push_back({fieldOf(result), result.unit, spreadOf(trials.measured[i].values)});
        minimum.hasSigma.push_back(findNamed(trials.sigmas, result.name).has_value());
        if (fit.residuals[i].leftOut > 0) {
            fit.warnings.push_back({"points_left_out",
                                    KL_TEXT("points left out"),
                                    {KL_TEXT("The model has no {} for {}. Such trials were left out."), fieldOf(result),
                                     trialsWithout(fit.experiment, trials, fit.residuals[i], stop)}});
        }
    }
    judgeFit(fit, minimum);
    try {
        fit.experiment.build();
    } catch (const InputError&) {
        fit.experiment.apply(trials.settingsOf(static_cast<std::size_t>(fit.residuals.front().times.at(0))));
    }
    fit.summary = simulate(fit.experiment, stop);
    if (fit.summary.stopped) {
        throw Interrupted();
    }
    done.add(1);
    return fit;
}

}  // namespace kinelab
