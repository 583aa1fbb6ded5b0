#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/process.h"

namespace kinelab::test {
namespace {

using Words = std::vector<std::string>;
using testing::HasSubstr;

Words partsOf(const std::string& text, char mark) {
    Words parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, mark);) {
        parts.push_back(part);
    }
    return parts;
}

ProcessResult runLine(const std::string& line, const ProcessOptions& options = {}) {
    return runCli(partsOf(line, ' '), options);
}

TEST(SweepCommand, ARowIsTheSingleRunToTheBit) {
    const std::string sweep =
        "sweep gyrotower --set duration=1.5 --vary spin_pattern=same,alternating --vary radius=80cm:1.1:4 --csv -";
    const ProcessResult result = runLine(sweep);
    EXPECT_EQ(result.out, runLine(sweep + " --jobs 1", {.environment = germanLocale()}).out);
    const Words lines = partsOf(result.out, '\n');
    ASSERT_EQ(lines.size(), 9) << result.err;
    EXPECT_THAT(lines[0], testing::AllOf(testing::StartsWith("run,spin_pattern,radius (m),outcome,"),
                                         testing::EndsWith(",warnings,message")));
    EXPECT_THAT(lines[6], testing::StartsWith("6,alternating,0.9,completed,"));

    const auto single = nlohmann::json::parse(runLine("run gyrotower --set duration=1.5 --set radius=0.9 --json").out);
    const Words header = partsOf(lines[0], ',');
    const Words row = partsOf(lines[6], ',');
    for (std::size_t column = 4; column + 2 < header.size(); ++column) {
        const std::string name = partsOf(header[column], ' ')[0];
        EXPECT_EQ(std::stod(row[column]), single.at(single.at("results").contains(name) ? "results" : "final").at(name))
            << name;
    }
}

TEST(SweepCommand, EveryScenarioHasDistinctColumnsWithAllItsParametersVaried) {
    for (const auto& scenario : nlohmann::json::parse(runLine("list --json").out)) {
        Words words{"sweep", scenario.at("name"), "--csv", "-", "--shard", "2/2"};
        const auto described = nlohmann::json::parse(runCli({"describe", scenario.at("name"), "--json"}).out);
        for (const auto& parameter : described.at("parameters")) {
            const auto& value = parameter.at("default");
            words.insert(words.end(), {"--vary", parameter.at("name").get<std::string>() + "=" +
                                                     (value.is_string() ? value.get<std::string>() : value.dump())});
        }
        const ProcessResult result = runCli(words);
        ASSERT_EQ(partsOf(result.out, '\n').size(), 1) << result.err;
        Words names = partsOf(result.out, ',');
        std::ranges::sort(names);
        EXPECT_EQ(std::ranges::adjacent_find(names), names.end()) << result.out;
    }
}

TEST(SweepCommand, ARefusedCombinationIsARow) {
    const ProcessResult result =
        runLine("sweep gyrotower --set push_level=4 --set duration=0.1 --vary gyroscopes=3,4 --csv -");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(partsOf(result.out, '\n'),
                testing::ElementsAre(testing::_, testing::MatchesRegex("1,3,refused,+\"push_level = 4.*"),
                                     HasSubstr("2,4,completed,")));
}

