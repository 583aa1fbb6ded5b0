// Answers that must not be given with confidence.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/process.h"

namespace kinelab::test {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

json answerTo(const std::string& line) {
    std::istringstream stream(line + " --json");
    const ProcessResult result =
        runCli({std::istream_iterator<std::string>(stream), {}}, {.timeout = std::chrono::seconds(250)});
    EXPECT_EQ(result.status, 0) << result.err;
    return json::parse(result.out);
}

std::vector<std::string> warningsIn(const json& answer) {
    std::vector<std::string> codes;
    for (const json& warning : answer.at("warnings")) {
        codes.push_back(warning.at("code"));
    }
    return codes;
}

TEST(Doubts, AnotherOutcomeAtAFinerStepIsNotTrusted) {
    const json coarse = answerTo("run trebuchet --preset pumpkin_chunker --set tolerance=0.1 --check-accuracy");
    EXPECT_EQ(coarse["outcome"], "arm_hit_ramp");
    EXPECT_EQ(coarse["accuracy"]["trusted"], false);
    EXPECT_THAT(coarse["accuracy"]["verdict"].get<std::string>(), HasSubstr("makes it thrown"));
    EXPECT_EQ(answerTo("run trebuchet --preset pumpkin_chunker --check-accuracy")["accuracy"]["trusted"], true);
}

TEST(Doubts, TheFinestToleranceIsComparedWithAnotherOne) {
    const json accuracy = answerTo("run trebuchet --set tolerance=1e-15 --check-accuracy")["accuracy"];
    EXPECT_THAT(accuracy["verdict"].get<std::string>(), HasSubstr("tolerance = 1e-13"));
    EXPECT_GT(accuracy["results"]["range"], 0);
}

TEST(Doubts, AChaoticOptimumIsNotTrusted) {
    EXPECT_THAT(warningsIn(answerTo("optimize square --set linear_damping=0 --set angular_damping=0 --set duration=40 "
                                    "--set tolerance=1e-7 --maximize turns --vary x0=0.3:0.5")),
                Contains("untrusted_optimum"));
}

TEST(Doubts, AParameterWithNoEffectIsNamedAndLeftAlone) {
    const json best = answerTo("optimize trebuchet --maximize range --vary projectile_diameter=0.01:0.2");
    EXPECT_THAT(warningsIn(best), Contains("no_effect"));
    EXPECT_EQ(best["parameters"], answerTo("run trebuchet")["parameters"]);
}

TEST(Doubts, AnOptimumBesideACrashIsOnACliff) {
    EXPECT_THAT(warningsIn(answerTo("optimize trebuchet --maximize range --allow-warnings --vary "
                                    "arm_length=0.3:0.8 --vary roller_offset=0.05:0.5 --vary hook_angle=0:90deg")),
                Contains("on_a_cliff"));
}

TEST(Doubts, ASmoothPeakHasNoWarning) {
    EXPECT_THAT(warningsIn(answerTo("optimize trebuchet --maximize range --vary hook_angle=0:90deg")), IsEmpty());
}

TEST(Doubts, EqualLimitsHoldToAPartInAMillion) {
    const json best = answerTo(
        "optimize trebuchet --minimize release_speed --vary hook_angle=0:90deg --vary sling_length=0.3:0.7 "
        "--require range>=20 --require range<=20");
    EXPECT_NEAR(best["results"]["range"].get<double>(), 20, 20e-6);
}

TEST(Doubts, WindWithoutDragWarnsAndStillCountsInASearch) {
    EXPECT_THAT(warningsIn(answerTo("run trebuchet --set wind_speed=5")), Contains("no_drag"));
    EXPECT_THAT(warningsIn(answerTo("run trebuchet --set wind_speed=5 --set drag_coefficient=0.47")),
                Not(Contains("no_drag")));
    const std::string search = "optimize trebuchet --maximize range --vary hook_angle=0:90deg";
    EXPECT_EQ(answerTo(search + " --set wind_speed=5")["results"]["range"], answerTo(search)["results"]["range"]);
}

TEST(Doubts, ACubicSliderIsCalledCubic) {
    std::map<std::string, std::string> scales;
    const json described = answerTo("describe square");
    for (const json& parameter : described["parameters"]) {
        scales[parameter["name"]] = parameter.value("slider_scale", "");
    }
    EXPECT_EQ(scales["angular_damping"], "cubic");
    EXPECT_EQ(scales["density"], "log");
    EXPECT_EQ(scales["x0"], "linear");
}

TEST(Doubts, HertzInATorqueKeepsItsValueAndWarns) {
    const json run = answerTo("run square --set duration=1 --set angular_damping=0.002N*m/Hz");
    EXPECT_EQ(run["parameters"]["angular_damping"], 0.002);
    EXPECT_THAT(warningsIn(run), Contains("ambiguous_unit"));
    EXPECT_THAT(warningsIn(answerTo("run square --set duration=1 --set angular_damping=0.002N*m*s")), IsEmpty());
}

TEST(Doubts, ATowerALittleBelowItsCriticalSpinIsNotSaidToFall) {
    const json run = answerTo("run gyrotower --set gyroscopes=5 --set spin_pattern=alternating --set spin_rate=21");
    ASSERT_THAT(warningsIn(run), testing::ElementsAre("below_critical_spin"));
    EXPECT_THAT(run["warnings"][0]["message"].get<std::string>(), HasSubstr("climbs back"));
}

TEST(Doubts, TheSoftSlinkyOverlapsWhereTheFrontsOvershootSaysItWill) {
    // A step in a chain overshoots by the peak of the Airy integral, 1.2744. The time nears its limit as N^(-2/3).
    const auto overlap = [](const char* masses) {
        return answerTo(std::string("run slinky --preset soft --set duration=0.4 --set masses=") +
                        masses)["results"]["first_overlap_time"]
            .get<double>();
    };
    const double coarse = overlap("100");
    const double fine = overlap("800");
    EXPECT_NEAR(fine - (coarse - fine) / 3, 1.5 - 1.2744, 0.005);  // Half the spacing of the coarser chain's links.
}

TEST(Terminal, CtrlCStopsAShellsLoop) {
    const ScratchFolder folder;
    writeFile(folder / "loop.sh",
              "for i in 1 2; do kinelab-cli sweep gyrotower --vary radius=1:2:100000 --csv out.csv; touch went-on; "
              "break; done\n");
    // `script` gives the loop a terminal, and types what it is sent.
    const ProcessResult result =
        runProgram({"bash", "-c",
                    "{ until compgen -G '.kinelab-*' >/dev/null; do sleep 0.05; done; printf '\\003'; } | "
                    "script -qec 'bash loop.sh' /dev/null"},
                   {.environment = {{"PATH", pathWithPrograms()}, {"SHELL", "/bin/bash"}}, .folder = folder.path()});
    EXPECT_EQ(result.status, 130);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace kinelab::test
