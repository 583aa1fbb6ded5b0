// What the reference cases leave out. Each expected value is a closed form, and tolerances are 1e-7 unless a reason is
// given: the solver's is 1e-10 a step.

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr double gravity = 9.81;

Experiment machine(const std::string& points, const std::string& parts, double duration = 1,
                   const std::string& more = "") {
    return parseDocument("scenario = 'mechanism'\n[points]\n" + points + "\n[parts]\n" + parts +
                             "\n[parameters]\nduration = " + exactNumber(duration) + "\n" + more,
                         builtInScenarios(), "a.toml")
        .experiment;
}

const std::string groundPoints =
    "l = {at = [-3, 0], fixed = true}\nm = {at = [0, 0], fixed = true}\nr = {at = [3, 0], fixed = true}\n";
const std::string twoFloors =
    "floor = {kind = 'body', points = ['l', 'm']}\nfloor2 = {kind = 'body', points = ['m', 'r']}\n";

TEST(HardMachines, BoxesDisksAndPointsCrossASeamInTheFloor) {
    const FinishedRun run(
        machine(groundPoints +
                    "a = {at = [-1, 0], velocity = [3, 0]}\nb = {at = [-0.7, 0]}\nc = {at = [-0.7, 0.1]}\nd = {at = "
                    "[-1, 0.1]}\n"
                    "hub = {at = [-2, 0.2], velocity = [2.5, 0]}\nbead = {at = [-2.5, 0], mass = 1, velocity = [3, 0]}",
                twoFloors + "box = {kind = 'body', points = ['a', 'b', 'c', 'd'], mass = 1, omega = 0}\n"
                            "disk = {kind = 'body', points = ['hub'], radius = 0.2, mass = 1, omega = -12.5}\n"
                            "one = {kind = 'contact', between = ['box', 'floor', 'floor2'], friction = 0.1}\n"
                            "two = {kind = 'contact', between = ['disk', 'floor', 'floor2'], friction = 0.5}\n"
                            "three = {kind = 'contact', between = ['bead', 'floor', 'floor2']}"));
    EXPECT_NEAR(run.final("a.x"), 2 - 0.1 * gravity / 2, 1e-7);
    EXPECT_NEAR(run.final("disk.x"), 0.5, 1e-7);
    EXPECT_NEAR(run.final("bead.x"), 0.5, 1e-7);
    EXPECT_NEAR(run.final("bead.y"), 0, 1e-7);
}

TEST(HardMachines, ThinThingsStopAtAWallButGoOverAnEdge) {
    for (const auto& [height, stops] : {std::pair("1", true), {"-1", false}}) {
        for (const char* wall : {"['m', 'far']", "['far', 'm']"}) {
            const FinishedRun run(
                machine(groundPoints + "far = {at = [0, " + height +
                            "], fixed = true}\nbead = {at = [-1, 0], mass = 1, velocity = [2, 0]}\n"
                            "a = {at = [-1.5, 0], velocity = [2, 0]}\nb = {at = [-1, 0]}",
                        twoFloors + "wall = {kind = 'body', points = " + wall +
                            "}\nplank = {kind = 'body', points = ['a', 'b'], mass = 1, omega = 0}\n"
                            "one = {kind = 'contact', between = ['bead', 'floor', 'floor2', 'wall']}\n"
                            "two = {kind = 'contact', between = ['plank', 'floor', 'floor2', 'wall']}"));
            EXPECT_NEAR(run.final("bead.x"), stops ? 0 : 1, 1e-7) << height << wall;
            EXPECT_NEAR(run.final("b.x"), stops ? 0 : 1, 1e-7) << height << wall;
        }
    }
}

