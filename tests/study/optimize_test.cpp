#include "core/study/search/optimize.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "core/model/scene.h"
#include "core/scenarios/registry.h"
#include "tests/support/refusal.h"

namespace kinelab {
namespace {

/// A run of no length, whose results are formulas of x, y and n.
///   hills: a broad hill of height 1 at (2, 2), and a narrow one of height 2 at (8, 7), less (n − 3)²
///   sum: x + y;  radius: the distance from the origin
/// It warns beyond x = 9, and is refused beyond y = 9.5.
class Landscape : public Model {
public:
    explicit Landscape(const Values& values)
        : x_(std::get<double>(values[0])), y_(std::get<double>(values[1])), n_(std::get<double>(values[2])) {
        if (y_ > 9.5) {
            throw InputError(KL_TEXT("y is too large"));
        }
    }

    Plan plan() const override { return {.duration = 1}; }
    Cadence cadence(const State& /*state*/) const override { return {}; }
    State initialState() const override { return {}; }
    std::unique_ptr<Stepper> stepper(const State& /*from*/, double /*until*/) const override {
        return std::make_unique<Finished>();
    }
    Energy measure(const State& /*state*/, std::span<double> /*channels*/) const override { return {}; }
    Scene scene(const State& /*state*/) const override { return {}; }
    std::vector<Setting> refinement() const override { return {}; }

    Conclusion conclude(const Ending& /*ending*/, const std::stop_token& /*stop*/) const override {
        const auto hill = [&](double x, double y, double width) {
            return std::exp(-std::pow(std::hypot(x_ - x, y_ - y) / width, 2));
        };
        return {.results = {hill(2, 2, 2) + 2 * hill(8, 7, 0.4) - (n_ - 3) * (n_ - 3), x_ + y_, std::hypot(x_, y_)},
                .warnings =
                    x_ > 9 ? std::vector<Warning>{Warning::disqualifying("far_out", {}, {})} : std::vector<Warning>()};
    }

private:
    struct Finished : Stepper {
        Arrival advance(double /*time*/, const std::stop_token& /*stop*/) override {
            return {.kind = Arrival::Kind::finished};
        }
        const State& state() override { return still; }
        State still;
    };

