#include <numbers>
#include <random>

#include "core/editing/contacts.h"
#include "core/editing/posing.h"
#include "core/editing/questions.h"
#include "core/editing/renaming.h"
#include "core/editing/reshaping.h"
#include "tests/editing/bench.h"

namespace kinelab::editing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Places are written to 12 digits.
constexpr double written = 1e-10;

TEST_F(Bench, EndsSnapToPointsThenBodiesThenRoundAnglesThenTheGrid) {
    use(Tool::bar, {{0, 0}, {1, 0}});
    const auto snapped = [&](const Vec2& place, const std::optional<Vec2>& from = {}) {
        return snap(survey(), {place, 0.04, 0.1, from});
    };
    EXPECT_EQ(snapped({0.98, 0.02}).point, "p2");
    EXPECT_EQ(snapped({0.52, 0.02}).body, "bar1");
    EXPECT_LT((snapped({0.52, 0.02}).at - Vec2(0.5, 0)).norm(), written);
    EXPECT_LT((snapped({0.86, 0.51}, Vec2(0, 0)).at - direction(std::numbers::pi / 6)).norm(), written);
    EXPECT_LT((snapped({0.52, 0.37}).at - Vec2(0.5, 0.4)).norm(), written);
}

TEST_F(Bench, AnAxleStaysOnItsBar) {
    use(Tool::bar, {{0, 0}, {1, 0}});
    const std::string axle = use(Tool::anchor, {{0.25, 0.01}});
    movePoints(definition, survey(), {{"p2", {0, 2}}}, 0);
    EXPECT_LT((at(axle) - Vec2(0, 0.25)).norm(), written);
    EXPECT_THAT(movePoints(definition, survey(), {{axle, {0.3, 0.5}}}, 0.1).english(),
                HasSubstr("keeps to its formula"));
    EXPECT_LT((at(axle) - Vec2(0, 0.5)).norm(), written);
}

TEST_F(Bench, AShortenedBarKeepsItsAxleAndALandingFollowsTheGround) {
    use(Tool::ground, {{-9, 0}, {9, 0}});
    use(Tool::bar, {{0, 3}, {2, 3}});
    const std::string axle = use(Tool::anchor, {{1.5, 3}});
    const Survey before = survey();
    placeAt(point("p2"), {1, 3});
    keepPointsOnBar(definition, before, "bar1");
    EXPECT_NEAR(at(axle).x(), 0.75, written);

    const std::string ball = use(Tool::mass, {{3, 2}});
    point(ball).setList("velocity", {"1", "0"});
    addEvent(definition, survey(), {Sort::point, ball}, Trigger::landing);
    movePoints(definition, survey(), {{"g1", {-9, 1}}, {"g2", {9, 1}}}, 0);
    EXPECT_NEAR(result("range"), 3 + std::sqrt(2 / 9.81), 1e-6);  // It lands a micrometer early.
}

TEST_F(Bench, AFormulaIsKeptAndSaysWhy) {
    open("pendulum");
    const Definition before = definition;
    EXPECT_THAT(movePoints(definition, survey(), {{"bob", {3, 3}}}, 0.01).english(), HasSubstr("'distance = length'"));
    EXPECT_EQ(definition, before);
}

TEST_F(Bench, MendingAPointsOriginKeepsItsLengths) {
    use(Tool::bar, {{0, 0}, {1, 0}});
    definition.machine.points.push_back(Piece{"c"}.setList("from", {"p1", "p2"}).setList("distance", {"0.3", "0.4"}));
    EXPECT_TRUE(survey().station("c")->setAside);
    movePoints(definition, survey(), {{"p2", {0.5, 0}}}, 0);
    EXPECT_LT((at("c") - Vec2(0.18, 0.24)).norm(), written);
}

TEST_F(Bench, EditsLeaveAloneWhatTheyCannotCarry) {
    use(Tool::ground, {{-1, 0}, {0, 0}, {1, 0.5}});
    unpin(definition, survey(), "g2");
    EXPECT_TRUE(survey().figure("ground2")->isObstacle);

    const std::string ball = use(Tool::mass, {{0, 2}});
    part(use(Tool::force, {{0, 2}})).setList("force", {"-10 * " + ball + ".x", "0"});
    Definition mirrored = definition;
    EXPECT_THROW(mirror(mirrored, survey(), {{Sort::part, "force1"}}), InputError);
    part("ground1").set("when", ball + ".y < 0");
    remove(definition, survey(), {{Sort::part, "force1"}});
    ASSERT_NE(survey().station(ball), nullptr);
    EXPECT_NO_THROW(remove(definition, survey(), {{Sort::point, ball}}));
}

