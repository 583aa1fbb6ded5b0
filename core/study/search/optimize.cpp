#include "core/study/search/optimize.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>

#include "core/base/text.h"
#include "core/study/search/optimum_check.h"
#include "core/study/search/searcher.h"

namespace kinelab {
namespace {

constexpr std::size_t surveyCount = 2;
constexpr std::size_t localStarts = 4;

std::vector<Setting> settingsOf(const Search& search, const Trial& trial) {
    std::vector<Setting> settings;
    settings.reserve(trial.values.size());
    for (std::size_t i = 0; i < trial.values.size(); ++i) {
        settings.push_back({search.ranges[i].name, trial.values[i]});
    }
    return settings;
}

/// The whole search, with one kind of trial.
class Campaign {
public:
    /// Counts its runs on from `status`.
    Campaign(const SearchSpace& space, const Search& search, SearchProgress& status,
             const std::function<void(const SearchProgress&)>& progress, std::stop_token stop)
        : space_(space), search_(search), status_(status), progress_(progress), stop_(std::move(stop)) {}

    struct Finding {
        Trial best;
        bool converged;
        double goalSpread = 0;  ///< among the runs that count
    };

    Finding run() {
        const int dimensions = static_cast<int>(space_.dimensions());
        const int surveyRuns = 200 * dimensions;
        const int localRuns = 100 * dimensions * (dimensions + 1);
        // Local searches mostly settle within half of what they may take.
        expectedRuns_ = status_.runs + surveyCount * surveyRuns + localStarts * localRuns / 2;

        inParallel(surveyCount, [&](Searcher& searcher, std::size_t i) {
            searcher.survey(i == 0 ? Searcher::Survey::dividedRectangles : Searcher::Survey::randomSearch, surveyRuns);
        });
        const std::vector<Trial> starts = bestApart();
        std::vector<Finding> findings(starts.size());
        inParallel(starts.size(), [&](Searcher& searcher, std::size_t i) {
            findings[i].converged = starts[i].cost && searcher.refine(starts[i], localRuns);
            findings[i].best = starts[i].cost ? searcher.best() : starts[i];
        });
        Finding finding = std::ranges::min(findings, &Trial::betterThan, &Finding::best);
        finding.goalSpread = goals_.empty() ? 0 : goals_.high - goals_.low;
        return finding;
    }

private:
    void inParallel(std::size_t count, const std::function<void(Searcher&, std::size_t)>& work) {
        const std::size_t first = searchers_.size();
        for (std::size_t i = 0; i < count; ++i) {
            searchers_.emplace_back(space_, [this](const Trial& trial) { report(trial); }, stop_);
        }
        tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) { work(searchers_[first + i], i); });
    }

    /// The best trials that are not on each other's slopes, as far as their distance tells.
    std::vector<Trial> bestApart() const {
        std::vector<Trial> all;
        for (const Searcher& searcher : searchers_) {
            std::ranges::transform(searcher.trials(), std::back_inserter(all),
                                   [](const auto& entry) { return entry.second; });
        }
        std::ranges::stable_sort(all, &Trial::betterThan);
        std::vector<Trial> chosen;
        for (const Trial& trial : all) {
            const auto near = [&, point = space_.pointOf(trial.values)](const Trial& other) {
                return std::ranges::equal(point, space_.pointOf(other.values),
                                          [](double a, double b) { return std::abs(a - b) < 0.15; });
            };
            if (chosen.size() < localStarts && std::ranges::none_of(chosen, near)) {
                chosen.push_back(trial);
            }
        }
        return chosen;
    }

    void report(const Trial& trial) {
        const std::scoped_lock lock(mutex_);
        ++status_.runs;
        goals_.include(trial.cost.value_or(missing));
        status_.part = std::min(0.99, static_cast<double>(status_.runs) / static_cast<double>(expectedRuns_));
        if (trial.feasible() && trial.betterThan(bestSoFar_)) {
            bestSoFar_ = trial;
            status_.best = trial.result;
            status_.settings = settingsOf(search_, trial);
        }
        if (progress_) {
            progress_(status_);
        }
    }

    const SearchSpace& space_;
    const Search& search_;
    SearchProgress& status_;
    const std::function<void(const SearchProgress&)>& progress_;
    std::stop_token stop_;
    std::deque<Searcher> searchers_;
    std::size_t expectedRuns_ = 1;
    std::mutex mutex_;
    Trial bestSoFar_;
    Extent goals_;
};

