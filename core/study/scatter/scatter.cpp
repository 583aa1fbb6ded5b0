#include "core/study/scatter/scatter.h"

#include <boost/math/special_functions/erf.hpp>
#include <boost/random/sobol.hpp>
#include <numbers>
#include <random>

#include "core/base/text.h"
#include "core/study/sweep/in_order.h"

namespace kinelab {
namespace {

class CurveSink : public Sink {
public:
    CurveSink(const ScatterOptions& options, bool wanted)
        : curves(wanted ? options.channels.size() : 0, std::vector(options.times.size(), missing)), options_(options) {}

    double nextSampleTime() const override {
        return curves.empty() || next_ == options_.times.size() ? INFINITY : options_.times[next_];
    }

    void sampled(const State& /*state*/, std::span<const double> channels) override {
        for (std::size_t i = 0; i < curves.size(); ++i) {
            curves[i][next_] = channelValue(channels, options_.channels[i]);
        }
        ++next_;
    }

    std::vector<std::vector<double>> curves;

private:
    const ScatterOptions& options_;
    std::size_t next_ = 0;
};

}  // namespace

Scatter::Scatter(Experiment nominal, ScatterSettings settings)
    : nominal_(std::move(nominal)), settings_(std::move(settings)) {
    settings_.check(*nominal_.scenario);
    Plan plan = nominal_.build()->plan();
    std::ranges::copy(plan.followed, std::back_inserter(plan.resolved));
    std::mt19937_64 random(settings_.seed);
    for (const Tolerance& tolerance : settings_.tolerances) {
        const auto own = nominal_.number(tolerance.name);
        const auto chosen = findNamed(plan.resolved, tolerance.name);
        if (!own && !chosen) {
            throw InputError({KL_TEXT("{} is auto, and has no number to spread around. Allowed: a number for it"),
                              Field{tolerance.name}},
                             {tolerance.name});
        }
        centers_.push_back(own ? *own : std::get<double>(plan.resolved[chosen.value_or(0)].value));
        shifts_.push_back(random());
    }
}

std::vector<double> Scatter::offsetsOf(std::size_t run) const {
    // The library leaves out the sequence's first point, the origin, which its balance needs.
    boost::random::sobol sequence(shifts_.size());
    sequence.seed(run > 0 ? run - 1 : 0);
    std::vector<double> offsets;
    for (std::size_t i = 0; i < shifts_.size(); ++i) {
        const std::uint64_t bits = (run > 0 ? sequence() : 0) ^ shifts_[i];
        const double uniform = std::ldexp(static_cast<double>(bits >> 12) + 0.5, -51) - 1;
        offsets.push_back(settings_.tolerances[i].normal ? std::numbers::sqrt2 * boost::math::erf_inv(uniform)
                                                         : uniform);
    }
    return offsets;
}

Experiment Scatter::buildWith(std::span<const double> offsets) const {
    Experiment build = nominal_;
    for (std::size_t i = 0; const Tolerance& tolerance : settings_.tolerances) {
        const double width = tolerance.width * (tolerance.relative ? std::abs(centers_[i]) : 1);
        build.values[build.scenario->parameterIndex(tolerance.name)] = centers_[i] + offsets[i] * width;
        ++i;
    }
    return build;
}

void runScatter(const Scatter& scatter, const ScatterOptions& options, const std::function<void(ScatterRun)>& take,
                const std::stop_token& stop) {
    const auto work = [&](std::size_t index, const std::stop_token& halt) -> std::function<void()> {
        ScatterRun run{{.run = options.first + index * options.step}};
        try {
            CurveSink sink(options, run.run < options.sampledRuns);
            run.summary = simulate(scatter.experimentOf(run.run), sink, halt, {.resultsOnly = options.resultsOnly});
            run.curves = std::move(sink.curves);
        } catch (const InputError& error) {
            run.summary = {.outcome = "refused", .message = error.message()};
        }
        return [&take, done = std::move(run)]() mutable { take(std::move(done)); };
    };
    computeInOrder(options.first < scatter.size() ? (scatter.size() - options.first - 1) / options.step + 1 : 0,
                   options.jobs, work, stop);
}

}  // namespace kinelab