TEST_F(Bench, APoseKeepsEveryLengthAndTheFrame) {
    use(Tool::bar, {{0, 0}, {0, 0.3}});
    use(Tool::bar, {{0, 0.3}, {1, 0.8}});
    use(Tool::bar, {{1, 0.8}, {1, 0}});
    use(Tool::anchor, {{0, 0}});
    use(Tool::anchor, {{1, 0}});
    EXPECT_TRUE(movePoints(definition, survey(), posed(survey(), "p2", {0.6, 0}), written).empty());
    EXPECT_NEAR(at("p2").norm(), 0.3, written);
    EXPECT_NEAR((at("p3") - at("p2")).norm(), std::hypot(1, 0.5), written);
    EXPECT_NEAR((at("p3") - Vec2(1, 0)).norm(), 0.8, written);
    EXPECT_NEAR(at("p2").y(), 0, 0.02);  // To a few degrees: the pull is from twice as far out.
    EXPECT_GT(at("p3").y(), 0);
    EXPECT_EQ(at("p4"), Vec2(1, 0));
}

TEST_F(Bench, BodiesMeetTheGroundWhicheverCameFirst) {
    use(Tool::disk, {{0, 1}, {0.2, 1}});
    use(Tool::ground, {{2, 0}, {-2, 0}});
    use(Tool::mass, {{1, 1}});
    use(Tool::bar, {{-1, 1}, {-1, -1}});
    EXPECT_EQ(groundContactOf(survey(), "bar1"), "");  // It lies across the ground.
    definition.results = {parseUserResult("disk=min(disk1.y)"), parseUserResult("ball=min(p2.y)")};
    EXPECT_NEAR(result("disk"), 0.2, 1e-8);  // Contacts hold to 1e-9 of the size.
    EXPECT_NEAR(result("ball"), 0, 1e-8);
}

TEST_F(Bench, DeletingTakesWhatCannotStayAndLeavesTheRestInPlace) {
    open("hinged_trebuchet");
    const Vec2 weight = at("weight");
    remove(definition, survey(), {{Sort::part, "sling"}});
    std::vector<std::string> dropped;
    const ScenarioPtr scenario = compileWhatFits(*builtInScenarios().mechanism, definition, dropped);
    EXPECT_THAT(namesOf(definition.machine.parts), ElementsAre("ground", "arm", "hanger"));
    EXPECT_TRUE(definition.machine.events.empty());
    EXPECT_THAT(dropped, ElementsAre("efficiency"));
    EXPECT_EQ(at("weight"), weight);
    EXPECT_NO_THROW(Experiment(*scenario).build());
}

TEST_F(Bench, AMirroredCopyMovesAsTheMirrorImage) {
    use(Tool::rod, {{0, 1}, {0.5, 0.5}});
    point("p2").setList("velocity", {"1", "1"});
    const Selection copy = duplicate(definition, survey(), {{Sort::part, "rod1"}}, {2, 0});
    mirror(definition, survey(), copy);
    definition.results = {parseUserResult("apart=max(abs(p2.x + p4.x - 2.5))")};
    EXPECT_LT(result("apart"), 1e-8);  // The solver's tolerance is 1e-10 a step.
}

TEST_F(Bench, DroppedPointsArePinnedAndCanBeUnpinned) {
    use(Tool::bar, {{0, 0}, {1, 0}});
    use(Tool::bar, {{2, 0}, {2, 1}});
    EXPECT_FALSE(merge(definition, survey(), "p1", "p2"));
    EXPECT_TRUE(merge(definition, survey(), "p3", "p2"));
    EXPECT_EQ(survey().station("p2")->parts.size(), 2);
    unpin(definition, survey(), "p2");
    EXPECT_EQ(survey().station("p2")->parts.size(), 1);
    EXPECT_EQ(at(part("bar2").word("points")), at("p2"));
}