TEST(HardMachines, NothingPassesThroughAThinBar) {
    const FinishedRun run(
        machine(groundPoints +
                    "shot = {at = [1, 1], mass = 1, velocity = [0, -1000]}\na = {at = [-2, 0.5]}\nb = {at = [-1, 0.5]}",
                twoFloors + "plank = {kind = 'body', points = ['a', 'b'], mass = 1}\nhit = {kind = 'contact', between "
                            "= ['shot', 'plank', 'floor', 'floor2']}"));
    EXPECT_NEAR(run.final("shot.y"), 0, 1e-7);
    EXPECT_NEAR(run.final("plank.y"), 0, 1e-7);
    EXPECT_NEAR(run.final("hit.force"), 2 * gravity, 1e-7);
}

TEST(HardMachines, WallsThatMerelyTouchADiskDoNotHoldIt) {
    const FinishedRun run(
        machine("a = {at = [-0.1, 1], fixed = true}\nb = {at = [-0.1, -9], fixed = true}\nc = {at = [0.1, -9], fixed = "
                "true}\nd = {at = [0.1, 1], fixed = true}\nhub = {at = [0, 0]}",
                "left = {kind = 'body', points = ['a', 'b']}\nright = {kind = 'body', points = ['c', 'd']}\ndisk = "
                "{kind = 'body', points = ['hub'], radius = 0.1, mass = 1}\n"
                "touch = {kind = 'contact', between = ['disk', 'left', 'right'], friction = 0.8}"));
    EXPECT_NEAR(run.final("disk.y"), -gravity / 2, 1e-7);
}

TEST(HardMachines, ALadderStandsIfAnyForcesHoldIt) {
    // With μ at both ends, it stands where tan(angle) ≥ (1 − μ²) / 2μ, which is 0.75 here.
    for (const auto& [height, stands] : {std::pair("0.7501", true), {"0.7499", false}}) {
        const FinishedRun run(machine(
            groundPoints + "top = {at = [0, 3], fixed = true}\nfoot = {at = [1, 0]}\nhead = {at = [0, " + height + "]}",
            twoFloors + "wall = {kind = 'body', points = ['top', 'm']}\nladder = {kind = 'body', points = ['foot', "
                        "'head'], mass = 1}\n"
                        "touch = {kind = 'contact', between = ['ladder', 'wall', 'floor2'], friction = 0.5}"));
        EXPECT_EQ(run.final("foot.x") < 1 + 1e-9, stands) << height;
    }
}

TEST(HardMachines, AJamSaysWhenAndWhere) {
    const FinishedRun inLine(
        machine(groundPoints + "load = {at = [1, 0], mass = 1}",
                "a = {kind = 'rod', points = ['l', 'load']}\nb = {kind = 'rod', points = ['load', 'r']}"));
    EXPECT_EQ(inLine.summary.outcome, "jammed");
    EXPECT_LT(inLine.summary.endTime, 0.05);

    const FinishedRun hoisted(
        machine("pulley = {at = [0, 0], fixed = true}\nother = {at = [1, 0], fixed = true}\n"
                "light = {at = [0, -1], mass = 1}\nheavy = {at = [1, -1], mass = 3}",
                "cord = {kind = 'rope', points = ['light', 'pulley', 'other', 'heavy']}"));
    EXPECT_NEAR(hoisted.summary.endTime, std::sqrt(4 / gravity), 1e-5);  // It stops 1e-6 of the size short.
    EXPECT_THAT(hoisted.summary.warnings.at(0).message.english(), AllOf(HasSubstr("0.6386 s"), HasSubstr("'cord'")));
}

TEST(HardMachines, DoubtfulForcesAreNamed) {
    const auto withPart = [](const std::string& file, const std::string& part) {
        return FinishedRun(parseDocument(readFile(sourcePath("tests/cases/mechanisms/" + file)) + part,
                                         builtInScenarios(), file)
                               .experiment)
            .warningCodes();
    };
    EXPECT_THAT(withPart("parallel_cranks.toml", ""), testing::IsEmpty());
    EXPECT_THAT(withPart("parallel_cranks.toml", "h = {kind = 'hinge', bodies = ['crank2']}"),
                ElementsAre("redundant_constraints"));
    EXPECT_THAT(withPart("double_four_bar.toml", "h = {kind = 'hinge', bodies = ['crank2']}"),
                ElementsAre("dead_point"));
}

