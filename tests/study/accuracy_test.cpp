#include "core/study/accuracy/accuracy.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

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
    EXPECT_THAT(report.verdict.english(), HasSubstr("A finer step would help: try time_step = 0.05"));
}

Experiment squareSetTo(const std::vector<Setting>& settings) {
    return Experiment(builtInScenarios().find("square"), settings);
}

TEST(Accuracy, FlagsACoarseStepAtOnce) {
    const AccuracyReport report = checkAccuracy(squareSetTo({{"method", "symplectic_euler"}, {"time_step", 0.02}}));
    EXPECT_LT(report.trustedUntil, 1);
    EXPECT_THAT(report.verdict.english(), HasSubstr("A finer step would help"));
}

TEST(Accuracy, TellsChaosFromACoarseStep) {
    // Errors grow by e every 1.4 s or so, and need 18 such times to grow from the tolerance to 1%.
    const AccuracyReport report =
        checkAccuracy(squareSetTo({{"linear_damping", 0.0}, {"angular_damping", 0.0}, {"duration", 60.0}}));
    EXPECT_THAT(report.trustedUntil, testing::AllOf(testing::Gt(10), testing::Lt(45)));
    EXPECT_THAT(report.verdict.english(), HasSubstr("The motion is chaotic"));
}

TEST(Accuracy, TrustsTheDefaultsToTheEnd) {
    for (const ScenarioPtr& listed : builtInScenarios().scenarios) {
        const Scenario& scenario = *listed;
        const AccuracyReport report = checkAccuracy(Experiment(scenario));
        EXPECT_EQ(report.trustedUntil, report.endTime) << scenario.name;
        EXPECT_THAT(report.verdict.english(), HasSubstr("Trusted throughout")) << scenario.name;
    }
}

/// Expects the estimate of a result's error to be within a factor of ten of its true error.
void expectFairEstimate(const Experiment& experiment, std::string_view result, double truth) {
    const double error = std::abs(FinishedRun(experiment).result(result) - truth);
    const double estimate = checkAccuracy(experiment).resultErrors[experiment.scenario->resultIndex(result)].value();
    EXPECT_THAT(estimate / error, testing::AllOf(testing::Gt(0.1), testing::Lt(10)))
        << result << " is off by " << error;
}

TEST(Accuracy, EstimatesAKnownErrorWithinAFactorOfTen) {
    // Pinned at its center, the square's spin only decays: θ = ω₀ τ (1 − e^(−t/τ)), with τ = I / β.
    const double tau = (0.4 * 0.4 / 6) / 0.05;
    const double turns = 20 * tau * (1 - std::exp(-1 / tau)) / (2 * std::numbers::pi);
    for (const char* method : {"symplectic_euler", "rk4"}) {
        for (const double step : {0.05, 0.01, 0.002}) {
            expectFairEstimate(squareSetTo({{"pin_x", 0.0},
                                            {"pin_y", 0.0},
                                            {"omega0", 20.0},
                                            {"angular_damping", 0.05},
                                            {"duration", 1.0},
                                            {"method", method},
                                            {"time_step", step}}),
                               "turns", turns);
        }
    }
}

TEST(Accuracy, ADivergedRunIsNotTrusted) {
    const AccuracyReport report = checkAccuracy(Experiment(oscillator(), {{"time_step", 1.01}, {"duration", 100.0}}));
    EXPECT_LT(report.trustedUntil, 2);
    EXPECT_THAT(report.resultErrors, testing::Each(std::nullopt));
    EXPECT_THAT(report.verdict.english(), HasSubstr("diverged"));
}

TEST(Accuracy, CanBeStopped) {
    const std::stop_source source;
    source.request_stop();
    EXPECT_THROW(checkAccuracy(Experiment(oscillator()), source.get_token()), Interrupted);
}

}  // namespace
}  // namespace kinelab::test
