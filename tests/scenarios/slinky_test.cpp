#include <gmock/gmock.h>

#include <cmath>

#include "core/scenarios/registry.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

Experiment slinkyWith(const std::vector<Setting>& settings) {
    return Experiment(builtInScenarios().find("slinky"), settings);
}

TEST(Slinky, CenterOfMassFallsFreely) {
    for (const bool contact : {false, true}) {
        const FinishedRun run(slinkyWith({{"gravity", 9.81}, {"duration", 0.3}, {"coil_contact", contact}}));
        // Link forces and impacts cancel in pairs, so only round-off is left.
        EXPECT_NEAR(run.final("center_depth") - run.history("center_depth").front(), 9.81 * 0.3 * 0.3 / 2, 1e-12);
        EXPECT_NEAR(run.final("momentum"), 9.81 * 0.3, 1e-12);
        EXPECT_NEAR(run.final("free_fall_depth"), run.final("center_depth"), 1e-12);
    }
}

TEST(Slinky, TheBottomWaitsForTheWave) {
    const FinishedRun run(slinkyWith({{"masses", 150.0}, {"total_mass", 2.0}, {"stiffness", 3.0}}));
    // A chain's front is smeared over a few masses, and the result marks a point within it.
    EXPECT_NEAR(run.result("bottom_start_time") / std::sqrt(2.0 / 3), 1, 0.005);
    EXPECT_NEAR(run.result("initial_length"), 0.5 + 2.0 / (2 * 3), 1e-13);
    EXPECT_NEAR(run.history("bottom_depth")[500], run.result("initial_length"), 1e-13);
}

TEST(Slinky, CollapsesAsAContinuousSpringDoes) {
    constexpr double masses = 200;
    for (const double closed : {0.5, 0.8}) {
        const FinishedRun run(
            slinkyWith({{"masses", masses}, {"stiffness", 1.0}, {"coil_contact", true}, {"collapsed_length", closed}}));
        const double xi = 1 - (closed - 0.5);
        // A chain differs from the continuum by a part of about 0.5/N in the time, and 1/N in the energy.
        EXPECT_NEAR(run.result("collapse_time") / std::sqrt(xi * xi * xi / 3), 1, 1 / masses);
        EXPECT_NEAR(run.final("energy_dissipated") / (xi * xi * (1 - 2 * xi / 3) / 2), 1, 1.5 / masses);
        EXPECT_NEAR(run.final("bottom_depth") - run.final("top_depth"), closed, 1e-11);
        EXPECT_EQ(run.result("bottom_start_time"), run.result("collapse_time"));
    }
}

TEST(Slinky, TheDrawnFrontPartsTheFallingCoilsFromTheStillOnes) {
    for (const bool contact : {false, true}) {
        const FinishedRun run(slinkyWith({{"masses", 157.0}, {"coil_contact", contact}, {"duration", 0.15}}));
        for (int i = 0; i < 40; ++i) {
            const std::vector<double> depth = run.history("trace_" + std::to_string(i));
            // The front is smeared over about 3 cm of the 60.
            if (const double ahead = depth.front() - run.final("front_depth"); std::abs(ahead) > 0.035) {
                EXPECT_EQ(depth.back() - depth.front() > 5e-4, ahead < 0) << i;
            }
        }
    }
}

TEST(Slinky, OneThatHangsClosedFallsAtOnce) {
    const FinishedRun run(slinkyWith({{"coil_contact", true}, {"collapsed_length", 0.9}}));
    EXPECT_EQ(run.result("bottom_start_time"), 0);
    EXPECT_EQ(run.result("collapse_time"), 0);
    EXPECT_NEAR(run.final("top_depth"), 0.5, 1e-13);
}

TEST(Slinky, MarkingAnEventLeavesFixedStepsAlone) {
    // Two masses: their distance swings at ω² = 20 about the rest length, from 0.1 m more.
    double stretch = 0.1;
    double rate = 0;
    for (int step = 0; step < 100; ++step) {
        rate -= 0.01 * 20 * stretch;
        stretch += 0.01 * rate;
    }
    const FinishedRun run(
        slinkyWith({{"masses", 2.0}, {"method", std::string("symplectic_euler")}, {"time_step", 0.01}}));
    EXPECT_TRUE(run.maybeResult("bottom_start_time"));
    EXPECT_NEAR(run.final("bottom_depth") - run.final("top_depth"), 0.5 + stretch, 1e-13);
}

TEST(Slinky, TheChartFollowsEachMassOfAShortChain) {
    const FinishedRun run(slinkyWith({{"masses", 5.0}}));
    EXPECT_EQ(run.final("trace_0"), run.final("top_depth"));
    EXPECT_EQ(run.final("trace_4"), run.final("bottom_depth"));
    EXPECT_TRUE(std::isnan(run.final("trace_5")));
}

TEST(Slinky, AClosedLengthBelowTheRestLengthMattersOnlyWithContact) {
    EXPECT_NO_THROW(slinkyWith({{"collapsed_length", 0.4}}).build());
    EXPECT_THROW(slinkyWith({{"collapsed_length", 0.4}, {"coil_contact", true}}).build(), InputError);
}

TEST(Slinky, ADragPullsAMassDown) {
    Experiment experiment = slinkyWith({{"masses", 2.0}, {"held", true}});
    experiment.drags = {{.point = "mass_1", .stiffness = 45, .samples = {{0, {0, -0.7, 0}}, {2, {0, -0.7, 0}}}}};
    // 0.5 kg between springs of 5 and 45 N/m swings at 10 rad/s about a point 0.09 m lower. A hundred steps of 1e-10.
    const FinishedRun run(experiment);
    EXPECT_NEAR(run.final("bottom_depth"), 0.6 + 0.09 * (1 - std::cos(10)), 1e-8);
    EXPECT_LT(run.result("energy_error"), 1e-8);

    experiment.set("coil_contact", true);
    EXPECT_THROW(experiment.build(), InputError);
}

}  // namespace
}  // namespace kinelab::test
