#include "core/run/simulate.h"

#include <gmock/gmock.h>

#include <cmath>

#include "tests/support/oscillator.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

struct EvenSampler : Sink {
    double nextSampleTime() const override { return 0.037 * static_cast<double>(times.size()); }
    void sampled(const State& state, std::span<const double> channels) override {
        times.push_back(state.time);
        values.push_back(channels[0]);
    }
    std::vector<double> times;
    std::vector<double> values;
};

TEST(Simulate, FollowsTheClosedForm) {
    const FinishedRun run{Experiment(oscillator())};
    // Leapfrog's phase error is ω t (ω h)² / 24 = 3.3e-6.
    EXPECT_NEAR(run.final("x"), std::cos(20.0), 4e-6);
    EXPECT_EQ(run.summary.outcome, "completed");
    EXPECT_GE(run.times.size(), 1000);
    EXPECT_THAT(run.summary.events, testing::ElementsAre(Event{"half_time", 5}));
}

TEST(Simulate, SamplesComeWhenAskedAndChangeNothing) {
    const Experiment experiment(oscillator());
    EvenSampler sampler;
    EXPECT_TRUE(identical(simulate(experiment, sampler), simulate(experiment)));
    ASSERT_EQ(sampler.times.size(), 271);
    for (std::size_t i = 0; i < sampler.times.size(); ++i) {
        EXPECT_NEAR(sampler.times[i], 0.037 * static_cast<double>(i), 1e-12);  // Round-off.
        EXPECT_NEAR(sampler.values[i], std::cos(2 * sampler.times[i]), 4e-6);  // As above.
    }
}

TEST(Simulate, AnUnstableStepIsReportedAndNeverShown) {
    const FinishedRun run{Experiment(oscillator(), {{"frequency", 2100.0}})};
    EXPECT_TRUE(run.summary.diverged());
    EXPECT_THAT(run.summary.message.english(), testing::HasSubstr("time_step"));
    EXPECT_FALSE(run.maybeResult("x_min"));
    EXPECT_THAT(run.history("x"), testing::Each(testing::AllOf(testing::Gt(-100), testing::Lt(100))));
}

TEST(Simulate, ACoarseStepWarnsOfDrift) {
    const FinishedRun run{Experiment(oscillator(), {{"time_step", 0.2}})};
    EXPECT_THAT(run.warningCodes(), testing::ElementsAre("energy_drift"));
}

TEST(Simulate, ADragOfAnUnknownPointIsRefused) {
    Experiment experiment(oscillator());
    experiment.drags = {{.point = "moon", .stiffness = 1, .samples = {{}}}};
    EXPECT_THROW(simulate(experiment), InputError);
}

}  // namespace
}  // namespace kinelab::test
