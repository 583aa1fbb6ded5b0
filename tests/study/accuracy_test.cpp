#include "core/study/accuracy.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/scenarios/registry.h"
#include "tests/support/oscillator.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

using testing::HasSubstr;

TEST(Accuracy, TrustEndsWhenThePhaseErrorReachesOnePercent) {
    // Leapfrog runs fast by ω³ h² / 24, and a run of half the step by a quarter of that. Their phases part at
    // 0.0025 rad/s, and the scene is 2 m wide, so they are 0.02 m apart after 8 s; at the latest half a period later.
    const AccuracyReport report = checkAccuracy(Experiment(oscillator(), {{"time_step", 0.1}, {"duration", 30.0}}));
    EXPECT_NEAR(report.trustedUntil, 8 + 0.7, 0.9);
    EXPECT_DOUBLE_EQ(report.endTime, 30);
    EXPECT_FALSE(report.chaoticFrom);
    EXPECT_THAT(report.verdict, HasSubstr("A finer step would help: try time_step = 0.05"));
}

TEST(Accuracy, ADivergedRunIsNotTrusted) {
    const AccuracyReport report = checkAccuracy(Experiment(oscillator(), {{"time_step", 1.01}, {"duration", 100.0}}));
    EXPECT_LT(report.trustedUntil, 2);
    EXPECT_THAT(report.resultErrors, testing::Each(std::nullopt));
    EXPECT_THAT(report.verdict, HasSubstr("diverged"));
}

TEST(Accuracy, CanBeStopped) {
    const std::stop_source source;
    source.request_stop();
    EXPECT_THROW(checkAccuracy(Experiment(oscillator()), source.get_token()), Interrupted);
}

}  // namespace
}  // namespace kinelab::test
