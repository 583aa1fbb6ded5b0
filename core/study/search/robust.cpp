#include "core/study/search/robust.h"

#include <algorithm>

namespace kinelab {
namespace {

constexpr double leastYield = 0.95;

struct Candidate {
    Finding finding;
    BuildRecord record;
};

class RobustSearch {
public:
    RobustSearch(const Experiment& base, const SearchSpace& space, SearchLog& log, std::stop_token stop)
        : base_(base), space_(space), search_(space.search()), log_(log), stop_(std::move(stop)) {}

    std::pair<Finding, Robustness> run(const Finding& plain) {
        const Candidate risky = built(plain);
        Candidate best = risky;
        if (!search_.result.empty() || !passes(risky)) {
            const Candidate safe = probed(risky);
            best = passes(risky) && (!passes(safe) || isBetter(risky, safe)) ? risky : safe;
        }
        if (!passes(best)) {
            throw tooFewWork(best.record.yield > risky.record.yield ? best : risky);
        }
        if (!passes(risky) && search_.targets.empty()) {
            best = towardRisk(best, risky);
        }
        Tally tally(Scatter(space_.experimentWith(best.finding.best.values), search_.builds));
        runScatter(tally.scatter(), {}, [&](const ScatterRun& run) { tally.add(run); }, stop_);
        log_.addRuns(tally.runs());
        return {best.finding, {std::move(tally), best.record, risky.record}};
    }

private:
    static bool passes(const Candidate& candidate) {
        return candidate.finding.best.feasible() && candidate.record.yield >= leastYield;
    }

    bool isBetter(const Candidate& a, const Candidate& b) const {
        return search_.maximize ? a.record.mean > b.record.mean : a.record.mean < b.record.mean;
    }

    /// With all the builds of the scatter.
    Candidate built(const Finding& finding) {
        Candidate made{{space_.tryValues(finding.best.values, stop_), finding.converged}};
        made.record = {.settings = settingsOf(search_, finding.best),
                       .nominal = made.finding.best.result.value_or(missing)};
        if (!made.finding.best.feasible()) {
            return made;
        }
        const Scatter scatter(space_.experimentWith(finding.best.values), search_.builds);
        double working = 0;
        double sum = 0;
        const auto take = [&](const ScatterRun& run) {
            if (const Trial trial = space_.judge(scatter.experimentOf(run.run), run.summary); space_.works(trial)) {
                ++working;
                sum += trial.result.value();
            }
        };
        runScatter(scatter, {.resultsOnly = space_.resultsOnly()}, take, stop_);
        log_.addRuns(1 + scatter.size());
        made.record.yield = working / static_cast<double>(scatter.size());
        made.record.mean = sum / working;
        return made;
    }

    /// A few probes stand in for the builds. They reach further until the builds bear them out, or less far if no
    /// design passes them.
    Candidate probed(const Candidate& risky) {
        double stretch = 1.5;
        Finding found = searchEverywhere(SearchSpace(base_, search_, space_.resultsOnly(), stretch), log_, stop_,
                                         {risky.finding.best});
        const double factor = found.best.feasible() ? 1.4 : 0.75;
        Candidate best = built(found);
        for (int round = 0; round < 3 && !passes(best); ++round) {
            stretch *= factor;
            found = searchNear(SearchSpace(base_, search_, space_.resultsOnly(), stretch),
                               {found.best, risky.finding.best}, log_, stop_);
            best = std::ranges::max(best, built(found), {},
                                    [](const Candidate& candidate) { return candidate.record.yield; });
        }
        return best;
    }

    /// The probes leave more margin than is needed, so the way to the plain optimum is bisected.
    Candidate towardRisk(Candidate safe, const Candidate& risky) {
        std::vector<double> farther = space_.pointOf(risky.finding.best.values);
        for (int halving = 0; halving < 6 && safe.record.yield > leastYield + 0.003; ++halving) {
            std::vector<double> middle = space_.pointOf(safe.finding.best.values);
            std::ranges::transform(middle, farther, middle.begin(), [](double a, double b) { return (a + b) / 2; });
            if (const Candidate between = built({{.values = space_.valuesAt(middle)}, safe.finding.converged});
                passes(between) && isBetter(between, safe)) {
                safe = between;
            } else {
                farther = middle;
            }
        }
        return safe;
    }

    Failure tooFewWork(const Candidate& nearest) const {
        std::vector<Message> where;
        where.reserve(nearest.record.settings.size());
        for (std::size_t i = 0; const auto& [name, value] : nearest.record.settings) {
            where.emplace_back(KL_TEXT("{} = {}"), Field{name}, space_.parameterOf(i++).shown(value));
        }
        return Failure({KL_TEXT("no design was found of which 95% of the builds work. The nearest, with {}, has {}. "
                                "Try tighter tolerances, or wider bounds"),
                        Message::list(where), Quantity{nearest.record.yield, units::fraction, 3}});
    }

    const Experiment& base_;
    const SearchSpace& space_;
    const Search& search_;
    SearchLog& log_;
    std::stop_token stop_;
};

}  // namespace

std::pair<Finding, Robustness> findRobust(const Experiment& base, const SearchSpace& plainSpace, const Finding& plain,
                                          SearchLog& log, const std::stop_token& stop) {
    return RobustSearch(base, plainSpace, log, stop).run(plain);
}

}  // namespace kinelab
