#include "core/study/search/optimize.h"

#include <tbb/task_arena.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>

#include "core/base/text.h"
#include "core/study/search/optimum_check.h"
#include "core/study/search/robust.h"

namespace kinelab {
namespace {

Sensitivity sensitivityTo(std::size_t dimension, const SearchSpace& space, const Search& search, const Trial& best,
                          const std::stop_token& stop) {
    const SearchRange& range = search.ranges[dimension];
    const double step = sensitivityStep(space, search, dimension);
    const auto neighbor = [&](double offset) {
        std::vector<double> values = best.values;
        const double value = values[dimension] += offset;
        const Trial trial = space.tryValues(values, stop);
        return Neighbor{.change = trial.result ? std::optional(*trial.result - *best.result) : std::nullopt,
                        .feasible = space.works(trial) && range.low <= value && value <= range.high};
    };
    return {range.name, step, neighbor(-step), neighbor(step)};
}

Finding findPlain(const SearchSpace& space, SearchLog& log, const std::stop_token& stop) {
    const Search& search = space.search();
    const bool isRoot = search.result.empty() && search.targets.size() == 1 && space.dimensions() == 1 &&
                        space.parameterOf(0).type == ParameterType::real;
    const std::optional<Finding> root = isRoot ? findRoot(space, log, stop) : std::nullopt;
    return root ? *root : searchEverywhere(space, log, stop);
}

Optimum findOptimum(const Experiment& base, const Search& search, SearchLog& log, const std::stop_token& stop) {
    // Shortened trials are quicker, but know neither the energy error nor its warning. So the winner must stand up as a
    // whole run.
    const SearchSpace whole(base, search, false);
    const std::string& energyError = base.scenario->results[base.scenario->energyErrorIndex()].name;
    const SearchSpace shortened(base, search, true);
    const auto usesIt = [&](const Requirement& limit) { return std::ranges::count(limit.names(), energyError) > 0; };
    const SearchSpace* space =
        search.result == energyError || std::ranges::any_of(whole.limits(), usesIt) ? &whole : &shortened;
    Finding finding = findPlain(*space, log, stop);
    if (space != &whole && finding.best.feasible() && !whole.tryValues(finding.best.values, stop).feasible()) {
        space = &whole;
        finding = findPlain(whole, log, stop);
    }
    Trial& best = finding.best;
    if (!best.feasible()) {
        throw nothingFeasible(whole, best, log.runs());
    }
    // A parameter that leaves the goal alone may still decide how many builds work.
    const std::vector<Warning> idle =
        search.isRobust() ? std::vector<Warning>() : releaseIdleParameters(best, whole, search, stop);
    std::optional<Robustness> robustness;
    if (search.isRobust()) {
        auto [robust, record] = findRobust(base, *space, finding, log, stop);
        finding = std::move(robust);
        robustness = std::move(record);
    }
    Optimum optimum{.experiment = whole.experimentWith(best.values),
                    .settings = settingsOf(search, best),
                    .runs = log.runs(),
                    .converged = finding.converged,
                    .sides = best.sides,
                    .robustness = std::move(robustness)};
    optimum.summary = simulate(optimum.experiment, stop);
    for (std::size_t dimension = 0; dimension < whole.dimensions(); ++dimension) {
        optimum.sensitivities.push_back(sensitivityTo(dimension, whole, search, best, stop));
    }
    for (const auto& warnings : {idle, cliffWarnings(best, whole, search, stop),
                                 accuracyWarnings(best, whole, search, log.goalSpread(), stop)}) {
        optimum.warnings.insert(optimum.warnings.end(), warnings.begin(), warnings.end());
    }
    if (!optimum.converged && !search.isRobust()) {  // Builds settle a robust answer, more coarsely than steps do.
        optimum.warnings.push_back(
            {"not_converged", KL_TEXT("not converged"),
             KL_TEXT("The search ran out of runs before it settled. Narrower ranges may give a better answer.")});
    }
    return optimum;
}

}  // namespace

Optimum optimize(const Experiment& base, const Search& search, const std::stop_token& stop,
                 const std::function<void(const SearchProgress&)>& progress, int jobs) {
    search.check(*base.scenario);
    SearchLog log(progress);
    const int cores = tbb::this_task_arena::max_concurrency();
    return tbb::task_arena(jobs > 0 ? std::min(jobs, cores) : cores).execute([&] {
        return findOptimum(base, search, log, stop);
    });
}

}  // namespace kinelab
