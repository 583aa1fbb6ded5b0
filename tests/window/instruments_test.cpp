// Formulas and instruments in the window, on a plain mass on a spring with a period of 2π / 5 s.

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <numbers>

#include "tests/support/process.h"
#include "tests/window/window_test.h"
#include "ui/instruments/cursor_panel.h"
#include "ui/instruments/run_table.h"

namespace kinelab::desktop {
namespace {

class Instruments : public WindowTest {
protected:
    Instruments() {
        load("square", {{"pin_x", 0.0}, {"pin_y", 0.0}, {"x0", 0.0}, {"y0", 0.0}, {"linear_damping", 0.0}});
    }

    static void fill(QWidget* dialog, const char* name, const QString& text) {
        click(child(dialog, name));
        keys("ctrl+a");
        type(text);
    }

    void add(QWidget* dialog) const {
        clickButton(dialog, "Add");
        awaitActive(window);
        settle();
    }
};

TEST_F(Instruments, ABoxTakesArithmeticOrATieToANewVariable) {
    enter(box("theta0"), "90/4");
    EXPECT_DOUBLE_EQ(number("theta0"), std::numbers::pi / 8) << "bare numbers have the unit that is shown";

    chooseMenu(window, {"Formulas", "Add a variable"});
    QWidget* dialog = awaitDialog();
    fill(dialog, "name", "rate");
    fill(dialog, "value", "4 rad/s");
    add(dialog);
    enter(box("spring_stiffness"), "density*width^2*rate^2");
    enter(box("rate"), "6");
    settle();
    EXPECT_DOUBLE_EQ(run()->experiment.number("spring_stiffness").value(), 36);

    const ui::RecordingPtr good = run();
    enter(box("spring_stiffness"), "rate**2");
    EXPECT_EQ(run(), good);
    keys("Escape");
    for (int step = 0; step < 3; ++step) {
        chooseMenu(window, {"Edit", "Undo"});
    }
    settle();
    EXPECT_EQ(experiment().scenario->extension(), nullptr);
}

// On X11, the list of names becomes the active window when keys come faster than the server's answers.
TEST_F(Instruments, HalfAFormulaIsNotTakenWhenTheListOfNamesCloses) {
    const Experiment before = experiment();
    click(box("spring_stiffness"));
    keys("ctrl+a");
    type("density*wi");
    waitUntil("the names are listed", [] { return QApplication::activePopupWidget() != nullptr; });
    onUi([] { QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(QApplication::activePopupWidget());) });
    type("dth");
    waitUntil("the list closes", [] { return QApplication::activePopupWidget() == nullptr; });
    EXPECT_TRUE(experiment() == before);

    awaitActive(window);
    type("*16");
    keys("Return");
    EXPECT_EQ(spell(experiment().get("spring_stiffness")), "density*width*16");
    EXPECT_EQ(onUi([&] { return lab->session.history().activeStack()->count(); }), 1);
}

TEST_F(Instruments, AChannelsDialogMarksAFaultAndThenAddsItsChart) {
    chooseMenu(window, {"Formulas", "Add a channel"});
    QWidget* dialog = awaitDialog();
    fill(dialog, "name", "square_speed");
    fill(dialog, "formula", "vy^2 + spring_forse ");
    EXPECT_THAT(onUi([label = child<QLabel>(dialog, "problem")] { return label->text(); }),
                testing::AllOf(says("column 8"), says("spring_force")));
    fill(dialog, "formula", "vy^2");
    add(dialog);
    EXPECT_THAT(onUi([&] { return lab->view().charts; }), testing::Contains("square_speed"));
    const Scenario& scenario = *run()->experiment.scenario;
    const std::vector<double> last = run()->summary->final;
    EXPECT_DOUBLE_EQ(last[scenario.channelIndex("square_speed")], std::pow(last[scenario.channelIndex("vy")], 2));
}

TEST_F(Instruments, CursorsMeasureThePeriodAndStayThroughAChange) {
    keys("ctrl+r");
    auto* panel = child<ui::CursorPanel>(window);
    onUi([&] { lab->instruments.setCursors(Cursors{{1, 7}, "y", false, CurveKind::sine}); });
    const auto reads = [&](const char* byCrossings, const char* byTheFit) {
        waitUntil(byTheFit, [&] { return panel->text().contains(byCrossings) && panel->text().contains(byTheFit); });
    };
    reads("Period\t1.257 s", "1.25664");
    enter(box("spring_stiffness"), "64");
    reads("Period\t0.7854 s", "0.78539");
    EXPECT_THAT(panel->text(), says("6 s"));
}

TEST_F(Instruments, TheTableFollowsThePlayheadAndCopies) {
    keys("ctrl+b");
    auto* table = child<ui::RunTable>(window);
    seek(8);
    waitUntil("the playhead's row is in view", [&] {
        const auto timeAt = [&](int y) { return table->model()->index(table->rowAt(y), 0).data().toDouble(); };
        return timeAt(0) <= 8 && timeAt(table->viewport()->height() - 1) > 7.98;
    });
    click(pointOf(table));
    keys("ctrl+c");
    const QStringList lines = onUi([] { return QApplication::clipboard()->text(); }).trimmed().split('\n');
    EXPECT_TRUE(lines.front().startsWith("Time (s)\t"));
    EXPECT_EQ(lines.size(), 1 + onUi([&] { return table->model()->rowCount(); }));
}

TEST_F(Instruments, AReportHoldsTheUsersWordsAsTheyWereTyped) {
    keys("ctrl+shift+p");
    QWidget* dialog = awaitDialog("kinelab::ui::ReportDialog");
    fill(dialog, "title", "<b>R&D %1");
    fill(dialog, "notes", "It bounces.");
    clickButton(dialog, "Save as PDF");
    saveAs("report.pdf");
    EXPECT_THAT(test::runProgram({"pdftotext", scratch / "report.pdf", "-"}).out,
                testing::AllOf(testing::HasSubstr("<b>R&D %1"), testing::HasSubstr("It bounces."),
                               testing::HasSubstr("25 N/m")));
    EXPECT_EQ(onUi([&] { return lab->session.document().report.notes; }), "It bounces.");
}

}  // namespace
}  // namespace kinelab::desktop
