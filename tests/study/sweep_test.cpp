#include "core/study/sweep/sweep.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <numbers>

#include "core/scenarios/registry.h"
#include "tests/support/oscillator.h"
#include "tests/support/refusal.h"
#include "tests/support/runs.h"

namespace kinelab {
namespace {

using testing::ElementsAre;

Sweep sweepOver(const Scenario& scenario, const std::vector<std::string>& vary) {
    std::vector<Axis> axes;
    std::ranges::transform(vary, std::back_inserter(axes),
                           [&](const std::string& text) { return Axis::parse(text, scenario); });
    return {Experiment(scenario), axes};
}

std::vector<double> numbersAlong(const std::string& scenario, const std::string& vary) {
    const Sweep sweep = sweepOver(builtInScenarios().find(scenario), {vary});
    EXPECT_EQ(Axis::parse(sweep.axes()[0].spelled(), *sweep.base().scenario), sweep.axes()[0]);
    std::vector<double> numbers(sweep.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = std::get<double>(sweep.valueAt(0, i));
    }
    return numbers;
}

std::vector<SweepRun> runsOf(const Sweep& sweep, const RunOrder& order, const SweepOptions& options = {}) {
    std::vector<SweepRun> runs;
    runSweep(sweep, order, options, [&](SweepRun run) { runs.push_back(std::move(run)); });
    return runs;
}

TEST(Axis, GivesTheNumbersThatOneWouldType) {
    EXPECT_THAT(numbersAlong("gyrotower", "radius=0.1:0.7:7"), ElementsAre(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7));
    EXPECT_THAT(numbersAlong("gyrotower", "push_force=-0.1:0.2:4"), ElementsAre(-0.1, 0, 0.1, 0.2));
    EXPECT_THAT(numbersAlong("gyrotower", " radius = 1cm : 10 m : 4 : log"), ElementsAre(0.01, 0.1, 1, 10));
    EXPECT_THAT(numbersAlong("gyrotower", "rim_points=3:100:4"), ElementsAre(3, 35, 68, 100));
    EXPECT_THAT(numbersAlong("gyrotower", "gyroscopes=1:8:7:log"), ElementsAre(1, 2, 3, 4, 5, 6, 8));
    EXPECT_THAT(numbersAlong("trebuchet", "hook_angle=90deg,0.5"),
                ElementsAre(testing::DoubleEq(std::numbers::pi / 2), 0.5));
}

TEST(Sweep, RefusesAFaultyPlanBeforeAnyWork) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> faults{
        {{"radius=2:1:5"}, "reversed"},
        {{"radius=1:1:5"}, "empty"},
        {{"radius=1:2:0"}, "count of radius"},
        {{"radius=1:2:1e30"}, "count of radius"},
        {{"radius="}, "no values"},
        {{"radius=1,,2"}, "radius"},
        {{"radius=1:2"}, "FROM:TO:COUNT"},
        {{"radius=1:2:3:lin"}, "FROM:TO:COUNT"},
        {{"radius=0:2:3"}, "above 0"},
        {{"radius=1kg:2:3"}, "radius"},
        {{"radios=1,2"}, "did you mean 'radius'"},
        {{"stiffness=auto:5:3"}, "stiffness"},
        {{"gravity=0:9:3:log"}, "logarithmic"},
        {{"gyroscopes=1:3:4"}, "up to 3"},
        {{"spin_pattern=same:alternating:2"}, "a list of"},
        {{"radius=1,2", "radius=3"}, "twice"},
        {{"radius=1:2:1000", "gravity=1:2:1001"}, "1001000 runs"},
        {{"radius=1:2:1e6", "gravity=1:2:1e6", "damping=1:2:1e6", "rim_mass=1:2:1e6"}, "at most 1000000"},
    };
    for (const auto& fault : faults) {
        EXPECT_THAT(test::refusalOf([&] { sweepOver(builtInScenarios().find("gyrotower"), fault.first); }),
                    testing::HasSubstr(fault.second));
    }
}

TEST(Sweep, GivesTheSingleRunsInOrderWhateverTheJobs) {
    // The long runs come first, so the short ones finish before them.
    const Sweep sweep = sweepOver(test::oscillator(), {"duration=30,0.1", "frequency=1:9:5"});
    for (const int jobs : {1, 2, 64}) {
        const std::vector<SweepRun> runs = runsOf(sweep, RunOrder::stepping(sweep), {.jobs = jobs});
        ASSERT_EQ(runs.size(), 10);
        for (int i = 0; i < 10; ++i) {
            const Experiment single(test::oscillator(),
                                    {{"duration", i < 5 ? 30 : 0.1}, {"frequency", 1.0 + 2 * (i % 5)}});
            EXPECT_TRUE(test::identical(runs[i].summary, simulate(single))) << i;
        }
    }
}

TEST(Sweep, GoesOnPastRefusedAndDivergedRuns) {
    const Sweep sweep = sweepOver(test::oscillator(), {"frequency=13,3000,2"});
    const std::vector<SweepRun> runs = runsOf(sweep, RunOrder::stepping(sweep));
    EXPECT_TRUE(runs[0].refused() && !runs[0].result(0) &&
                runs[0].summary.message.english().starts_with("frequency = 13"));
    EXPECT_TRUE(runs[1].summary.diverged() && !runs[1].result(0));
    EXPECT_NEAR(runs[2].result(0).value(), -1, 1e-4);  // The scan misses the trough by up to 0.01 rad.
}

TEST(Sweep, CoarseToFineCoversTheMapEarlyAndEachRunOnce) {
    const Sweep sweep = sweepOver(test::oscillator(), {"frequency=1:2:5", "duration=1:2:7"});
    const RunOrder order = RunOrder::coarseToFine(sweep);
    std::vector<std::size_t> runs(order.count);
    for (std::size_t i = 0; i < order.count; ++i) {
        runs[i] = order.runAt(i);
    }
    EXPECT_THAT(std::vector(runs.begin(), runs.begin() + 4), ElementsAre(0, 4, 28, 32));
    EXPECT_EQ(sweep.strideOf(32), 4);
    std::ranges::sort(runs);
    EXPECT_TRUE(runs.size() == 35 && runs.back() == 34 && std::ranges::adjacent_find(runs) == runs.end());
}

TEST(Sweep, AThinnedHistoryKeepsItsPeaksAndEnds) {
    const Sweep sweep = sweepOver(test::oscillator(), {"duration=200"});
    const SweepRun run = runsOf(sweep, RunOrder::of({0}), {.channel = "x"}).at(0);
    EXPECT_LE(run.history.size(), 2002);
    EXPECT_TRUE(std::ranges::is_sorted(run.history, {}, &HistoryPoint::time));
    EXPECT_EQ(run.history.back().time, run.summary.endTime);
    EXPECT_EQ(std::ranges::min(run.history, {}, &HistoryPoint::value).value, run.result(0));
}

TEST(Sweep, EndsItsLongRunsWhenStoppedOrWhenARowCannotBeTaken) {
    // The second run would take many minutes.
    const Sweep sweep(Experiment(test::oscillator(), {{"time_step", 1e-7}}),
                      {Axis::parse("duration=0.01,3600", test::oscillator())});
    std::stop_source source;
    int taken = 0;
    const auto stopAtFirst = [&](const SweepRun& /*run*/) {
        ++taken;
        source.request_stop();
    };
    EXPECT_THROW(runSweep(sweep, RunOrder::stepping(sweep), {}, stopAtFirst, source.get_token()), Interrupted);
    EXPECT_EQ(taken, 1);
    EXPECT_THROW(runSweep(sweep, RunOrder::stepping(sweep), {},
                          [](const SweepRun& /*run*/) { throw Failure(KL_TEXT("disk full")); }),
                 Failure);
}

TEST(Sweep, RepeatsScatterOnlyWhereRoundOffMatters) {
    const Scenario& tower = builtInScenarios().find("gyrotower");
    const Sweep sweep(Experiment(tower, {{"duration", 3.0}}), {Axis::parse("gyroscopes=1,3", tower)}, 4);
    std::vector<Spread> wobbles;
    runSweep(sweep, RunOrder::stepping(sweep), {},
             [&](const SweepRun& run) { wobbles.push_back(run.spreads.at(tower.resultIndex("top_height_std"))); });
    // One wheel has no joint to buckle.
    EXPECT_LT(wobbles.at(0).deviation, 1e-7 * wobbles.at(0).mean);
    EXPECT_GT(wobbles.at(1).deviation, 1e-4 * wobbles.at(1).mean);
}

}  // namespace
}  // namespace kinelab
