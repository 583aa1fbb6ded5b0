#include "core/study/search/campaign.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>

namespace kinelab {
namespace {

constexpr std::size_t surveyCount = 2;
std::size_t localStartsFor(const SearchSpace& space) {
    return space.isProbed() ? 2 : 4;
}

int localRunsFor(const SearchSpace& space) {
    const int dimensions = static_cast<int>(space.dimensions());
    return (space.isProbed() ? 20 : 100) * dimensions * (dimensions + 1);
}

std::deque<Searcher> inParallel(const SearchSpace& space, SearchLog& log, const std::stop_token& stop,
                                std::size_t count, const std::function<void(Searcher&, std::size_t)>& work) {
    std::deque<Searcher> searchers;
    for (std::size_t i = 0; i < count; ++i) {
        searchers.emplace_back(space, [&](const Trial& trial) { log.note(space, trial); }, stop);
    }
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) { work(searchers[i], i); });
    return searchers;
}

/// The best trials that are not on each other's slopes, as far as their distance tells.
void addBestApart(std::vector<Trial>& chosen, const SearchSpace& space, const std::deque<Searcher>& searchers) {
    std::vector<Trial> all;
    for (const Searcher& searcher : searchers) {
        std::ranges::transform(searcher.trials(), std::back_inserter(all),
                               [](const auto& entry) { return entry.second; });
    }
    std::ranges::stable_sort(all, &Trial::betterThan);
    const auto given = std::ssize(chosen);
    for (const Trial& trial : all) {
        const auto nearer = [&, point = space.pointOf(trial.values)](const Trial& other) {
            return std::ranges::equal(point, space.pointOf(other.values),
                                      [](double a, double b) { return std::abs(a - b) < 0.15; });
        };
        if (chosen.size() < localStartsFor(space) && std::none_of(chosen.begin() + given, chosen.end(), nearer)) {
            chosen.push_back(trial);
        }
    }
}

}  // namespace

void SearchLog::expect(std::size_t trials, double upTo) {
    upTo_ = std::max(upTo, status_.part);
    stride_ = (upTo_ - status_.part) / static_cast<double>(trials);
}

void SearchLog::note(const SearchSpace& space, const Trial& trial) {
    const std::scoped_lock lock(mutex_);
    const bool wasProbed = space.isProbed() && trial.cost && trial.excesses.back() <= 1;
    status_.runs += 1 + (wasProbed ? 2 * space.search().builds.tolerances.size() : 0);
    status_.part = std::min(upTo_, status_.part + stride_);
    goals_.include(trial.cost ? trial.result.value_or(missing) : missing);
    if (trial.feasible() && space.isProbed() == space.search().isRobust() && trial.betterThan(best_)) {
        best_ = trial;
        status_.best = trial.result;
        status_.settings = settingsOf(space.search(), trial);
    }
    if (progress_) {
        progress_(status_);
    }
}

void SearchLog::addRuns(std::size_t runs) {
    const std::scoped_lock lock(mutex_);
    status_.runs += runs;
}

Finding searchEverywhere(const SearchSpace& space, SearchLog& log, const std::stop_token& stop,
                         const std::vector<Trial>& alsoFrom) {
    const int surveyRuns = (space.isProbed() ? 100 : 200) * static_cast<int>(space.dimensions());
    // Local searches mostly settle within half of what they may take.
    log.expect(surveyCount * surveyRuns + localStartsFor(space) * localRunsFor(space) / 2,
               space.isProbed() ? 0.9 : (space.search().isRobust() ? 0.15 : 0.99));
    std::vector<Trial> starts = alsoFrom;
    addBestApart(starts, space, inParallel(space, log, stop, surveyCount, [&](Searcher& searcher, std::size_t i) {
                     searcher.survey(i == 0 ? Searcher::Survey::dividedRectangles : Searcher::Survey::randomSearch,
                                     surveyRuns);
                 }));
    return searchNear(space, starts, log, stop);
}

Finding searchNear(const SearchSpace& space, const std::vector<Trial>& starts, SearchLog& log,
                   const std::stop_token& stop) {
    std::vector<Finding> findings(starts.size());
    inParallel(space, log, stop, starts.size(), [&](Searcher& searcher, std::size_t i) {
        findings[i].converged = starts[i].cost && searcher.refine(starts[i], localRunsFor(space));
        findings[i].best = starts[i].cost ? searcher.best() : starts[i];
    });
    return std::ranges::min(findings, &Trial::betterThan, &Finding::best);
}

