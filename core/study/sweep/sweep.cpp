#include "core/study/sweep/sweep.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <exception>
#include <memory>
#include <numeric>
#include <utility>

#include "core/base/text.h"
#include "core/study/sweep/in_order.h"

namespace kinelab {
namespace {

class HistorySink : public Sink {
public:
    explicit HistorySink(std::optional<std::size_t> channel) : channel_(channel) {}

    void scanned(const State& state, std::span<const double> channels) override {
        if (channel_) {
            points_.push_back({state.time, channelValue(channels, *channel_)});
        }
    }

    /// Of each of 1,000 stretches: the lowest and the highest point. And both ends.
    std::vector<HistoryPoint> thinned() const {
        constexpr std::size_t stretches = 1000;
        const std::size_t count = points_.size();
        if (count <= 2 * stretches) {
            return points_;
        }
        const auto lower = [](const HistoryPoint& a, const HistoryPoint& b) { return a.value < b.value; };
        const auto start = [&](std::size_t stretch) { return points_.data() + 1 + stretch * (count - 2) / stretches; };
        std::vector<HistoryPoint> kept{points_.front()};
        for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
            const auto [low, high] = std::minmax_element(start(stretch), start(stretch + 1), lower);
            kept.push_back(*std::min(low, high));
            kept.push_back(*std::max(low, high));
        }
        kept.push_back(points_.back());
        return kept;
    }

private:
    std::optional<std::size_t> channel_;
    std::vector<HistoryPoint> points_;
};

std::vector<Spread> spreadsOf(const Experiment& experiment, const Summary& first, std::size_t repeats,
                              const std::stop_token& stop) {
    std::vector<std::vector<double>> found(first.results.size());
    for (std::size_t repeat = 0; repeat < repeats && !stop.stop_requested(); ++repeat) {
        Sink nobody;
        const double nudge = 4 * std::numeric_limits<double>::epsilon() * static_cast<double>(repeat);
        const auto results = repeat == 0 ? first.results : simulate(experiment, nobody, stop, {.nudge = nudge}).results;
        for (std::size_t i = 0; i < results.size(); ++i) {
            if (results[i]) {
                found[i].push_back(*results[i]);
            }
        }
    }
    std::vector<Spread> spreads(found.size());
    std::ranges::transform(found, spreads.begin(), [](const std::vector<double>& values) {
        const auto count = static_cast<double>(values.size());
        const double mean = std::reduce(values.begin(), values.end()) / count;
        const double squares = std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                                     [&](double value) { return (value - mean) * (value - mean); });
        return Spread{mean, count > 1 ? std::sqrt(squares / (count - 1)) : missing};
    });
    return spreads;
}

SweepRun computeRun(const Sweep& sweep, std::size_t run, std::optional<std::size_t> channel,
                    const std::stop_token& stop) {
    try {
        HistorySink sink(channel);
        const Experiment experiment = sweep.experimentOf(run);
        SweepRun computed{run, simulate(experiment, sink, stop), sink.thinned()};
        if (sweep.repeats() > 1) {
            computed.spreads = spreadsOf(experiment, computed.summary, sweep.repeats(), stop);
        }
        return computed;
    } catch (const InputError& error) {
        return {.run = run, .summary = {.outcome = "refused", .message = error.message()}};
    }
}

}  // namespace

Parameter repeatsParameter(std::string name) {
    return {.name = std::move(name),
            .label = KL_TEXT("Repeats"),
            .type = ParameterType::integer,
            .allowed = between(1, 100)};
}

Sweep::Sweep(Experiment base, std::vector<Axis> axes, std::size_t repeats)
    : base_(std::move(base)), axes_(std::move(axes)), repeats_(repeats) {
    checkVariedOnce(namesOf(axes_));
    double runs = 1;
    for (const Axis& axis : axes_) {
        axis.check(*base_.scenario);
        runs *= static_cast<double>(axis.size());
    }
    if (runs > maxSweepRuns) {
        std::vector<Message> varied;
        std::ranges::transform(axes_, std::back_inserter(varied), [](const Axis& axis) { return Field{axis.name}; });
        throw InputError({KL_TEXT("varying {} takes {} runs. Allowed: at most {}"),
                          Message::list(varied, KL_TEXT(" and ")), fmt::format("{:.0f}", runs), maxSweepRuns},
                         namesOf(axes_));
    }
    size_ = static_cast<std::size_t>(runs);
}

const Parameter& Sweep::parameterOf(std::size_t axis) const {
    return base_.scenario->parameters[base_.scenario->parameterIndex(axes_[axis].name)];
}

std::vector<std::size_t> Sweep::placesOf(std::size_t run) const {
    assert(run < size_);
    std::vector<std::size_t> places(axes_.size());
    for (std::size_t axis = axes_.size(); axis-- > 0;) {
        places[axis] = run % axes_[axis].size();
        run /= axes_[axis].size();
    }
    return places;
}

Experiment Sweep::experimentOf(std::size_t run) const {
    Experiment experiment = base_;
    const std::vector<std::size_t> places = placesOf(run);
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
        experiment.set(axes_[axis].name, valueAt(axis, places[axis]));
    }
    return experiment;
}

std::size_t Sweep::strideOf(std::size_t run) const {
    std::size_t bits = std::bit_ceil(size_);
    for (const std::size_t place : placesOf(run)) {
        bits |= place;
    }
    return std::size_t{1} << std::countr_zero(bits);
}

RunOrder RunOrder::stepping(const Sweep& sweep, std::size_t first, std::size_t step) {
    return {first < sweep.size() ? (sweep.size() - first - 1) / step + 1 : 0,
            [=](std::size_t i) { return first + i * step; }};
}

RunOrder RunOrder::coarseToFine(const Sweep& sweep) {
    std::vector<std::size_t> runs(sweep.size());
    std::iota(runs.begin(), runs.end(), 0);
    std::vector<std::size_t> strides(runs.size());
    std::ranges::transform(runs, strides.begin(), [&](std::size_t run) { return sweep.strideOf(run); });
    std::ranges::stable_sort(runs, std::greater(), [&](std::size_t run) { return strides[run]; });
    return of(std::move(runs));
}

RunOrder RunOrder::of(std::vector<std::size_t> runs) {
    const std::size_t count = runs.size();
    return {count, [list = std::move(runs)](std::size_t i) { return list[i]; }};
}

void runSweep(const Sweep& sweep, const RunOrder& order, const SweepOptions& options,
              const std::function<void(SweepRun)>& take, const std::stop_token& stop) {
    const auto channel =
        options.channel.empty() ? std::nullopt : std::optional(sweep.base().scenario->channelIndex(options.channel));
    const auto work = [&](std::size_t index, const std::stop_token& halt) -> std::function<void()> {
        return [&take, run = computeRun(sweep, order.runAt(index), channel, halt)]() mutable { take(std::move(run)); };
    };
    computeInOrder(order.count, options.jobs, work, stop);
}

}  // namespace kinelab
