#include <QClipboard>

#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/window/window_test.h"

namespace kinelab::desktop {
namespace {

class Files : public WindowTest {
protected:
    bool modified() const {
        return onUi([&] { return window->isWindowModified(); });
    }

    void open(const char* name) const {
        awaitActive(window);
        keys("ctrl+o");
        answerFileDialog(file(name));
    }

    static constexpr auto lesson = "format = 1\nscenario = \"slinky\"\n[parameters]\nstiffness = 2\n";
};

TEST_F(Files, OneSliderDragIsOneUndoStep) {
    const Experiment before = experiment();
    drag(pointOf(slider("radius"), 0.6), pointOf(slider("radius"), 0.9), 20);
    const Experiment after = experiment();
    ASSERT_NE(after, before);
    keys("ctrl+z");
    EXPECT_EQ(experiment(), before);
    keys("ctrl+shift+z");
    EXPECT_EQ(experiment(), after);
}

TEST_F(Files, MovedSlidersAloneAskNothing) {
    enter(box("spin_rate"), "20");
    EXPECT_FALSE(modified());
    keys("ctrl+q");
    waitUntil("the window closes", [&] { return !window->isVisible(); });
}

TEST_F(Files, AChangedFileIsMarkedAndAskedAbout) {
    test::writeFile(scratch / "<b>lesson.toml", lesson);
    open("<b>lesson.toml");
    awaitActive(window);
    EXPECT_EQ(number("stiffness"), 2);
    EXPECT_FALSE(modified());
    enter(box("stiffness"), "3");
    EXPECT_TRUE(modified());

    click(child(window, "scenario_square"));
    keys("ctrl+q");
    EXPECT_THAT(answerMessage("Cancel"), says("<b>lesson.toml"));
    awaitActive(window);
    keys("ctrl+n");
    answerMessage("Save");
    awaitActive(window);
    EXPECT_EQ(number("stiffness"), 5);
    chooseMenu(window, {"File", "Open recent", file("<b>lesson.toml")});
    EXPECT_EQ(number("stiffness"), 3);
}

TEST_F(Files, AFileThatChangedOnDiskIsNotOverwrittenUnasked) {
    test::writeFile(scratch / "lesson.toml", lesson);
    open("lesson.toml");
    awaitActive(window);
    enter(box("stiffness"), "3");
    const std::string edited = std::string(lesson) + "# A colleague's remark\n";
    test::writeFile(scratch / "lesson.toml", edited);
    keys("ctrl+s");
    EXPECT_THAT(answerMessage("Cancel"), says("changed on disk"));
    awaitActive(window);
    EXPECT_EQ(test::readFile(scratch / "lesson.toml"), edited);
    keys("ctrl+s");
    answerMessage("Overwrite");
    awaitActive(window);
    enter(box("stiffness"), "4");
    keys("ctrl+s");
    EXPECT_EQ(readDocument(scratch / "lesson.toml", builtInScenarios()).experiment.get("stiffness"), Value(4.0));
}

TEST_F(Files, ABrokenFileOrPasteChangesNothing) {
    const auto before = run();
    test::writeFile(scratch / "broken.toml", std::string(lesson) + "stifness = 3\n");
    open("broken.toml");
    EXPECT_THAT(answerMessage("OK"), testing::AllOf(says("stifness"), says("5")));
    awaitActive(window);
    onUi([] { QApplication::clipboard()->setText("format = 1\nscenario = \"slinky\"\n[parameters]\nmasses = 1"); });
    keys("ctrl+v");
    EXPECT_THAT(answerMessage("OK"), says("masses"));
    EXPECT_EQ(run(), before);
}

TEST_F(Files, AnUnwritableTargetIsReported) {
    const auto before = run();
    std::filesystem::create_symlink(scratch / "no such folder/run.csv", scratch / "link.csv");
    keys("ctrl+d");
    clickButton(awaitDialog(), "Export");
    answerFileDialog(file("link.csv"));
    EXPECT_THAT(answerMessage("OK"), says("link.csv"));
    EXPECT_EQ(run(), before);
}

TEST_F(Files, AnExperimentIsCopiedAndPastedAsText) {
    drag(pointOf(slider("radius"), 0.6), pointOf(slider("radius"), 0.9));
    const Experiment copied = experiment();
    keys("ctrl+shift+c");
    keys("ctrl+n");
    ASSERT_NE(experiment(), copied);
    keys("ctrl+v");
    EXPECT_EQ(experiment(), copied);
}

TEST_F(Files, ReplacingAsksAboutNewPins) {
    keys("ctrl+p");
    keys("ctrl+n");
    EXPECT_THAT(answerMessage("Cancel"), says("not saved"));
    EXPECT_EQ(onUi([&] { return lab->session.document().pins.size(); }), 1);
}

TEST_F(Files, FramesAreReplacedOnlyAfterAsking) {
    test::writeFile(scratch / "run-00001.png", "earlier");
    keys("ctrl+m");
    clickButton(awaitDialog("kinelab::ui::OptionsDialog"), "Export");
    answerFileDialog(file("run.png"));
    EXPECT_THAT(answerMessage("No"), says("run-00001.png"));
    EXPECT_EQ(test::readFile(scratch / "run-00001.png"), "earlier");
}

TEST_F(Files, ADroppedFileOpensButNotBehindADialog) {
    test::writeFile(scratch / "lesson.toml", lesson);
    keys("ctrl+e");
    awaitDialog();
    drop(file("lesson.toml"));
    closeDialogs();
    EXPECT_EQ(experiment().scenario->name, "gyrotower");
    drop(file("lesson.toml"));
    waitUntil("the file is open", [&] { return lab->session.scenario().name == "slinky"; });
    EXPECT_EQ(number("stiffness"), 2);
}

}  // namespace
}  // namespace kinelab::desktop
