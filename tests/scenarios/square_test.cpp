#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <regex>

#include "core/base/text.h"
#include "core/scenarios/registry.h"
#include "tests/support/refusal.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

Experiment squareWith(const std::vector<Setting>& settings) {
    return Experiment(builtInScenarios().find("square"), settings);
}

Experiment frictionlessSquare(const std::vector<Setting>& settings) {
    Experiment experiment = squareWith({{"linear_damping", 0.0}, {"angular_damping", 0.0}});
    experiment.apply(settings);
    return experiment;
}

TEST(Square, FliesFreelyWithoutItsSpring) {
    const FinishedRun run(
        squareWith({{"spring_stiffness", 0.0}, {"vx0", 1.0}, {"vy0", 4.0}, {"omega0", 6.0}, {"duration", 2.0}}));
    // Each velocity decays to its terminal value. The tolerance is that of a step, times the few steps taken.
    const auto traveled = [](double rate) { return (1 - std::exp(-2 * rate)) / rate; };
    const double terminal = -9.81 / 0.05;
    EXPECT_NEAR(run.final("x"), 0.4 + traveled(0.05), 1e-9);
    EXPECT_NEAR(run.final("y"), 2 * terminal + (4 - terminal) * traveled(0.05), 1e-9);
    EXPECT_NEAR(run.result("turns"), 6 * traveled(0.001 / (0.16 / 6)) / (2 * std::numbers::pi), 1e-9);
}

TEST(Square, BouncesAtTheSpringsFrequencyAndItsPeaksAreExact) {
    // Pinned at its center, straight below the anchor, and 0.1 m above where it would hang. With k/m = 25, ω = 5.
    const double hanging = 0.5 - 9.81 / 25;
    const FinishedRun run(
        frictionlessSquare({{"pin_x", 0.0}, {"pin_y", 0.0}, {"x0", 0.0}, {"y0", hanging + 0.1}, {"duration", 3.0}}));
    // The scan alone would miss a peak by up to 3e-5 of the amplitude. These allow for a hundred steps of 1e-10.
    EXPECT_NEAR(run.final("y"), hanging + 0.1 * std::cos(15), 1e-8);
    EXPECT_NEAR(run.result("y_min"), hanging - 0.1, 1e-8);
    EXPECT_NEAR(run.result("speed_max"), 0.5, 1e-8);
    EXPECT_NEAR(run.result("spring_force_max"), 9.81 + 2.5, 25e-8);
}

TEST(Square, SwingsInTheNormalModesOfADoublePendulum) {
    // Hanging at the length ℓ, with the pin a above the center, small motions obey
    //   x'' = −(g/ℓ) (x − a θ),    θ'' = (m g a / I) ((x − a θ)/ℓ − θ).
    const double g = 9.81;
    const double a = 0.15;
    const double length = 0.5 + g / 25;
    const double twist = g * a / (0.16 / 6);
    const double trace = g / length + twist * (1 + a / length);
    for (const double sign : {-1, 1}) {
        const double squared = (trace + sign * std::sqrt(trace * trace - 4 * twist * g / length)) / 2;
        const double theta = 1e-3;
        const double x = a * theta / (1 - squared * length / g);
        const FinishedRun run(frictionlessSquare(
            {{"pin_x", 0.0}, {"x0", x}, {"y0", 1 - length - a}, {"theta0", theta}, {"duration", 2.0}}));
        // The terms left out are smaller by θ², times the radians swung through.
        EXPECT_NEAR(run.final("theta") / theta, std::cos(2 * std::sqrt(squared)), 1e-4);
        EXPECT_NEAR(run.final("x") / x, std::cos(2 * std::sqrt(squared)), 1e-4);
    }
}