    double x_;
    double y_;
    double n_;
};

const Scenario& landscape() {
    static const ScenarioPtr scenario = Scenario::make(
        {.name = "landscape",
         .parameters = {{.name = "x", .defaultValue = 2.0},
                        {.name = "y", .defaultValue = 2.0},
                        {.name = "n", .type = ParameterType::integer, .defaultValue = 3.0}},
         .results = {{.name = "hills"}, {.name = "sum"}, {.name = "radius"}}},
        [](const Values& values, const ModelInputs& /*inputs*/) { return std::make_shared<Landscape>(values); });
    return *scenario;
}

Search overThePlane(const std::string& result) {
    return {.result = result, .ranges = {{"x", 0, 10}, {"y", 0, 10}}};
}

double chosen(const Optimum& optimum, const std::string& name) {
    return std::get<double>(optimum.experiment.get(name));
}

std::string failureOf(const Search& search) {
    try {
        optimize(Experiment(landscape()), search);
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "found";
}

TEST(Optimize, LeavesTheNearHillForTheHigherOneAndRepeats) {
    const Optimum optimum = optimize(Experiment(landscape()), overThePlane("hills"));
    // A peak is flat, so its place is known only to the root of round-off and of the last step.
    EXPECT_NEAR(chosen(optimum, "x"), 8, 1e-4);
    EXPECT_NEAR(chosen(optimum, "y"), 7, 1e-4);
    EXPECT_TRUE(optimum.converged);
    EXPECT_EQ(optimum.sensitivities[0].step, 0.1);
    EXPECT_NEAR(optimum.sensitivities[0].above.change.value(), 2 * std::exp(-1.0 / 16) - 2, 1e-4);

    const Optimum again = optimize(Experiment(landscape()), overThePlane("hills"));
    EXPECT_EQ(again.experiment, optimum.experiment);
    EXPECT_EQ(again.runs, optimum.runs);
}

TEST(Optimize, ChoosesWholeNumbers) {
    const Optimum optimum =
        optimize(Experiment(landscape(), {{"n", 0.0}}), {.result = "hills", .ranges = {{"n", -5, 20}, {"x", 0, 5}}});
    EXPECT_EQ(chosen(optimum, "n"), 3);
    EXPECT_NEAR(optimum.sensitivities[0].below.change.value(), -1, 1e-12);
}

TEST(Optimize, SlidesAlongALimitAndObeysIt) {
    Search search = overThePlane("sum");
    search.requirements = {Requirement::parse("radius <= 5", landscape())};
    const Optimum most = optimize(Experiment(landscape()), search);
    EXPECT_LE(most.summary.results[2], 5);
    EXPECT_NEAR(*most.summary.results[1], 5 * std::numbers::sqrt2, 1e-5);  // The search keeps 1e-7 from a limit.
    EXPECT_TRUE(most.sensitivities[0].below.feasible && !most.sensitivities[0].above.feasible);

    search = {.result = "radius",
              .maximize = false,
              .ranges = search.ranges,
              .requirements = {Requirement::parse("sum>=4", landscape())}};
    EXPECT_NEAR(*optimize(Experiment(landscape()), search).summary.results[2], 2 * std::numbers::sqrt2, 1e-5);
}

TEST(Optimize, CountsNeitherRefusedNorWarnedRuns) {
    Search search = overThePlane("sum");
    const Optimum clean = optimize(Experiment(landscape()), search);
    EXPECT_TRUE(clean.summary.warnings.empty());
    EXPECT_NEAR(*clean.summary.results[1], 9 + 9.5, 1e-3);  // A simplex creeps into a corner between two cliffs.
    search.allowWarnings = true;
    EXPECT_NEAR(*optimize(Experiment(landscape()), search).summary.results[1], 10 + 9.5, 1e-3);
}

TEST(Optimize, SaysWhyNothingIsFeasible) {
    using testing::HasSubstr;
    EXPECT_THAT(failureOf({.result = "sum", .ranges = {{"y", 10, 11}}}), HasSubstr("was refused: y is too large"));
    EXPECT_THAT(failureOf({.result = "sum", .ranges = {{"x", 10, 11}}}), HasSubstr("has the warning far_out"));
    EXPECT_THAT(failureOf({.result = "sum", .ranges = {{"x", 0, 1}}, .requirements = {{"sum", false, 7}}}),
                HasSubstr("has sum = 3, where at least 7 is required"));
}

TEST(Optimize, RefusesAFaultySearchBeforeAnyWork) {
    for (const Search& search :
         std::vector<Search>{{.result = "height", .ranges = {{"x", 0, 1}}},
                             {.result = "sum"},
                             {.result = "sum", .ranges = {{"x", 1, 1}}},
                             {.result = "sum", .ranges = {{"x", 2, 1}}},
                             {.result = "sum", .ranges = {{"n", 0.5, 3}}},
                             {.result = "sum", .ranges = {{"x", 0, 1}, {"x", 2, 3}}},
                             {.result = "sum", .ranges = {{"x", 0, 1}}, .requirements = {{"weight", true, 1}}}}) {
        EXPECT_THROW(optimize(Experiment(landscape()), search, {}, [](const SearchProgress&) { FAIL(); }), InputError);
    }
    EXPECT_THAT(test::refusalOf([] { Requirement::parse("sum<3", landscape()); }), testing::HasSubstr("RESULT<=VALUE"));
}

TEST(Optimize, ReportsItsProgressAndStops) {
    std::stop_source source;
    SearchProgress last;
    const auto watch = [&](const SearchProgress& progress) {
        EXPECT_TRUE(progress.runs == last.runs + 1 && progress.part > last.part && progress.best >= last.best);
        last = progress;
        if (progress.runs == 50) {
            source.request_stop();
        }
    };
    EXPECT_THROW(optimize(Experiment(landscape()), overThePlane("hills"), source.get_token(), watch), Interrupted);
    EXPECT_LE(last.runs, 51);  // The other search may finish the run that it is on.
    EXPECT_EQ(last.settings.size(), 2);
}

TEST(Optimize, FindsTheTrebuchetsBestSlingAndHook) {
    const Scenario& trebuchet = builtInScenarios().find("trebuchet");
    const Search search{.result = "range",
                        .ranges = {SearchRange::parse("sling_length=0.2:0.8", trebuchet),
                                   SearchRange::parse("hook_angle=0:90deg", trebuchet)}};
    const Optimum optimum = optimize(Experiment(trebuchet), search);
    EXPECT_NEAR(*optimum.summary.results[trebuchet.resultIndex("range")], 80.4187,
                1e-4);  // The reference's last digit.
    EXPECT_EQ(optimum.summary.results, simulate(optimum.experiment).results);
}

}  // namespace
}  // namespace kinelab