TEST(SweepCommand, ShardsOfAStudyRunByGnuParallelMergeIntoTheWholeFile) {
    const ScratchFolder folder;
    std::filesystem::copy_file(sourcePath("resources/examples/gyrotower_figure_5.toml"), folder / "study.toml");
    const Environment environment{{"PATH", programPath("kinelab-cli").parent_path().string() + ":/usr/bin:/bin"},
                                  {"HOME", folder.path()}};
    // The commands of docs/studies.md. Five shards do not divide the panels' 12, 4 and 6 runs.
    const ProcessResult result = runProgram({"/bin/sh", "-ec", R"(
        parallel kinelab-cli sweep study.toml --set duration=1.2 --jobs 1 --shard {}/5 --csv part{}.csv ::: $(seq 5)
        { head -n 1 part1.csv; tail -q -n +2 part*.csv | sort -t, -k1,1n; } >merged.csv)"},
                                            {.environment = environment, .folder = folder.path()});
    ASSERT_EQ(result.status, 0) << result.err;
    const std::string whole = runLine("sweep study.toml --set duration=1.2 --csv -", {.folder = folder.path()}).out;
    EXPECT_EQ(partsOf(whole, '\n').size(), 23);
    EXPECT_EQ(readFile(folder / "merged.csv"), whole);
    EXPECT_THAT(partsOf(readFile(folder / "part2.csv"), '\n').at(4), testing::StartsWith("17,3,3,same,1,"));
}

TEST(SweepCommand, AnInterruptionLeavesNoFile) {
    const ScratchFolder folder;
    Process process(
        {programPath("kinelab-cli"), "sweep", "gyrotower", "--vary", "radius=1:2:100000", "--csv", folder / "out.csv"});
    ASSERT_TRUE(eventually([&] { return !std::filesystem::is_empty(folder.path()); }));
    process.signal(SIGINT);
    EXPECT_EQ(process.wait().status, 130);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(StudyCommands, RefuseBadInputAndPrintNothing) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"sweep gyrotower --csv -", "nothing is varied"},
        {"sweep gyrotower --vary radius=1,2", "--csv"},
        {"sweep gyrotower --vary radius=1,2 --csv - --set radios=1", "radios"},
        {"sweep gyrotower --vary radius=1,2 --csv - --jobs 0", "--jobs"},
        {"sweep gyrotower --vary radius=1,2 --csv - --shard 3/2", "from 1 to 2"},
        {"sweep gyrotower --vary radius=1,2 --csv - --shard 1", "K/N"},
        {"optimize trebuchet --vary sling_length=0.2:0.8", "--maximize"},
        {"optimize trebuchet --maximize range --minimize range --vary sling_length=0.2:0.8", "2 goals"},
        {"optimize trebuchet --maximize rang --vary sling_length=0.2:0.8", "did you mean 'range'"},
        {"optimize trebuchet --maximize range --vary sling_length=0.2:0.8:5", "LOW:HIGH"},
        {"optimize trebuchet --maximize range --vary sling_length=0.2:0.8 --require range<=3kg", "limit on range"},
    };
    for (const auto& [line, message] : faults) {
        const ProcessResult result = runLine(line);
        EXPECT_TRUE(result.status == 2 && result.out.empty()) << line;
        EXPECT_THAT(result.err, HasSubstr(message));
    }
}

TEST(OptimizeCommand, ObeysALimitAndSavesTheBestRun) {
    const ScratchFolder folder;
    const ProcessResult result = runLine(
        "optimize trebuchet --maximize range --vary sling_length=0.2:0.8 --vary hook_angle=0:90deg --require "
        "release_speed<=25 --json --save best.toml",
        {.folder = folder.path()});
    ASSERT_EQ(result.status, 0) << result.err;
    auto best = nlohmann::json::parse(result.out);
    EXPECT_LE(best.at("results").at("release_speed"), 25);
    EXPECT_GT(best.at("results").at("range"), 25 * 25 / 9.81);  // The farthest throw at that speed from the ground.
    EXPECT_EQ(best.at("search").at("converged"), true);
    best.erase("search");
    EXPECT_EQ(best, nlohmann::json::parse(runLine("run best.toml --json", {.folder = folder.path()}).out));
}

TEST(OptimizeCommand, FailsAndSavesNothingIfNothingIsFeasible) {
    const ScratchFolder folder;
    const ProcessResult result =
        runLine("optimize trebuchet --maximize range --vary sling_length=0.2:0.8 --require range>=1km --save best.toml",
                {.folder = folder.path()});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("nothing feasible"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace kinelab::test
