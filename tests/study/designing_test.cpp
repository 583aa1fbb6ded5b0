// Scatter, targets, limits, robust searches and drawings, against a free fall and a pendulum.
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "core/base/text.h"
#include "core/files/experiment/experiment_file.h"
#include "core/run/drawing_of.h"
#include "core/scenarios/registry.h"
#include "core/study/search/optimize.h"
#include "tests/support/refusal.h"

namespace kinelab {
namespace {

using testing::HasSubstr;

/// Among its results, after the energy error.
constexpr std::size_t ofY = 1;
constexpr std::size_t ofSquare = 2;

/// After 1 s the ball is at y = height + speed − g/2, unless it has passed the floor by then.
Experiment freeFall() {
    return parseDocument(R"(
scenario = "mechanism"
parameters = {duration = 1, gravity = 10, tolerance = 1e-8}
variables = {height = "10 m", speed = "0 m/s", bottom = "-100 m", mass = "1 kg"}
points.ball = {at = [0, "height"], mass = "mass", velocity = [0, "speed"]}
events.crash = {when = "ball.y < bottom", ends = true}
[results]
y = {value = "ball.y", at = 0.999999999, unit = "m"}
square = {formula = "speed^2"}
)",
                         builtInScenarios(), "fall")
        .experiment;
}

Tally tallyOf(const Experiment& experiment, const std::vector<std::string>& spreads, const ScatterOptions& options = {},
              std::uint64_t seed = 1) {
    ScatterSettings settings{.runs = 512, .seed = seed};
    std::ranges::for_each(spreads, [&](const std::string& text) {
        settings.tolerances.push_back(Tolerance::parse(text, *experiment.scenario));
    });
    Tally tally(Scatter(experiment, settings));
    runScatter(tally.scatter(), options, [&](const ScatterRun& run) { tally.add(run); });
    return tally;
}

// 512 of Sobol's points give a variance to about 1%, and a quantile to about 2% of the deviation; random ones would
// give 6% and 9%.
TEST(Scatter, AFreeFallSpreadsAsItsClosedForm) {
    const Statistics y =
        tallyOf(freeFall(), {"height=30cm", "speed=0.2:normal", "gravity=3%", "mass=10%"}).statistics(ofY);
    const std::array variances{0.09 / 3, 0.04, 0.15 * 0.15 / 3, 0.0};
    const double total = variances[0] + variances[1] + variances[2];
    EXPECT_EQ(y.count, 512);
    // Koksma's bound for one point in each 512th: the spans of the three terms, over the count. Random points would
    // be off by 0.012.
    EXPECT_NEAR(y.mean, 5, (0.6 + 0.2 * 7 + 0.3) / 512);
    EXPECT_NEAR(y.deviation, std::sqrt(total), 0.01 * std::sqrt(total));
    for (std::size_t i = 0; i < variances.size(); ++i) {
        EXPECT_NEAR(y.shares[i], variances[i] / total, 0.015);
    }
    const Tally normal = tallyOf(freeFall(), {"speed=1:normal"});
    EXPECT_NEAR(normal.statistics(ofY).p95, 5 + 1.6449, 0.03);
    EXPECT_NEAR(normal.statistics(ofY).p50, 5, 0.01);
    EXPECT_NEAR(normal.statistics(ofSquare).shares[0], 1, 1e-6);  // A square has no slope at the middle.
}

TEST(Scatter, CountsOutcomesAndRefusals) {
    Experiment fall = freeFall();
    fall.set("bottom", 4.5);
    // One point falls in each 512th of a tolerance.
    EXPECT_NEAR(tallyOf(fall, {"height=1"}).outcomes().at("crash").runs, 128, 1);
    EXPECT_NEAR(tallyOf(fall, {"mass=200%"}).outcomes().at("refused").runs, 128, 1);
}

TEST(Scatter, DependsOnTheSeedAloneAndShardsAddUp) {
    const std::vector<std::string> spreads{"height=1", "speed=1:normal"};
    const std::vector<double> all = tallyOf(freeFall(), spreads, {.jobs = 2}).values(ofY);
    EXPECT_EQ(tallyOf(freeFall(), spreads, {.jobs = 1}).values(ofY), all);
    EXPECT_NE(tallyOf(freeFall(), spreads, {}, 2).values(ofY), all);
    const std::vector<double> shard = tallyOf(freeFall(), spreads, {.first = 2, .step = 5}).values(ofY);
    ASSERT_EQ(shard.size(), 102);
    EXPECT_EQ(shard[7], all[37]);
}

TEST(Scatter, BadSpreadsNameTheirFault) {
    const auto refusal = [](const std::vector<std::string>& spreads) {
        return test::refusalOf([&] { tallyOf(freeFall(), spreads); });
    };
    EXPECT_THAT(refusal({"height=-2mm"}), testing::AllOf(HasSubstr("tolerance of height"), HasSubstr("Allowed")));
    EXPECT_THAT(refusal({"hieght=2mm"}), HasSubstr("did you mean 'height'"));
    EXPECT_THAT(refusal({"height=2kg"}), HasSubstr("kg"));
    EXPECT_THAT(refusal({"height=2:gauss"}), HasSubstr("normal"));
    EXPECT_THAT(refusal({"height=2", "height=1"}), HasSubstr("twice"));
    EXPECT_THAT(refusal({}), HasSubstr("--spread"));
}

TEST(Target, OneUnknownTakesTensOfRuns) {
    const Experiment trebuchet(builtInScenarios().find("trebuchet"));
    const Optimum found = optimize(
        trebuchet, {.ranges = {{"hook_angle", 0, 1.5}}, .targets = {Target::parse("range=40m", *trebuchet.scenario)}});
    EXPECT_NEAR(found.summary.results[0].value(), 40, 40e-6);
    EXPECT_LT(found.runs, 40);
    // A step of 1% of this range, below the answer, is no mass.
    EXPECT_FALSE(optimize(trebuchet, {.ranges = {{"counterweight_mass", 1, 1000}}, .targets = {{"range", 60}}})
                     .sensitivities[0]
                     .below.change);
}

TEST(Target, OutOfReachNamesTheNearest) {
    EXPECT_THAT([] { optimize(freeFall(), {.ranges = {{"height", 1, 12}}, .targets = {{"y", 8}}}); },
                testing::ThrowsMessage<Failure>(HasSubstr("height = 12 m, has y = 7 m, where the target is 8 m")));
}

TEST(Target, SeveralUnknownsStayNearTheExperimentOrServeTheGoal) {
    Search search{.ranges = {{"height", 0, 20}, {"speed", -10, 10}}, .targets = {{"y", 7}}};
    const Optimum nearest = optimize(freeFall(), search);
    EXPECT_NEAR(nearest.summary.results[ofY].value(), 7, 7e-6);
    EXPECT_NEAR(nearest.experiment.number("speed").value(), 1, 0.01);  // A flat minimum is found to its root.
    search.result = "square";
    search.maximize = false;
    EXPECT_NEAR(optimize(freeFall(), search).experiment.number("height").value(), 12, 0.01);
}

TEST(Limit, EachSideMayBeAFormula) {
    const Experiment fall = freeFall();
    const Optimum found =
        optimize(fall, {.result = "y",
                        .ranges = {{"height", 0, 20}, {"speed", 0, 10}},
                        .requirements = {Requirement::parse("1200 cm >= height + 2 * speed", *fall.scenario),
                                         Requirement::parse("speed >= y / 2", *fall.scenario)}});
    // Both bind: y = 7 − speed, and speed = y / 2. The search ends a part in ten million inside its limits.
    EXPECT_NEAR(found.summary.results[ofY].value(), 14.0 / 3, 1e-4);
    EXPECT_THAT(test::refusalOf([&] { Requirement::parse("height + sped <= 1", *fall.scenario); }),
                HasSubstr("did you mean 'speed'"));
    EXPECT_THAT(test::refusalOf([&] { Requirement::parse("1 <= height <= 3", *fall.scenario); }),
                HasSubstr("two limits"));
    EXPECT_THAT(test::refusalOf([&] { Requirement::parse("height <= 1 kg", *fall.scenario); }), HasSubstr("kg"));
}

TEST(RobustSearch, KeepsJustTheMarginThatItNeeds) {
    Experiment fall = freeFall();
    fall.set("bottom", 0.0);
    // Below a height of 5 m it crashes, and has no y. With ± 1 m, a twentieth of the builds do that at 5.9 m.
    Search search{.result = "y", .maximize = false, .ranges = {{"height", 0, 20}}, .builds = {{{"height", 1}}, 200}};
    const Optimum found = optimize(fall, search);
    EXPECT_NEAR(found.experiment.number("height").value(), 5.9, 0.03);  // Six halvings of 1.5 m, and 200 builds.
    EXPECT_GE(found.robustness->robust.yield, 0.95);
    EXPECT_NEAR(found.robustness->robust.mean, 0.95, 0.03);
    EXPECT_NEAR(found.robustness->plain.yield, 0.5, 0.01);

    search.ranges = {{"height", 0, 5.5}};
    EXPECT_THAT([&] { optimize(fall, search); },
                testing::ThrowsMessage<Failure>(HasSubstr("The nearest, with height = 5")));
}

TEST(ShopDrawing, HasThePinsLoadAndTheRopesJolt) {
    const auto [drawing, summary] = drawingOf(parseDocument(R"(
scenario = "mechanism"
parameters = {duration = 1}
[points]
pivot = {at = [0, 0], fixed = true}
tip = {at = [1, 0]}
hook = {at = [3, 0], fixed = true}
ball = {at = [3, -0.5], mass = 2}
[parts]
bar = {kind = "body", points = ["pivot", "tip"], mass = 3}
cord = {kind = "rope", points = ["hook", "ball"], length = 1}
)",
                                                            builtInScenarios(), "two")
                                                  .experiment);
    ASSERT_EQ(drawing.parts.size(), 4);
    EXPECT_NEAR(drawing.parts[1].impulse, 2 * std::sqrt(9.81), 1e-6);  // m √(2 g h)
    EXPECT_NEAR(drawing.parts[1].load, 2 * 9.81, 1e-6);
    EXPECT_EQ(drawing.parts[1].length, 1);
    // A bar that falls from level pulls with 5/2 of its weight at the bottom. The peak is taken every millisecond.
    EXPECT_NEAR(drawing.parts[3].load, 2.5 * 3 * 9.81, 1e-3);
    EXPECT_THAT(test::refusalOf([] { drawingOf(Experiment(builtInScenarios().find("slinky"))); }),
                HasSubstr("no drawing"));
}

}  // namespace
}  // namespace kinelab
