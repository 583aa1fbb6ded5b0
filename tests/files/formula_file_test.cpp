// Users' variables, ties, channels and results, from the file to the run. Results are good to 1e-6.

#include <gmock/gmock.h>

#include <numbers>

#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/support/mutation.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"
#include "tests/support/runs.h"
#include "tests/support/soak.h"

namespace kinelab::test {
namespace {

Document withFormulas(const std::string& scenario, const std::string& tables) {
    return parseDocument("format = 2\nscenario = '" + scenario + "'\n" + tables, builtInScenarios(), "mine.toml");
}

TEST(Formulas, ResultsOfAKnownCurveAreFoundBetweenTheSamplesInEveryKindOfModel) {
    const std::string tables = R"toml([parameters]
duration = 2
[channels]
wave = "3 + 2 * sin(2 * pi * time / 0.4 + 0.3)"
[results]
swing = {formula = "(top - bottom) / 2"}
top = {max = "wave"}
bottom = {min = "wave", from = 0.5, to = 1.5}
middle = {mean = "wave"}
size = {rms = "wave - 3"}
cycle = {period = "wave"}
once = {period = "wave", to = 0.5}
later = {value = "wave", at = 1}
last = {value = "time", at = "end"}
twice = {formula = "2 * once"}
)toml";
    for (const char* scenario : {"square", "slinky", "gyrotower"}) {
        const FinishedRun run(withFormulas(scenario, tables).experiment);
        for (const auto& [name, value] : std::map<std::string, double>{{"top", 5},
                                                                       {"bottom", 1},
                                                                       {"swing", 2},
                                                                       {"middle", 3},
                                                                       {"size", std::numbers::sqrt2},
                                                                       {"cycle", 0.4},
                                                                       {"later", 3 - 2 * std::sin(0.3)},
                                                                       {"last", 2}}) {
            EXPECT_NEAR(run.result(name), value, 4e-6) << scenario << " " << name;
        }
        EXPECT_EQ(run.maybeResult("once"), std::nullopt);
        EXPECT_EQ(run.maybeResult("twice"), std::nullopt);
    }
}

TEST(Formulas, AnEventMarksAMomentAndOneThatNeverHappensLeavesNoResult) {
    const std::string tables = R"toml([results]
thrown_at = {value = "projectile_speed", at = "release"}
apex = {max = "projectile_y", from = "release"}
let_go = {value = "projectile_y", at = "release"}
)toml";
    Experiment experiment = withFormulas("trebuchet", tables).experiment;
    const FinishedRun run(experiment);
    const double upward = run.result("release_speed") * std::sin(run.result("release_angle"));
    EXPECT_NEAR(run.result("thrown_at"), run.result("release_speed"), 1e-5);
    EXPECT_NEAR(run.result("apex") - run.result("let_go"),
                upward * upward / (2 * std::get<double>(experiment.get("gravity"))), 1e-5);
    experiment.set("counterweight_mass", 1e-3);
    EXPECT_EQ(FinishedRun(experiment).maybeResult("apex"), std::nullopt);
}

TEST(Formulas, AChannelIsEmptyWhereItHasNoValue) {
    const FinishedRun run(
        withFormulas("square", "parameters.duration = 2\nchannels.root = 'sqrt(time - 1)'").experiment);
    EXPECT_TRUE(std::isnan(run.history("root").front()));
    EXPECT_DOUBLE_EQ(run.final("root"), 1);
}

TEST(Formulas, ANameHidesABuiltInOneWhichKeepsItsDefault) {
    const FinishedRun plain(Experiment(builtInScenarios().find("square"), {{"duration", 1.0}}));
    const FinishedRun run(withFormulas("square",
                                       "parameters.duration = 1\nvariables.gravity = 3\n"
                                       "channels.x = 'gravity * time'\nresults.y_min = {max = 'x'}")
                              .experiment);
    EXPECT_EQ(run.final("y"), plain.final("y"));
    EXPECT_DOUBLE_EQ(run.result("y_min"), 3);
}

TEST(Formulas, AFaultIsRefusedWithItsLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"channels.a = 'spring_forse'", "spring_force"},
        {"channels.a = '1 + * 2'", "column 5"},
        {"channels = {hen = 'egg', egg = 'hen'}", "egg"},
        {"variables.a = 1\nchannels.a = 'y'", "'a'"},
        {"parameters.density = 'width - 1'", "-0.6"},
        {"parameters.width = 'y'", "'y'"},
        {"parameters.width = '3 kg'", "length"},
        {"variables.a = {value = 3, max = 2}", "2"},
        {"variables.2a = 1", "letter"},
        {"results.a = {max = 'y', min = 'y'}", "one of"},
        {"results.a = {value = 'y', at = 'release'}", "release"},
        {"results.a = {formula = 'y'}", "'y'"}};
    for (const auto& [line, cause] : faults) {
        EXPECT_THAT(refusalOf([&] { withFormulas("square", line).experiment.build(); }),
                    testing::AllOf(testing::HasSubstr(cause), testing::ContainsRegex("line [34]")))
            << line;
    }
    std::string many;
    for (int i = 0; i < 200; ++i) {
        many += "variables.v" + std::to_string(i) + " = 1\n";
    }
    EXPECT_NO_THROW(withFormulas("square", many));
    EXPECT_THAT(refusalOf([&] { withFormulas("square", many + "variables.more = 1"); }), testing::HasSubstr("200"));
}

TEST(Formulas, AMutatedFileIsRefusedOrSavedAsRead) {
    const std::string sound = readFile(sourcePath("tests/released/format-2.toml"));
    std::mt19937 random(13);
    for (int trial = 0; trial < rounds(2'000, 100'000); ++trial) {
        const std::string damaged = mutated(sound, random);
        Document document;
        if (refusalOf([&] { document = parseDocument(damaged, builtInScenarios(), "file"); }) == "accepted") {
            ASSERT_EQ(parseDocument(formatDocument(document), builtInScenarios(), "saved"), document) << damaged;
        }
    }
}

TEST(Formulas, AMutatedOneIsRefusedOrHasAValue) {
    std::mt19937 random(14);
    int accepted = 0;
    for (int trial = 0; trial < rounds(5'000, 300'000); ++trial) {
        const std::string text = mutated("-2^2 + (90deg > 1 && 1ft < 31cm ? hypot(3, 4.5e-1) : 0) * pi", random);
        refusalOf([&] {
            const Formula formula(text);
            accepted += 1;
            EXPECT_FALSE(formula.uses().empty() && std::isinf(formula.constant())) << text;
        });
    }
    EXPECT_GT(accepted, 50);
}

}  // namespace
}  // namespace kinelab::test
