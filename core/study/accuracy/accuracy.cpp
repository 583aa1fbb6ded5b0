#include "core/study/accuracy/accuracy.h"

#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/model/scene.h"
#include "core/run/simulate.h"
#include "core/study/accuracy/verdict.h"

namespace kinelab {
namespace {

// Together these bound the memory at 24 MB, whatever the run.
constexpr double mostComparedTimes = 2000;
constexpr std::size_t mostComparedPoints = 500;

constexpr double trustedPart = 0.01;
constexpr double roundOffNudge = 4 * std::numeric_limits<double>::epsilon();

/// Where a scene's points are.
struct Pose {
    std::size_t pointCount = 0;
    std::vector<Vec3> points;  ///< all of them, or an even choice
    double size = 0;           ///< the longest side of the box around them
};

Pose poseOf(const Scene& scene) {
    const std::vector<Vec3> all = pointsOf(scene);
    Pose pose{.pointCount = all.size()};
    const std::size_t kept = std::min(all.size(), mostComparedPoints);
    pose.points.reserve(kept);
    for (std::size_t i = 0; i < kept; ++i) {
        pose.points.push_back(all[all.size() - 1 - i * all.size() / kept]);
    }
    Box box = all.empty() ? Box() : Box{all.front(), all.front()};
    for (const Vec3& point : all) {
        box = {box.low.cwiseMin(point), box.high.cwiseMax(point)};
    }
    const Box& extent = box.diagonal() > 0 ? box : scene.framing;
    pose.size = (extent.high - extent.low).maxCoeff();
    return pose;
}

bool posesAgree(const Pose& original, const Pose& other) {
    return std::ranges::equal(original.points, other.points, [&](const Vec3& a, const Vec3& b) {
        return (a - b).norm() <= trustedPart * original.size;
    });
}

/// Hands over the pose at each of some times, for as long as `take` says to go on.
class PoseSink : public Sink {
public:
    PoseSink(const std::vector<double>& times, std::function<bool(std::size_t, Pose)> take)
        : times_(times), take_(std::move(take)) {}

    void begin(const std::shared_ptr<const Model>& model) override { model_ = model; }
    void scanned(const State& state, std::span<const double> /*channels*/) override { last_ = state; }
    double nextSampleTime() const override { return next_ < times_.size() ? times_[next_] : Sink::nextSampleTime(); }
    void sampled(const State& state, std::span<const double> /*channels*/) override {
        next_ = take_(next_, poseOf(model_->scene(state))) ? next_ + 1 : times_.size();
    }

    /// Runs the experiment. If it ends before the times do, it stands still for the rest.
    Summary run(const Experiment& experiment, const std::stop_token& stop, double nudge) {
        Summary summary = simulate(experiment, *this, stop, {.nudge = nudge});
        while (next_ < times_.size() && !stop.stop_requested()) {
            sampled(last_, {});
        }
        if (stop.stop_requested()) {
            throw Interrupted();
        }
        return summary;
    }

private:
    const std::vector<double>& times_;
    std::function<bool(std::size_t, Pose)> take_;
    std::shared_ptr<const Model> model_;
    State last_;
    std::size_t next_ = 0;
};

/// Whole steps of the original run, so that a run of half the step has them too.
std::vector<double> comparedTimes(double length, double quantum) {
    double interval = length / mostComparedTimes;
    if (quantum > 0) {
        interval = std::ceil(interval / quantum) * quantum;
    }
    std::vector<double> times;
    for (int i = 0; i * interval < length - interval / 2; ++i) {
        times.push_back(i * interval);
    }
    times.push_back(length);
    return times;
}

struct Rerun {
    Summary summary;
    std::optional<double> partsAfter;  ///< the last time at which it agrees with the original, unless it always does
};

Rerun rerun(const Experiment& experiment, double nudge, const std::vector<double>& times,
            const std::vector<Pose>& original, const std::stop_token& stop) {
    Rerun again;
    std::size_t lastAgreed = 0;
    PoseSink sink(times, [&](std::size_t i, const Pose& pose) {
        // Shapes come and go at events. An event that falls just on the other side of one time is no disagreement.
        const bool sameShapes = pose.pointCount == original[i].pointCount;
        if (sameShapes && posesAgree(original[i], pose)) {
            lastAgreed = i;
        } else if (sameShapes || i > lastAgreed + 1) {
            again.partsAfter = times[lastAgreed];
        }
        return !again.partsAfter;
    });
    again.summary = sink.run(experiment, stop, nudge);
    return again;
}

/// With a step of h/k and a method of order p, the difference between two runs is the coarser one's error times
/// 1 − k^−p (Richardson). That factor is at least a half, so twice the difference covers every method.
std::optional<double> resultError(std::optional<double> value, std::optional<double> finer,
                                  std::optional<double> nudged) {
    if (!value || !finer || !nudged) {
        return std::nullopt;
    }
    return std::max(2 * std::abs(*value - *finer), std::abs(*value - *nudged));
}

}  // namespace

AccuracyReport checkAccuracy(const Experiment& experiment, const std::stop_token& stop) {
    const auto model = experiment.build();
    const Plan plan = model->plan();
    Experiment refined = experiment;
    try {
        for (const Setting& setting : model->refinement()) {
            if (std::ranges::count(definitionOf(*experiment.scenario).names(), setting.name) > 0) {
                throw InputError({KL_TEXT("a name of your own hides the solver's {}"), setting.name});
            }
        }
        refined.apply(model->refinement());
        refined.build();
    } catch (const InputError& error) {
        throw InputError({KL_TEXT("the accuracy check needs a finer run, which is refused: {}"), error.message()},
                         error.fields());
    }

    const double length = std::isinf(plan.duration) ? simulate(experiment, stop).endTime : plan.duration;
    std::vector<double> times = comparedTimes(length, plan.quantum);
    std::vector<Pose> poses;
    const Summary original = PoseSink(times, [&](std::size_t /*index*/, Pose pose) {
                                 poses.push_back(std::move(pose));
                                 return true;
                             }).run(experiment, stop, 0);
    Rerun finer;
    Rerun nudged;
    tbb::parallel_invoke([&] { finer = rerun(refined, 0, times, poses, stop); },
                         [&] { nudged = rerun(experiment, roundOffNudge, times, poses, stop); });

    const double end = original.endTime;
    AccuracyReport report{
        .trustedUntil = std::min({end, finer.partsAfter.value_or(end), nudged.partsAfter.value_or(end)}),
        .endTime = end,
        .chaoticFrom = original.diverged() ? std::nullopt : nudged.partsAfter};
    for (std::size_t i = 0; i < original.results.size(); ++i) {
        report.resultErrors.push_back(
            resultError(original.results[i], finer.summary.results[i], nudged.summary.results[i]));
    }
    giveVerdict(report, {.experiment = experiment,
                         .refinement = model->refinement(),
                         .original = original,
                         .refined = finer.summary,
                         .nudged = nudged.summary});
    return report;
}

}  // namespace kinelab
