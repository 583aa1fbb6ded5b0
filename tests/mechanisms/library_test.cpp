#include <gmock/gmock.h>

#include "core/base/text.h"
#include "core/files/experiment/experiment_file.h"
#include "core/files/experiment/source.h"
#include "core/model/scene.h"
#include "core/scenarios/registry.h"
#include "tests/support/contract.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

FinishedRun runOf(const std::string& machine, const std::vector<std::string>& assignments = {}) {
    return FinishedRun(loadSource(machine, {.assignments = assignments}, builtInScenarios()).experiment);
}

class Library : public testing::TestWithParam<std::string> {};

TEST_P(Library, KeepsTheContract) {
    checkRunContract(*loadSource(GetParam(), {}, builtInScenarios()).experiment.scenario);
}

TEST_P(Library, RunsAtBothEndsOfEachSlider) {
    const Document document = loadSource(GetParam(), {}, builtInScenarios());
    const Scenario& scenario = *document.experiment.scenario;
    const FinishedRun plain(document.experiment);
    EXPECT_THAT(plain.warningCodes(), testing::IsEmpty());
    EXPECT_THAT(plain.summary.results, testing::Each(testing::Ne(std::nullopt)));
    EXPECT_FALSE(pointsOf(document.experiment.build()->scene(document.experiment.build()->initialState())).empty());
    for (const Parameter& parameter : std::span(scenario.parameters).first(scenario.parameterIndex("duration"))) {
        for (const double value : {parameter.slider.low, parameter.slider.high}) {
            Experiment experiment = document.experiment;
            experiment.set(parameter.name, value);
            const Summary summary = simulate(experiment);
            EXPECT_TRUE(summary.outcome != "jammed" || GetParam() == "four_bar") << parameter.name << " = " << value;
            EXPECT_LT(summary.results[scenario.energyErrorIndex()].value_or(1),
                      summary.outcome == "jammed" ? 1e-3 : 1e-6)
                << parameter.name << " = " << value;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, Library, testing::ValuesIn(namesOf(builtInScenarios().machines)),
                         [](const auto& instance) { return instance.param; });

// Closed forms. The solver's tolerance is 1e-10 a step, which leaves 1e-7 ample over a run.
TEST(LibraryTheory, WhatEachSummaryClaimsHolds) {
    const double g = 9.81;
    EXPECT_NEAR(runOf("pendulum").result("period"), 4 / std::sqrt(g) * std::comp_ellint_1(std::sin(M_PI / 12)), 1e-7);
    EXPECT_NEAR(runOf("atwood").result("acceleration"), g * 0.1 / 2.1, 1e-9);
    EXPECT_LT(runOf("box_on_incline", {"slope=atan(0.5)-1e-6"}).result("final_speed"), 1e-15);
    EXPECT_GT(runOf("box_on_incline", {"slope=atan(0.5)+1e-6"}).result("final_speed"), 1);
    const FinishedRun race = runOf("rolling_race");
    EXPECT_NEAR(race.result("hoop_time") / race.result("ball_time"), std::sqrt(2 / 1.4), 1e-7);
    EXPECT_NEAR(runOf("newtons_cradle").result("last_speed"), std::sqrt(2 * g * 0.4 * (1 - std::cos(35 * M_PI / 180))),
                1e-7);
    EXPECT_NEAR(runOf("ladder").result("leave_share"), 2.0 / 3, 1e-7);
    EXPECT_LT(runOf("kapitza").result("tilt_max"), 0.3);
    EXPECT_GT(runOf("kapitza", {"frequency=12"}).result("tilt_max"), M_PI / 2);
    EXPECT_EQ(runOf("cart_and_pole", {"lean_gain=8"}).summary.outcome, "fallen");
    EXPECT_EQ(runOf("four_bar", {"crank_length=0.28"}).summary.outcome, "jammed");
}

}  // namespace
}  // namespace kinelab::test