TEST(HardMachines, ALinkageLeavesTheDeadPointThatItStartsOn) {
    const FinishedRun run(machine(
        groundPoints + "a = {at = [1, 0]}\nb = {at = [4, 0]}",
        "one = {kind = 'body', points = ['m', 'a'], mass = 1}\ntwo = {kind = 'body', points = ['r', 'b'], mass = 1}\n"
        "link = {kind = 'body', points = ['a', 'b'], mass = 1}",
        0.5));
    EXPECT_EQ(run.summary.outcome, "completed");
    EXPECT_LT(run.final("a.y"), -0.5);
    EXPECT_NEAR(run.final("link.angle"), 0, 1e-7);
}

TEST(HardMachines, LatePartsTakeTheMachineAsTheyFindIt) {
    const FinishedRun run(
        machine("top = {at = [0, 0], fixed = true}\nbob = {at = [0, -1], mass = 2}",
                "catch = {kind = 'rod', points = ['top', 'bob'], since = 'late'}\n"
                "coil = {kind = 'spring', points = ['top', 'bob'], stiffness = 4, since = 'late', until = 'later'}",
                1, "[events]\nlate = {when = 'bob.y < -2'}\nlater = {when = 'time >= 0.9'}"));
    EXPECT_NEAR(run.final("bob.y"), -2, 1e-7);
    EXPECT_NEAR(run.final("catch.tension"), 2 * gravity, 1e-7);
    EXPECT_NEAR(run.final("work_input"), 2, 1e-7);
    EXPECT_NEAR(run.final("energy_dissipated"), 2 + 2 * gravity, 1e-7);
}

TEST(HardMachines, MassesAMillionMillionApartStayJoined) {
    const FinishedRun run(machine(
        "top = {at = [0, 0], fixed = true}\nknot = {at = [0, -1], mass = 1e-6}\nbob = {at = [0, -2], mass = 1e6}",
        "a = {kind = 'rod', points = ['top', 'knot']}\nb = {kind = 'rod', points = ['knot', 'bob']}"));
    EXPECT_NEAR(run.final("bob.y"), -2, 1e-7);
    EXPECT_NEAR(run.final("a.tension") / (1e6 * gravity), 1, 1e-3);  // A double has four digits left at that ratio.
}

TEST(HardMachines, ARefusalHasTheLineTheNameAndTheFix) {
    const std::string points = "top = {at = [0, 0], fixed = true}\nbob = {at = [0, -1], mass = 1}";
    for (const auto& [part, cause] : std::vector<std::pair<std::string, std::string>>{
             {"kind = 'rope', points = ['top', 'bob'], length = '90 cm'", "at least 1 m"},
             {"kind = 'rope', points = ['top', 'bob'], restitution = 1.5", "from 0 to 1"},
             {"kind = 'rope', points = ['top', 'bob'], length = '2 kg'", "a unit of length"},
             {"kind = 'rope', points = ['top', 'bob'], until = 'never'", "event"},
             {"kind = 'rod', points = ['top']", "a list of 2"},
             {"kind = 'rod', points = ['top', 'bob'], color = 'mauve'", "#rrggbb"},
             {"kind = 'spring', points = ['top', 'bob']", "stiffness"},
             {"kind = 'spring', points = ['top', 'bob'], stiffness = 'bob.vy'", "unknown"},
             {"kind = 'force', point = 'bob', force = [0, 'bob.ay']", "positions"},
             {"kind = 'track', point = 'top', line = ['top', 'bob']", "two fixed points"},
         }) {
        EXPECT_THAT(refusalOf([&, &text = part] { machine(points, "thing = {" + text + "}"); }),
                    AllOf(HasSubstr("line 6"), HasSubstr("'thing'"), HasSubstr(cause)));
    }
    EXPECT_THAT(refusalOf([&] { machine(points, "", 1, "[events]\ne = {when = 'bob.y < 0 && time > 1'}"); }),
                HasSubstr("one comparison"));
}

}  // namespace
}  // namespace kinelab::test
