#include "core/run/runner.h"

#include <gtest/gtest.h>

#include <condition_variable>
#include <mutex>

#include "tests/support/oscillator.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

/// Ten thousand million steps: a test that waited for it would time out.
Experiment endless() {
    return Experiment(oscillator(), {{"duration", 3600.0}, {"time_step", 3.6e-7}});
}

class RunnerTest : public testing::Test {
protected:
    /// Waits for an update of this request: the last one, or any.
    RunUpdate await(std::uint64_t request, bool last = true) {
        std::unique_lock lock(mutex);
        arrived.wait(lock, [&] { return newest.request == request && (newest.last || !last); });
        return newest;
    }

    std::mutex mutex;
    std::condition_variable arrived;
    RunUpdate newest;
    std::optional<Runner> runner{std::in_place, [](const std::function<void()>& call) { call(); },
                                 [this](RunUpdate update) {
                                     const std::scoped_lock lock(mutex);
                                     EXPECT_GE(update.request, newest.request);
                                     newest = std::move(update);
                                     arrived.notify_all();
                                 }};
};

TEST_F(RunnerTest, TheLastOfAHundredRequestsWins) {
    Experiment experiment(oscillator());
    std::uint64_t request = 0;
    for (int i = 1; i <= 100; ++i) {
        experiment.set("frequency", 1 + 0.01 * i);
        request = runner->request({.experiment = experiment, .inGesture = i % 3 != 0});
    }
    const auto recording = await(request).recording;
    EXPECT_EQ(recording->experiment, experiment);
    EXPECT_TRUE(identical(*recording->summary, simulate(experiment)));
}

TEST_F(RunnerTest, ALongRunShowsAsItGrowsAndYieldsToTheNext) {
    const RunUpdate partial = await(runner->request({.experiment = endless()}), false);
    EXPECT_FALSE(partial.recording->summary);
    EXPECT_GT(partial.recording->computed(), 0);
    EXPECT_DOUBLE_EQ(partial.recording->end(), 3600);
    EXPECT_TRUE(await(runner->request({.experiment = Experiment(oscillator()), .inGesture = true})).recording->summary);
}

TEST_F(RunnerTest, ClosingStopsTheRun) {
    await(runner->request({.experiment = endless()}), false);
    runner.reset();
    EXPECT_TRUE(newest.last);
    EXPECT_LT(newest.recording->computed(), 3600);
}

TEST_F(RunnerTest, ComputesOnlyAsFarAsAsked) {
    const auto recording = await(runner->request({.experiment = Experiment(oscillator()), .until = 2.005})).recording;
    EXPECT_DOUBLE_EQ(recording->computed(), 2.01);
}

TEST_F(RunnerTest, ReportsARefusal) {
    const RunUpdate update = await(runner->request({.experiment = Experiment(oscillator(), {{"frequency", 13.0}})}));
    ASSERT_TRUE(update.error);
    EXPECT_EQ(update.error->fields(), std::vector<std::string>{"frequency"});
}

}  // namespace
}  // namespace kinelab::test