TEST_F(Bench, RenamingChangesNoNumberAndLosesNothing) {
    open("hinged_trebuchet");
    Document document{.experiment = experiment()};
    document.experiment.assign("hanger_length=sling_length/2");
    document.pins.emplace_back(document.experiment).set("sling_length", 0.4);
    document.data.push_back({.channel = "stone.x", .times = {0, 1}, .values = {0, 1}});
    const auto results = simulate(document.pins[0]).results;
    for (const Renaming& renaming : {Renaming{Renaming::Of::piece, "stone", "ball"},
                                     {Renaming::Of::piece, "sling", "cord"},
                                     {Renaming::Of::event, "release", "away"},
                                     {Renaming::Of::entry, "sling_length", "m"}}) {
        renaming.applyTo(definition);
        document = renaming.moved(*experiment().scenario, document);
    }
    EXPECT_EQ(document.data.at(0).channel, "ball.x");
    EXPECT_EQ(simulate(document.pins.at(0)).results, results);
    EXPECT_THROW(renamingOf(definition.machine, {Sort::part, "cord"}, "arm"), InputError);
    EXPECT_THROW(renamingOf(definition.machine, {Sort::part, "cord"}, "two words"), InputError);
}

TEST_F(Bench, AFaultyMachineIsSavedAndOpenedWholeButNotRun) {
    open("hinged_trebuchet");
    Document document{.experiment = experiment()};
    document.pins.emplace_back(document.experiment);
    document.data.push_back({.channel = "stone.speed", .times = {0, 1}, .values = {0, 1}});
    point("butt").set("distance", "short_arn");
    document = movedTo(*experiment().scenario, document);
    const std::string text = formatCheckedDocument(document);
    EXPECT_EQ(parseDraft(text, builtInScenarios(), "draft"), document);
    EXPECT_EQ(document.pins.size() + document.data.size(), 2);
    EXPECT_EQ(survey().stations.size(), definition.machine.points.size());
    EXPECT_THAT([&] { parseDocument(text, builtInScenarios(), "draft"); },
                testing::ThrowsMessage<InputError>(HasSubstr("did you mean 'short_arm'")));
}

/// Whatever is done, the machine can be drawn, and opens as it was saved.
TEST_F(Bench, RandomEditsNeverLoseTheMachine) {
    std::mt19937 random(17);  // NOLINT(cert-msc51-cpp,cert-msc32-c): the same edits each time
    const auto below = [&](std::size_t count) { return random() % count; };
    const auto place = [&] { return Vec2(0.23 * static_cast<double>(below(6)), 0.23 * static_cast<double>(below(6))); };
    for (int step = 0; step < 600; ++step) {
        if (step % 40 == 0) {
            step % 80 == 0 ? open(builtInScenarios().machines[below(builtInScenarios().machines.size())].name)
                           : void(definition = {});
        }
        const Survey before = survey();
        const Thing thing = before.thingAt(place(), 0.3).value_or(Thing());
        const bool isPoint = before.station(thing.name) != nullptr;
        const std::vector<std::function<void()>> edits{
            [&] { remove(definition, before, {thing}); },
            [&] { duplicate(definition, before, {thing}, place()); },
            [&] { mirror(definition, before, {thing}); },
            [&] { isPoint ? unpin(definition, before, thing.name) : void(); },
            [&] {
                isPoint
                    ? void(merge(definition, before, thing.name, before.stations[below(before.stations.size())].name))
                    : void();
            },
            [&] { isPoint ? void(movePoints(definition, before, posed(before, thing.name, place()), 0)) : void(); },
            [&] {
                std::ranges::for_each(triggersFor(before, thing),
                                      [&](Trigger trigger) { addEvent(definition, before, thing, trigger); });
            },
        };
        try {
            const auto tool = static_cast<Tool>(below(13));
            thing.name.empty() || below(2) == 0
                ? void(use(tool, mostPlaces(tool) > 1 ? std::vector{place(), place()} : std::vector{place()}))
                : edits[below(edits.size())]();
        } catch (const InputError&) {
            definition = before.definition;
        }
        std::vector<std::string> dropped;
        const Document document{.experiment =
                                    Experiment(*compileWhatFits(*builtInScenarios().mechanism, definition, dropped))};
        definition = definitionOf(*document.experiment.scenario);
        ASSERT_EQ(parseDraft(formatCheckedDocument(document), builtInScenarios(), "saved"), document)
            << formatDocument(document);
    }
}

}  // namespace
}  // namespace kinelab::editing
