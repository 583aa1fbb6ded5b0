// An oscillation has a local minimum for each cycle that the model can slip against the data, and chaos has more. A
// shorter record has wider valleys. So the bounds are searched on the record's first swings, and the best fits are
// followed while it is let out to its full length, which takes a time that is linear in that length.

#include "core/study/fit/fit_search.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

namespace kinelab {
namespace {

constexpr double earlyPart = 0.25;

LocalMinimum descendRoughly(const FitProblem& stage, const Eigen::VectorXd& start) {
    return descend(stage.leastSquares(), start, 1e-4, 25);
}

/// The best trials on the whole of `part`, and those that best match its beginning, each followed downhill.
std::vector<LocalMinimum> searchBox(const FitProblem& problem, double part, const Eigen::VectorXd& present,
                                    FitProgress& progress, double share) {
    constexpr int trialsPerUnknown = 150;
    const std::array stages{problem.sketch(earlyPart * part), problem.sketch(2 * earlyPart * part),
                            problem.sketch(part)};
    std::vector<Eigen::VectorXd> points = evenPoints(present.size(), trialsPerUnknown * present.size());
    points.push_back(present);
    std::vector<LocalMinimum> whole(points.size());
    std::vector<LocalMinimum> early(points.size());
    tbb::parallel_for(std::size_t(0), points.size(), [&](std::size_t i) {
        std::tie(whole[i].cost, early[i].cost) = stages.back().costs(points[i], earlyPart);
        whole[i].point = early[i].point = points[i];
        progress.add(share / 2 / points.size());
    });

    const std::size_t most = 2 + present.size();
    std::vector<Eigen::VectorXd> starts = bestApart(whole, most);
    if (starts.empty()) {
        problem.explainFailure(present);
    }
    starts.push_back(points.back());
    const std::size_t firstEarly = starts.size();
    std::ranges::move(bestApart(early, most), std::back_inserter(starts));

    std::vector<LocalMinimum> minima(starts.size());
    tbb::parallel_for(std::size_t(0), starts.size(), [&](std::size_t i) {
        minima[i].point = starts[i];
        for (const FitProblem& stage : std::span(stages).last(i < firstEarly ? 1 : stages.size())) {
            minima[i] = descendRoughly(stage, minima[i].point);
        }
        progress.add(share / 2 / starts.size());
    });
    return minima;
}

/// The motion is nearly linear in the start's values, and an offset is so exactly. One step puts them near their best.
LocalMinimum withBestAlignment(const FitProblem& stage, Eigen::VectorXd point,
                               const std::vector<Eigen::Index>& aligning) {
    constexpr double step = 1e-5;
    const auto residuals = stage.residuals(point);
    if (!residuals) {
        return {point, INFINITY};
    }
    Eigen::MatrixXd columns(residuals->size(), aligning.size());
    for (Eigen::Index i = 0; i < columns.cols(); ++i) {
        Eigen::VectorXd beside = point;
        const double move = point[aligning[i]] < 0.5 ? step : -step;
        beside[aligning[i]] += move;
        columns.col(i) = (stage.residuals(beside).value_or(*residuals) - *residuals) / move;
    }
    const Eigen::MatrixXd moves = bestMix(columns, -*residuals);
    for (Eigen::Index i = 0; i < columns.cols(); ++i) {
        point[aligning[i]] = std::clamp(point[aligning[i]] + moves(i, 0), 0.0, 1.0);
    }
    const double cost = stage.costs(point, 1).first;
    return {point, cost};
}

/// Only the chosen unknowns are searched. Those whose sliders crowd toward zero are tried more densely there.
std::vector<LocalMinimum> searchAligned(const FitProblem& problem, double part, const Eigen::VectorXd& present,
                                        FitProgress& progress, double share) {
    constexpr Eigen::Index trialsPerUnknown = 24;
    const FitSpace& space = problem.space();
    const FitProblem stage = problem.sketch(part);
    std::vector<Eigen::Index> chosen;
    std::vector<Eigen::Index> aligning;
    for (Eigen::Index axis = 0; axis < space.size(); ++axis) {
        (space.unknown(axis).aligning ? aligning : chosen).push_back(axis);
    }
    const std::vector<Eigen::VectorXd> even = evenPoints(std::ssize(chosen), trialsPerUnknown * std::ssize(chosen));
    std::vector<LocalMinimum> trials(even.size() + 1);
    tbb::parallel_for(std::size_t(0), trials.size(), [&](std::size_t i) {
        Eigen::VectorXd point = present;
        for (Eigen::Index j = 0; j < std::ssize(chosen) && i < even.size(); ++j) {
            const bool crowds = space.parameter(chosen[j]).slider.cubic && space.unknown(chosen[j]).low == 0;
            point[chosen[j]] = std::pow(even[i][j], crowds ? 3 : 1);
        }
        trials[i] = withBestAlignment(stage, point, aligning);
        progress.add(share / 2 / trials.size());
    });
    std::ranges::stable_sort(trials, {}, &LocalMinimum::cost);
    if (!std::isfinite(trials.front().cost)) {
        problem.explainFailure(present);
    }
    trials.resize(2 + chosen.size());
    tbb::parallel_for(std::size_t(0), trials.size(), [&](std::size_t i) {
        trials[i] = descendRoughly(stage, trials[i].point);
        progress.add(share / 2 / trials.size());
    });
    return trials;
}

/// Keeps those that may still prove the best, and of those with one cost only the first.
void prune(std::vector<LocalMinimum>& minima) {
    std::ranges::stable_sort(minima, {}, &LocalMinimum::cost);
    const double least = minima.front().cost;
    std::erase_if(minima, [&](const LocalMinimum& minimum) { return minimum.cost > 3 * least; });
    const auto twins = std::ranges::unique(minima, [](const LocalMinimum& a, const LocalMinimum& b) {
        return b.cost <= 1.01 * a.cost && (a.point - b.point).norm() < 0.02;
    });
    minima.erase(twins.begin(), twins.end());
    minima.resize(std::min<std::size_t>(minima.size(), 4));
}

LocalMinimum letOut(const FitProblem& problem, std::vector<LocalMinimum> minima, double part, FitProgress& progress) {
    constexpr double growth = 3;
    for (prune(minima); part < 1; prune(minima)) {
        const double before = std::exchange(part, std::min(1.0, growth * part));
        const FitProblem stage = problem.sketch(part);
        tbb::parallel_for(std::size_t(0), minima.size(),
                          [&](std::size_t i) { minima[i] = descend(stage.leastSquares(), minima[i].point, 1e-2, 25); });
        progress.add(0.3 * (part - before));
    }
    return minima.front();
}

}  // namespace

void FitProgress::add(double part) {
    const std::scoped_lock lock(mutex_);
    done_ = std::min(1.0, done_ + part);
    if (report_) {
        report_(done_);
    }
}

/// Multiples of the powers of 1/φ, modulo 1, where φ is the golden ratio's kin in d dimensions: φ^(d+1) = φ + 1.
std::vector<Eigen::VectorXd> evenPoints(Eigen::Index dimensions, Eigen::Index count) {
    double phi = 2;
    for (int i = 0; i < 50; ++i) {
        phi = std::pow(1 + phi, 1.0 / (dimensions + 1));
    }
    std::vector<Eigen::VectorXd> points(count, Eigen::VectorXd(dimensions));
    for (Eigen::Index i = 0; i < count; ++i) {
        for (Eigen::Index axis = 0; axis < dimensions; ++axis) {
            points[i][axis] = std::fmod(0.5 + i * std::pow(phi, -1.0 - axis), 1.0);
        }
    }
    return points;
}

std::vector<Eigen::VectorXd> bestApart(std::vector<LocalMinimum> trials, std::size_t most) {
    const double spacing = std::pow(trials.size(), -1.0 / trials.front().point.size());
    std::ranges::stable_sort(trials, {}, &LocalMinimum::cost);
    std::vector<Eigen::VectorXd> starts;
    for (const LocalMinimum& trial : trials) {
        const auto isNear = [&](const Eigen::VectorXd& start) { return (start - trial.point).norm() < 1.5 * spacing; };
        if (std::isfinite(trial.cost) && starts.size() < most && std::ranges::none_of(starts, isNear)) {
            starts.push_back(trial.point);
        }
    }
    return starts;
}

Eigen::VectorXd searchFit(const FitProblem& problem, const Eigen::VectorXd& present, FitProgress& progress) {
    const FitSpace& space = problem.space();
    const bool aligned = space.unknown(space.size() - 1).aligning;
    const double part = problem.openingPart();
    LocalMinimum best{present, INFINITY};
    if (aligned || part < earlyPart) {
        best = letOut(problem, (aligned ? searchAligned : searchBox)(problem, part, present, progress, 0.3), part,
                      progress);
        // What explains nine tenths of the signal has slipped no cycle.
        if (best.cost < 0.1 * std::pow(problem.sketch(1).leastSquares().signal, 2)) {
            return best.point;
        }
    }
    // The beginning misled it, or the model is wrong. A long record is searched on ten times as much, not on all.
    const double wider = aligned ? part : std::min(1.0, 10 * part);
    const LocalMinimum second = letOut(
        problem, searchBox(problem, wider, present, progress, std::isinf(best.cost) ? 0.9 : 0.3), wider, progress);
    return second.cost < best.cost ? second.point : best.point;
}

}  // namespace kinelab
