#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace kinelab::test {
namespace {

using testing::HasSubstr;

ProcessResult fitBounce(const std::string& file, const std::vector<std::string>& more) {
    std::vector<std::string> arguments{"fit",    "square",
                                       "--set",  "pin_x=0",
                                       "--set",  "pin_y=0",
                                       "--set",  "x0=0",
                                       "--set",  "y0=-0.2",
                                       "--vary", "spring_stiffness=5:60",
                                       "--vary", "linear_damping=0:2",
                                       "--json", "--data",
                                       file};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return runCli(arguments, {.folder = sourcePath("tests/measurements")});
}

/// The files are a closed form with 21 N/m, 0.3 N s/m and 2 mm of noise.
void expectTheBounce(const ProcessResult& result) {
    ASSERT_EQ(result.status, 0) << result.err;
    const nlohmann::json run = nlohmann::json::parse(result.out);
    const nlohmann::json& fit = run.at("fit");
    EXPECT_NEAR(fit.at("estimates").at("spring_stiffness").at("value"), 21, 0.05);
    EXPECT_NEAR(run.at("parameters").at("linear_damping"), 0.3, 0.01);
    EXPECT_NEAR(fit.at("rms").at("y"), 0.002, 0.0003);
    EXPECT_EQ(fit.at("converged"), true);
    EXPECT_EQ(run.at("warnings").size(), 0) << result.err;
}

TEST(FitCommand, EveryProgramsFileGivesTheSameBounce) {
    for (const auto& [file, column] : std::map<std::string, std::string>{{"plain.csv", "y"},
                                                                         {"tracker.txt", "y"},
                                                                         {"tracker_tabs.txt", "y"},
                                                                         {"semicolons.csv", "3"},
                                                                         {"vernier.csv", "position"},
                                                                         {"capstone.csv", "Position (m) Run #2"}}) {
        const ProcessResult result = fitBounce("bounce_" + file, {"--match", "y=" + column});
        expectTheBounce(result);
        EXPECT_THAT(result.err, HasSubstr(file == "tracker_tabs.txt" ? "180 rows used, 1 skipped" : "181 rows used"));
    }
}

TEST(FitCommand, FlagsLineUpACameraAndTheSavedFileStandsAlone) {
    const ScratchFolder folder;
    std::istringstream plain(readFile(sourcePath("tests/measurements/bounce_plain.csv")));
    std::string film = "clock:down (px)\n0:999\n";
    plain.ignore(100, '\n');
    double time = 0;
    double y = 0;
    for (char comma = 0; plain >> time >> comma >> y;) {
        film += std::to_string(1000 * (time + 2)) + ":" + std::to_string(500 * (0.3 - y)) + "\n";
    }
    writeFile(folder / "film.txt", film);
    expectTheBounce(fitBounce(folder / "film.txt", {"--match", "y=down",   "--time",   "clock",  "--delimiter",
                                                    ":",       "--unit",   "y=mm",     "--unit", "time=ms",
                                                    "--scale", "y=-2",     "--offset", "y=30cm", "--time-shift",
                                                    "-2",      "--window", "2:",       "--save", folder / "a.toml"}));
    std::filesystem::remove(folder / "film.txt");
    expectTheBounce(runCli({"fit", folder / "a.toml", "--vary", "spring_stiffness=5:60", "--json"}));
}

TEST(FitCommand, BadInputIsExplained) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "--match"},
        {{"--match", "y"}, "CHANNEL=COLUMN"},
        {{"--match", "y=height"}, "1 'time (s)', 2 'y (m)'"},
        {{"--match", "why=y"}, "unknown square channel"},
        {{"--match", "y=y", "--scale", "x=2"}, "unknown matched channel"},
        {{"--match", "y=y", "--scale", "y=0"}, "other than 0"},
        {{"--match", "y=y", "--window", "3:1"}, "a start before its end"},
        {{"--match", "y=y", "--window", "7:8"}, "too few points"},
        {{"--match", "y=y", "--vary", "gravity=1:2:3"}, "NAME=LOW:HIGH"},
        {{"--match", "y=y", "--decimal", "x"}, "--decimal"},
    };
    for (const auto& [arguments, message] : cases) {
        const ProcessResult result = fitBounce("bounce_plain.csv", arguments);
        EXPECT_EQ(result.status, 2) << message;
        EXPECT_THAT(result.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace kinelab::test