Failure nothingFeasible(const Scenario& scenario, const Search& search, const Trial& nearest, std::size_t runs) {
    std::vector<Message> where;
    for (const auto& [name, value] : settingsOf(search, nearest)) {
        const Parameter& parameter = scenario.parameters[scenario.parameterIndex(name)];
        where.emplace_back(KL_TEXT("{} = {}"), fieldOf(parameter), parameter.shown(value));
    }
    const Message lead(KL_TEXT("nothing feasible was found in {} runs"), runs);
    if (!nearest.cost) {
        return Failure({KL_TEXT("{}. For example, the run with {} {}"), lead, Message::list(where), nearest.objection});
    }
    const auto worst = std::ranges::max_element(nearest.excesses) - nearest.excesses.begin();
    const auto& [name, atMost, limit] = search.requirements[worst];
    const Result& result = scenario.results[scenario.resultIndex(name)];
    const double value = nearest.limited[worst];
    // Enough digits to tell the two apart.
    const double apart = std::log10(std::max(std::abs(value), std::abs(limit)) / std::abs(value - limit));
    const int digits = static_cast<int>(std::clamp(apart + 2, 4.0, 17.0));
    return Failure({atMost ? KL_TEXT("{}. The nearest, with {}, has {} = {}, where at most {} is required")
                           : KL_TEXT("{}. The nearest, with {}, has {} = {}, where at least {} is required"),
                    lead, Message::list(where), fieldOf(result), Quantity{value, result.unit, digits},
                    Quantity{limit, result.unit, digits}});
}

Sensitivity sensitivityTo(std::size_t dimension, const SearchSpace& space, const Search& search, const Trial& best,
                          const std::stop_token& stop) {
    const SearchRange& range = search.ranges[dimension];
    const double step = sensitivityStep(space, search, dimension);
    const auto neighbor = [&](double offset) {
        std::vector<double> values = best.values;
        const double value = values[dimension] += offset;
        const Trial trial = space.tryValues(values, stop);
        return Neighbor{.change = trial.result ? std::optional(*trial.result - *best.result) : std::nullopt,
                        .feasible = trial.feasible() && range.low <= value && value <= range.high};
    };
    return {range.name, step, neighbor(-step), neighbor(step)};
}

}  // namespace

Optimum optimize(const Experiment& base, const Search& search, const std::stop_token& stop,
                 const std::function<void(const SearchProgress&)>& progress) {
    search.check(*base.scenario);
    const SearchSpace whole(base, search, false);
    SearchProgress status;
    const auto find = [&](const SearchSpace& space) { return Campaign(space, search, status, progress, stop).run(); };

    // Shortened trials are quicker, but know neither the energy error nor its warning. So the winner must stand up as a
    // whole run.
    const std::string& energyError = base.scenario->results[base.scenario->energyErrorIndex()].name;
    const bool shorten =
        search.result != energyError && std::ranges::count(search.requirements, energyError, &Requirement::result) == 0;
    auto finding = find(SearchSpace(base, search, shorten));
    if (shorten && finding.best.feasible() && !whole.tryValues(finding.best.values, stop).feasible()) {
        finding = find(whole);
    }
    Trial& best = finding.best;
    if (!best.feasible()) {
        throw nothingFeasible(*base.scenario, search, best, status.runs);
    }

    const std::vector<Warning> idle = releaseIdleParameters(best, whole, search, stop);
    Optimum optimum{.experiment = whole.experimentWith(best.values),
                    .settings = settingsOf(search, best),
                    .runs = status.runs,
                    .converged = finding.converged};
    optimum.summary = simulate(optimum.experiment, stop);
    for (std::size_t dimension = 0; dimension < whole.dimensions(); ++dimension) {
        optimum.sensitivities.push_back(sensitivityTo(dimension, whole, search, best, stop));
    }
    for (const auto& warnings : {idle, cliffWarnings(best, whole, search, stop),
                                 accuracyWarnings(best, whole, search, finding.goalSpread, stop)}) {
        optimum.warnings.insert(optimum.warnings.end(), warnings.begin(), warnings.end());
    }
    if (!optimum.converged) {
        optimum.warnings.push_back(
            {"not_converged", KL_TEXT("not converged"),
             KL_TEXT("The search ran out of runs before it settled. Narrower ranges may give a better answer.")});
    }
    return optimum;
}

}  // namespace kinelab
