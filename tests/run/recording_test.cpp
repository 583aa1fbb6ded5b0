#include "core/run/recording.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/run/player.h"
#include "core/run/recorder.h"
#include "tests/support/oscillator.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

constexpr std::size_t smallBudget = 60'000;

Experiment longOscillation() {
    return Experiment(oscillator(), {{"duration", 300.0}, {"frequency", 20.0}});
}

TEST(Recording, StaysWithinItsBudgetAndKeepsThePeaks) {
    const auto recording = record(longOscillation(), {}, smallBudget);
    EXPECT_LE(recording->bytes(), smallBudget);
    EXPECT_GT(recording->scansPerRow, 100);
    EXPECT_GT(recording->legsPerCheckpoint, 1);
    EXPECT_EQ(recording->initial(0), 1);

    const auto curve = recording->curve(0, 0, 300, 20);
    EXPECT_LE(curve.size(), 2 * 22);
    EXPECT_EQ(std::ranges::min(curve, {}, &CurvePoint::value).value, recording->summary->results[0]);
    // Each bucket spans many periods, and scan points 0.2 rad apart miss a peak by 1 − cos 0.1 at most.
    for (const CurvePoint& point : curve) {
        EXPECT_GT(std::abs(point.value), 0.995) << point.time;
    }
}

TEST(Recording, AJumpIsDrawnInItsOwnDirection) {
    for (const double after : {-5.0, 5.0}) {
        Recorder recorder(Experiment(oscillator()), runBudget);
        std::vector<double> channels(oscillator().channels.size());
        for (const auto& [time, value] : {std::pair(0.0, 0.0), {0.5, 0.0}, {0.5, after}, {1.0, after}}) {
            channels[0] = value;
            recorder.scanned({.time = time}, channels);
        }
        const auto curve = recorder.snapshot()->curve(0, 0, 1, 3);
        ASSERT_EQ(curve.size(), 4);
        EXPECT_EQ(curve[1].value, 0);
        EXPECT_EQ(curve[2].value, after);
    }
}

TEST(Recording, InterpolatesBetweenRows) {
    const auto recording = record(Experiment(oscillator()));
    // A chord of 0.01 s sags by (ω h)² / 8.
    EXPECT_NEAR(recording->valueAt(0, 2.555), std::cos(5.11), 6e-5);
    EXPECT_EQ(recording->valueAt(0, 10), recording->summary->final[0]);
    EXPECT_TRUE(std::isnan(recording->valueAt(0, 10.5)));
}

TEST(Player, GivesTheRunsOwnStateInAnyOrder) {
    const auto recording = record(longOscillation(), {}, smallBudget);
    const FinishedRun run(longOscillation());
    Player player;
    for (const std::size_t row : {29'000, 7, 8, 15'000, 15'001, 0, 30'000, 123}) {
        EXPECT_EQ(player.frameAt(recording, run.times[row])->channels, run.rows[row]) << row;
    }
}

TEST(Recorder, ResumesAfterADragToTheBit) {
    Experiment experiment(oscillator());
    auto recording = record(experiment);
    experiment.drags = {{.point = "mass", .stiffness = 10, .samples = {{6.1, {2, 0, 0}}}}};
    for (const double time : {6.4, 7.0, 7.3}) {
        experiment.drags[0].samples.push_back({time, {time - 5, 0, 0}});
        Recorder recorder(experiment, runBudget);
        const Checkpoint* resume = recorder.adopt(*recording);
        ASSERT_NE(resume, nullptr);
        EXPECT_GE(resume->state.time, 6);
        recording = recorder.snapshot(simulate(experiment, recorder, {}, {.resume = resume}));

        const auto fresh = record(experiment);
        EXPECT_TRUE(identical(*recording->summary, *fresh->summary));
        EXPECT_EQ(recording->path({0, 1, 2}, 0, 10, 5000), fresh->path({0, 1, 2}, 0, 10, 5000));
    }
}

}  // namespace
}  // namespace kinelab::test
