#pragma once

#include <deque>
#include <mutex>

#include "core/study/search/optimize.h"
#include "core/study/search/searcher.h"

namespace kinelab {

/// Keeps count of a whole search, and tells of it. Any thread may use it.
class SearchLog {
public:
    explicit SearchLog(const std::function<void(const SearchProgress&)>& progress) : progress_(progress) {}

    /// The next trials, about this many, take the progress up to this part.
    void expect(std::size_t trials, double upTo);

    void note(const SearchSpace& space, const Trial& trial);
    void addRuns(std::size_t runs);
    std::size_t runs() const { return status_.runs; }
    /// How much the cost has varied among the trials that count.
    double goalSpread() const { return goals_.empty() ? 0 : goals_.high - goals_.low; }

private:
    const std::function<void(const SearchProgress&)>& progress_;
    std::mutex mutex_;
    SearchProgress status_;
    double stride_ = 0;
    double upTo_ = 1;
    Trial best_;
    Extent goals_;
};

struct Finding {
    Trial best;
    bool converged = false;
};

/// Two surveys of the whole space, and local searches from the best few places of those, and from the given ones.
Finding searchEverywhere(const SearchSpace& space, SearchLog& log, const std::stop_token& stop,
                         const std::vector<Trial>& alsoFrom = {});

/// Local searches alone.
Finding searchNear(const SearchSpace& space, const std::vector<Trial>& starts, SearchLog& log,
                   const std::stop_token& stop);

/// For one real unknown and one target: the root nearest to the experiment's own value that a scan brackets. Empty if
/// it finds none that is feasible.
std::optional<Finding> findRoot(const SearchSpace& space, SearchLog& log, const std::stop_token& stop);

std::vector<Setting> settingsOf(const Search& search, const Trial& trial);

/// Names the trial, and what it lacks.
Failure nothingFeasible(const SearchSpace& space, const Trial& nearest, std::size_t runs);

}  // namespace kinelab
