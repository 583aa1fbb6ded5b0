#include <QComboBox>
#include <nlohmann/json.hpp>

#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/window/window_test.h"
#include "ui/charts/chart_panel.h"
#include "ui/charts/plot_widget.h"

namespace kinelab::desktop {
namespace {

class HandsOn : public WindowTest {
protected:
    /// Takes a point where the run is paused, and pulls it aside until the run has gone on by `seconds`.
    void pull(const QString& view, std::string_view point, double seconds) const {
        const QPoint from = handle(view, point);
        const double until = time() + seconds;
        press(from);
        for (int move = 1; move <= 5; ++move) {
            moveMouse(from + move * QPoint(10, -4));
        }
        waitUntil("the drag has lasted", [&] { return lab->playback.time() > until; });
        release();
        pause();
    }

    std::string firstHandle() const {
        return onUi([&] { return lab->hand.handles().front().name; });
    }
    std::string lastHandle() const {
        return onUi([&] { return lab->hand.handles().back().name; });
    }
    double final(std::string_view channel) const {
        return run()->summary->final[experiment().scenario->channelIndex(channel)];
    }
    ui::Plot plot(std::size_t index) const {
        return onUi([&] { return window->charts().plots().at(index)->plot(); });
    }
};

TEST_F(HandsOn, ADragIsRecordedBalancedAndReplayedByTheCommandLine) {
    load("square", {{"duration", 2.0}});
    seek(1.5);
    pull("view2d", firstHandle(), 0.6);
    const Drag drag = experiment().drags.at(0);
    EXPECT_EQ(drag.samples.front().time, 1.5);
    EXPECT_GT(number("duration"), drag.samples.back().time + 1);
    EXPECT_NE(final("work_input"), 0);
    EXPECT_LT(run()->summary->results.back(), 1e-6);  // As without a drag: its work is in the balance.
    EXPECT_TRUE(onUi([&] { return window->isWindowModified(); }));

    keys("ctrl+s");
    saveAs("dragged.toml");
    const auto replay = nlohmann::json::parse(test::runCli({"run", scratch / "dragged.toml", "--json"}).out);
    for (const char* channel : {"x", "theta", "work_input"}) {
        EXPECT_EQ(replay["final"][channel].get<double>(), final(channel)) << channel;
    }
    chooseMenu(window, {"Edit", "Clear drags"});
    EXPECT_TRUE(experiment().drags.empty());
    keys("ctrl+z");
    EXPECT_EQ(experiment().drags.at(0), drag);
    keys("ctrl+z");
    EXPECT_EQ(experiment(), Experiment(builtInScenarios().find("square"), {{"duration", 2.0}}));
}

TEST_F(HandsOn, FittingTheViewLetsGo) {
    load("square");
    seek(1);
    press(handle("view2d", firstHandle()));
    EXPECT_TRUE(onUi([&] { return lab->hand.holding(); }));
    keys("ctrl+0");
    release();
    EXPECT_FALSE(onUi([&] { return lab->hand.holding(); }));
}

TEST_F(HandsOn, RemovingTheGrabbedWheelClearsItsDragsUndoably) {
    seek(0.5);
    pull("view3d", "wheel3.top", 0.1);
    ASSERT_EQ(experiment().drags.at(0).point, "wheel3.top");
    EXPECT_TRUE(test::identical(*run()->summary, simulate(experiment())));
    enter(box("gyroscopes"), "2");
    EXPECT_TRUE(experiment().drags.empty());
    EXPECT_THAT(message(), says("cleared"));
    keys("ctrl+z");
    EXPECT_EQ(number("gyroscopes"), 3);
    EXPECT_EQ(experiment().drags.size(), 1);
}

TEST_F(HandsOn, ASlinkyCanBeGrabbedButNotWithContact) {
    load("slinky");
    const QPoint coil = handle("view2d", lastHandle());
    pull("view2d", lastHandle(), 0.05);
    EXPECT_NE(final("work_input"), 0);
    load("slinky", {{"coil_contact", true}});
    drag(coil - QPoint(0, 8), coil + QPoint(30, 0));
    EXPECT_TRUE(experiment().drags.empty());
    EXPECT_THAT(message(), says("contact"));
}

TEST_F(HandsOn, PausedAtZeroDraggingSetsTheStart) {
    for (const char* scenario : {"square", "trebuchet"}) {
        load(scenario);
        for (const Handle& start : onUi([&] { return lab->hand.handles(); })) {
            const Experiment before = experiment();
            const QPoint from = handle("view2d", start.name);
            drag(from, from + QPoint(-9, -12));
            settle();
            EXPECT_NE(experiment().values, before.values) << start.name;
            EXPECT_TRUE(experiment().drags.empty());
            keys("ctrl+z");
            settle();
            EXPECT_EQ(experiment(), before) << start.name;
        }
    }
}

TEST_F(HandsOn, PinsAreShownLabeledSavedAndExported) {
    load("trebuchet");
    seek(0.3);
    clickButton(window, "Pin");
    enter(box("sling_length"), "45 cm");
    settle();
    EXPECT_THAT(results(), testing::AllOf(says("A: Sling length 0.5 m"), says("74.47 m")));
    EXPECT_EQ(onUi([&] { return lab->playback.moment()->ghosts.size(); }), 1);
    EXPECT_EQ(plot(2).series.front().tag, "A");

    exportWith("ctrl+e", "compared.svg");
    EXPECT_THAT(test::readFile(scratch / "compared.svg"), testing::HasSubstr("A: Sling length 0.5 m"));
    keys("ctrl+s");
    saveAs("compared.toml");
    EXPECT_THAT(readDocument(scratch / "compared.toml", builtInScenarios()).pins,
                testing::ElementsAre(Experiment(builtInScenarios().find("trebuchet"))));

    for (int length = 40; length < 50; ++length) {
        onUi([&] { lab->session.change({{"sling_length", length / 100.0}}, "test"); });
        keys("ctrl+p");
    }
    keys("ctrl+z");
    keys("ctrl+y");
    onUi([&] { lab->session.change({{"sling_length", 0.52}}, "test"); });
    keys("ctrl+p");
    EXPECT_EQ(onUi([&] { return lab->session.document().pins.size(); }), maxPins);
    EXPECT_THAT(message(), says("At most 10"));
}

TEST_F(HandsOn, EachSwitchChangesThePicture) {
    load("square");
    seek(1);
    QWidget* view = child(window, "view2d");
    for (const char* item : {"Trails", "Velocity", "Force", "Center of mass", "Tension", "Energy bars"}) {
        const QImage before = screenOf(view);
        chooseMenu(window, {"View", "Show", item});
        EXPECT_GT(difference(before, screenOf(view)), 0) << item;
    }
}

TEST_F(HandsOn, AnyChannelAgainstAnother) {
    load("square");
    chooseMenu(window, {"View", "Charts", "One channel against"});
    clickButton(awaitDialog(), "Add chart");
    settle();
    EXPECT_EQ(plot(3).series.at(0).points.front(), QPointF(0.4, 0));  // y against x starts at (x0, y0).
}

TEST_F(HandsOn, TheAccuracyCheckShadesWhatCannotBeTrusted) {
    load("square", {{"method", std::string("symplectic_euler")}, {"time_step", 0.02}});
    clickButton(window, "Check accuracy");
    waitUntil("it is checked", [&] { return lab->runs.accuracy().has_value(); });
    settle();
    EXPECT_LT(plot(0).shadedFrom.value(), 1);
    EXPECT_THAT(results(), says("±"));
    EXPECT_THAT(message(), says("step"));
    enter(box("width"), "0.5");
    settle();
    EXPECT_FALSE(plot(0).shadedFrom);
}

TEST_F(HandsOn, CustomaryUnitsAreShownButFilesStaySi) {
    load("trebuchet");
    chooseMenu(window, {"View", "Units", "US customary"});
    settle();
    EXPECT_THAT(results(), says("244.3 ft"));
    EXPECT_THAT(plot(2).title, says("(lbf)"));
    enter(box("sling_length"), "1.5");
    keys("ctrl+s");
    saveAs("feet.toml");
    EXPECT_DOUBLE_EQ(
        std::get<double>(readDocument(scratch / "feet.toml", builtInScenarios()).experiment.get("sling_length")),
        0.4572);
}

TEST_F(HandsOn, AMovieHasAFrameForEachExactTime) {
    load("square", {{"duration", 0.5}});
    onUi([&] { lab->playback.setSpeed(1); });
    exportWith("ctrl+m", "-a movie; $(true).mp4");
    const auto probe =
        test::runProgram({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                          "stream=width,height,nb_read_frames", "-of", "csv=p=0", scratch / "-a movie; $(true).mp4"});
    EXPECT_EQ(probe.out, "1280,720,16\n");  // 0 to 0.5 s, at 30 a second.
}

}  // namespace
}  // namespace kinelab::desktop