TEST(Square, FixedStepsConvergeAtTheirOrder) {
    const double exact = FinishedRun(squareWith({{"duration", 1.0}, {"tolerance", 1e-13}})).final("theta");
    const auto error = [&](const std::string& method, double step) {
        return FinishedRun(squareWith({{"duration", 1.0}, {"method", method}, {"time_step", step}})).final("theta") -
               exact;
    };
    // The next term of the error is smaller by about ω h, a few percent.
    EXPECT_NEAR(std::log2(error("rk4", 0.002) / error("rk4", 0.001)), 4, 0.15);
    EXPECT_NEAR(std::log2(error("symplectic_euler", 2e-4) / error("symplectic_euler", 1e-4)), 1, 0.05);
}

TEST(Square, ATinySquareComesToHangStraightDown) {
    for (const double width : {1e-3, 1e-4}) {
        const FinishedRun run(squareWith({{"width", width}, {"pin_x", 0.0}, {"pin_y", 0.0}, {"x0", 0.0}}));
        // It has long since stopped, so only the tolerance is left.
        EXPECT_NEAR(run.final("y"), 0.5 - 6.25 * width * width * 9.81 / 25, 1e-9);
        EXPECT_LT(run.result("energy_error"), 1e-6);
    }
}

TEST(Square, WarnsOfOddSettingsAndStillRuns) {
    const auto warnings = [](const std::vector<Setting>& settings) {
        const FinishedRun run(squareWith(settings));
        EXPECT_EQ(run.summary.outcome, "completed");
        return run.warningCodes();
    };
    EXPECT_THAT(warnings({{"pin_x", 0.2}}), testing::IsEmpty());
    EXPECT_THAT(warnings({{"pin_x", 0.21}}), testing::ElementsAre("pin_off_square"));
    EXPECT_THAT(warnings({{"pin_x", 0.0}, {"pin_y", 0.0}, {"x0", 0.0}, {"y0", 1.0}}),
                testing::ElementsAre("pin_on_anchor"));
    EXPECT_THAT(warnings({{"time_step", 0.01}}), testing::ElementsAre("unused_parameter"));
}

TEST(Square, ADragIsASpringWhoseWorkIsCounted) {
    Experiment experiment = frictionlessSquare({{"spring_stiffness", 0.0}, {"gravity", 0.0}, {"duration", 2.0}});
    // A quarter of a period, from 0.1 m away: it leaves at 0.1 ω, with all of the drag's energy.
    const double end = 0.3 + std::numbers::pi / 20;
    experiment.drags = {{.point = "center", .stiffness = 100, .samples = {{0.3, {0.5, 0, 0}}, {end, {0.5, 0, 0}}}}};
    const FinishedRun run(experiment);
    EXPECT_NEAR(run.final("vx"), 1, 1e-9);  // Ten steps of 1e-10.
    EXPECT_NEAR(run.final("work_input"), 0.5, 1e-9);
}

TEST(Square, RefusesARunThatItCouldNotFollowAndNamesOneThatItCan) {
    Experiment experiment = frictionlessSquare({{"width", 0.01}, {"spring_stiffness", 2500.0}, {"duration", 60.0}});
    const std::string refusal = refusalOf([&] { experiment.build(); });
    std::smatch advice;
    ASSERT_TRUE(std::regex_search(refusal, advice, std::regex("^duration = 60 s.*a duration of ([0-9.]+) s")))
        << refusal;
    experiment.set("duration", std::stod(advice.str(1)));
    EXPECT_NO_THROW(experiment.build());
}

TEST(Square, StartHandlesFollowThePointer) {
    const std::vector<Handle> goals =
        squareWith({{"x0", -0.2}, {"y0", 0.3}, {"theta0", 2.0}, {"pin_x", -0.1}, {"anchor_angle", -0.5}})
            .build()
            ->startHandles();
    Experiment experiment = squareWith({});
    for (const char* name : {"center", "corner_3", "pin", "anchor"}) {
        experiment.apply(
            experiment.build()->moveStart(name, goals[indexOfNamed(goals, name, KL_TEXT("handle"))].position));
    }
    const std::vector<Handle> moved = experiment.build()->startHandles();
    for (std::size_t i = 0; i < goals.size(); ++i) {
        EXPECT_THAT(moved[i].position, testing::Pointwise(testing::DoubleNear(1e-14), goals[i].position));
    }
}

}  // namespace
}  // namespace kinelab::test
