#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace kinelab::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json printedJson(const std::vector<std::string>& arguments) {
    const ProcessResult result = runCli(arguments);
    EXPECT_EQ(result.status, 0) << result.err;
    return json::parse(result.out);
}

TEST(CommandLine, DescribesWhatEachScenarioReports) {
    const json scenarios = printedJson({"list", "--json"});
    ASSERT_FALSE(scenarios.empty());
    for (const json& scenario : scenarios) {
        const json described = printedJson({"describe", scenario.at("name"), "--json"});
        const json run = printedJson({"run", scenario.at("name"), "--json"});
        for (const json& parameter : described.at("parameters")) {
            EXPECT_EQ(run.at("parameters").at(parameter.at("name").get<std::string>()), parameter.at("default"));
            EXPECT_TRUE(parameter.contains("choices") || parameter.at("slider_min") < parameter.at("slider_max"));
        }
        for (const json& result : described.at("results")) {
            EXPECT_TRUE(run.at("results").contains(result.at("name")));
        }
        EXPECT_EQ(run.at("final").size(), described.at("channels").size() + 1);
        EXPECT_THAT(runCli({"run", scenario.at("name")}).out, HasSubstr("energy_error"));
    }
}

TEST(CommandLine, ASavedFileGivesTheSameRunWhateverIsSampled) {
    const ScratchFolder folder;
    for (const json& scenario : printedJson({"list", "--json"})) {
        const json first = printedJson(
            {"run", scenario.at("name"), "--set", "gravity=30 ft/s^2", "--save", folder / "опыт 1.toml", "--json"});
        EXPECT_DOUBLE_EQ(first.at("parameters").at("gravity"), 9.144);
        EXPECT_EQ(first, printedJson({"run", folder / "опыт 1.toml", "--json", "--csv", folder / "a.csv",
                                      "--sample-interval", "7ms"}));
    }
}

TEST(CommandLine, CsvIsTheSameInAGermanLocale) {
    const std::vector<std::string> arguments{"run", "gyrotower", "--set", "duration=0.5", "--csv", "-"};
    const ProcessResult plain = runCli(arguments, {.environment = {{"LC_ALL", "C"}}});
    EXPECT_THAT(plain.out, testing::AllOf(testing::StartsWith("time (s),"), HasSubstr("\n0.006,")));
    EXPECT_TRUE(plain.out == runCli(arguments, {.environment = germanLocale()}).out);
}

TEST(CommandLine, BadInputIsExplainedAndChangesNothing) {
    const ScratchFolder folder;
    writeFile(folder / "a.csv", "old");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--set", "spin_rat=3"}, "did you mean 'spin_rate'"},
        {{"--set", "radius=2kg"}, "wrong kind"},
        {{"--set", "radius=nan"}, "radius = 'nan'"},
        {{"--set", "gyroscopes=101"}, "from 1 to 100"},
        {{"--set", "radius"}, "NAME=VALUE"},
        {{"--preset", "none"}, "unknown gyrotower preset"},
        {{"--sample-interval", "-1"}, "--sample-interval = '-1'"},
        {{"--set", "time_step=1e-8", "--sample-interval", "1e-8"}, "10^8 rows"},
        {{"--jsn"}, "did you mean '--json'"},
        {{"--save", "--json"}, "--save has no value"},
        {{"--save", "./a.csv"}, "different files"},
        {{"--csv", "-", "--json"}, "standard output"},
    };
    for (auto [arguments, message] : cases) {
        arguments.insert(arguments.begin(), {"run", "gyrotower", "--csv", "a.csv"});
        const ProcessResult result = runCli(arguments, {.folder = folder.path()});
        EXPECT_EQ(result.status, 2) << message;
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, HasSubstr(message));
    }
    EXPECT_EQ(readFile(folder / "a.csv"), "old");
    EXPECT_EQ(runCli({}).status, 2);
    EXPECT_THAT(runCli({"rnu"}).err, HasSubstr("did you mean 'run'"));
}

TEST(CommandLine, ADivergedRunPrintsItsJsonAndFails) {
    const ProcessResult result = runCli({"run", "gyrotower", "--set", "time_step=0.01", "--json"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("time_step"));
    const json run = json::parse(result.out);
    EXPECT_EQ(run.at("outcome"), "diverged");
    EXPECT_TRUE(run.at("results").at("energy_error").is_null());
}

TEST(CommandLine, HasHelpAndAVersion) {
    EXPECT_THAT(runCli({"--help"}).out, HasSubstr("Examples:"));
    EXPECT_THAT(runCli({"run", "--help"}).out, HasSubstr("kinelab-cli run gyrotower"));
    EXPECT_THAT(runCli({"--version"}).out, testing::MatchesRegex("kinelab-cli [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

}  // namespace
}  // namespace kinelab::test
