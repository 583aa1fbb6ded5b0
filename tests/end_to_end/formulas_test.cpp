// Formulas work wherever built-in names do. The machine is a plain mass on a spring, whose period is 2π / rate.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <numbers>

#include "tests/support/process.h"

namespace kinelab::test {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

ProcessResult onTheSpring(const char* command, std::vector<std::string> words) {
    words.insert(words.begin(), {command, sourcePath("tests/released/format-2.toml")});
    const ProcessResult result = runCli(words);
    EXPECT_EQ(result.status, 0) << result.err;
    return result;
}

nlohmann::json jsonOnTheSpring(const char* command, std::vector<std::string> words) {
    words.emplace_back("--json");
    return nlohmann::json::parse(onTheSpring(command, words).out);
}

TEST(UsersFormulas, AreInTheJsonTheAccuracyCheckAndTheSpectrum) {
    const auto run = jsonOnTheSpring("run", {"--set", "duration=20", "--check-accuracy", "--spectrum", "y"});
    EXPECT_EQ(run["formulas"]["spring_stiffness"], "density * width^2 * rate^2");
    EXPECT_NEAR(run["parameters"]["spring_stiffness"], 25, 1e-12);
    EXPECT_NEAR(run["results"]["cycle"], fullTurn / 5, 2e-6);
    EXPECT_LT(run["accuracy"]["results"]["cycle"].get<double>(), 2e-6);
    EXPECT_NEAR(run["spectrum"]["y"][0]["frequency"], 5 / fullTurn, 1e-3);
    EXPECT_NEAR(run["spectrum"]["y"][0]["amplitude"], 0.08, 8e-4);
}

TEST(UsersFormulas, ASettingUntiesAParameter) {
    const auto run = jsonOnTheSpring("run", {"--set", "spring_stiffness=36"});
    EXPECT_FALSE(run["formulas"].contains("spring_stiffness"));
    EXPECT_NEAR(run["results"]["cycle"], fullTurn / 6, 2e-6);
}

TEST(UsersFormulas, TiesFollowASweepAndASearch) {
    const std::string csv = onTheSpring("sweep", {"--vary", "rate=4,8", "--csv", "-"}).out;
    EXPECT_THAT(csv, testing::AllOf(testing::HasSubstr("cycle (s)"), testing::HasSubstr(",1.57079"),
                                    testing::HasSubstr(",0.78539")));
    const auto best =
        jsonOnTheSpring("optimize", {"--result", "miss (s)=abs(cycle-1)", "--minimize", "miss", "--vary", "rate=4:9"});
    EXPECT_NEAR(best["parameters"]["rate"], fullTurn, 1e-3);  // The search's own tolerance.
}

TEST(UsersFormulas, AVariableIsFittedToAChannelOfTheUsersOwn) {
    const ScratchFolder folder;
    onTheSpring("run", {"--set", "rate=5.3", "--columns", "power", "--csv", folder / "power.csv"});
    EXPECT_THAT(readFile(folder / "power.csv"), testing::StartsWith("time (s),power (W)\n"));
    const auto fitted =
        jsonOnTheSpring("fit", {"--data", folder / "power.csv", "--match", "power=power", "--vary", "rate=4:6"});
    EXPECT_NEAR(fitted["fit"]["estimates"]["rate"]["value"], 5.3, 1e-6);
}

}  // namespace
}  // namespace kinelab::test