std::optional<Finding> findRoot(const SearchSpace& space, SearchLog& log, const std::stop_token& stop) {
    const double wanted = space.search().targets.front().value;
    const double own = space.pointOf(space.startValues()).front();
    std::map<double, Trial> tried;
    std::optional<Finding> found;
    // It is 0 where the solver should stop: near enough, or at a run that does not count.
    const auto miss = [&](double place) {
        if (!tried.contains(place)) {
            log.note(space, tried[place] = space.tryValues(space.valuesAt({&place, 1}), stop));
        }
        const Trial& trial = tried[place];
        const double off = trial.cost ? trial.result.value() - wanted : 0;
        const bool hits = std::abs(off) <= 1e-7 * (wanted == 0 ? 1 : std::abs(wanted));
        if (hits && trial.feasible() && !found) {
            found = {trial, true};
        }
        return hits ? 0 : off;
    };
    log.expect(40, 0.99);
    miss(own);

    for (int parts = 8; parts <= 64 && !found; parts *= 2) {
        for (int i = 0; i <= parts; ++i) {
            miss(static_cast<double>(i) / parts);
        }
        std::vector<std::pair<double, double>> brackets;
        for (auto low = tried.begin(), high = std::next(low); high != tried.end(); low = high++) {
            if (miss(low->first) * miss(high->first) < 0 && high->first - low->first > 1e-9) {
                brackets.emplace_back(low->first, high->first);
            }
        }
        std::ranges::sort(brackets, {},
                          [&](const auto& ends) { return std::abs(std::clamp(own, ends.first, ends.second) - own); });
        for (std::size_t i = 0; i < std::min<std::size_t>(brackets.size(), 4) && !found; ++i) {
            std::uintmax_t steps = 40;
            boost::math::tools::toms748_solve(
                miss, brackets[i].first, brackets[i].second, [](double a, double b) { return b - a < 1e-13; }, steps);
        }
    }
    return found;
}

std::vector<Setting> settingsOf(const Search& search, const Trial& trial) {
    std::vector<Setting> settings;
    settings.reserve(trial.values.size());
    for (std::size_t i = 0; i < trial.values.size(); ++i) {
        settings.push_back({search.ranges[i].name, trial.values[i]});
    }
    return settings;
}

Failure nothingFeasible(const SearchSpace& space, const Trial& nearest, std::size_t runs) {
    const Scenario& scenario = space.scenario();
    std::vector<Message> where;
    for (const auto& [name, value] : settingsOf(space.search(), nearest)) {
        const Parameter& parameter = scenario.parameters[scenario.parameterIndex(name)];
        where.emplace_back(KL_TEXT("{} = {}"), fieldOf(parameter), parameter.shown(value));
    }
    const Message lead(KL_TEXT("nothing feasible was found in {} runs"), runs);
    if (!nearest.cost) {
        return Failure({KL_TEXT("{}. For example, the run with {} {}"), lead, Message::list(where), nearest.objection});
    }
    const auto worst = static_cast<std::size_t>(std::ranges::max_element(nearest.excesses) - nearest.excesses.begin());
    const Requirement& requirement = space.limits().at(worst);
    const Result result = requirement.subject(scenario);
    const auto [value, limit] = nearest.sides[worst];
    // Enough digits to tell the two apart.
    const double apart = std::log10(std::max(std::abs(value), std::abs(limit)) / std::abs(value - limit));
    const int digits = static_cast<int>(std::clamp(apart + 2, 4.0, 17.0));
    const auto sentence = requirement.atMost
                              ? KL_TEXT("{}. The nearest, with {}, has {} = {}, where at most {} is required")
                              : KL_TEXT("{}. The nearest, with {}, has {} = {}, where at least {} is required");
    return Failure({worst < space.search().requirements.size()
                        ? sentence
                        : KL_TEXT("{}. The nearest, with {}, has {} = {}, where the target is {}"),
                    lead, Message::list(where), fieldOf(result), Quantity{value, result.unit, digits},
                    Quantity{limit, result.unit, digits}});
}

}  // namespace kinelab
