#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <cmath>

#include "core/scenarios/registry.h"
#include "tests/window/window_test.h"
#include "ui/charts/chart_panel.h"
#include "ui/charts/plot_widget.h"
#include "ui/measurements/fit/fit_dialog.h"
#include "ui/measurements/import/data_dialog.h"
#include "ui/style/text.h"

namespace kinelab::desktop {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Measurements : public WindowTest {
protected:
    static QString shipped(const std::string& name) {
        return ui::qString(test::sourcePath("resources/measurements/" + name).string());
    }

    static QString textOf(const QWidget* parent, const char* name) {
        const auto* label = child<QLabel>(parent, name);
        return onUi([&] { return label->isVisible() ? label->text() : QString(); });
    }

    static ui::DataDialog* awaitPreview() {
        auto* dialog = qobject_cast<ui::DataDialog*>(awaitDialog("kinelab::ui::DataDialog"));
        waitUntil("the preview is up to date", [&] { return dialog->upToDate(); });
        return dialog;
    }

    /// Without Return, which would accept the dialog.
    static void fill(QWidget* dialog, const char* name, const QString& text) {
        click(child(dialog, name));
        keys("ctrl+a");
        type(text);
    }

    /// By its first letters.
    static void choose(QWidget* dialog, const char* name, const QString& item) {
        auto* box = child<QComboBox>(dialog, name);
        onUi([&] { box->setFocus(); });
        type(item);
    }

    static bool canPress(QWidget* dialog, const QString& text) {
        return onUi([&] {
            return std::ranges::any_of(dialog->findChildren<QPushButton*>(), [&](const QPushButton* button) {
                return button->text().remove('&') == text && button->isEnabled();
            });
        });
    }

    void accept(const char* button) const {
        clickButton(awaitPreview(), button);
        awaitActive(window);
        settle();
    }

    void paste(const QString& text) const {
        awaitActive(window);
        onUi([&] { QApplication::clipboard()->setText(text); });
        keys("ctrl+v");
    }

    void loadBounce() const {
        keys("ctrl+o");
        answerFileDialog(shipped("bounce.toml"));
        awaitActive(window);
        pause();
        drop(shipped("synthetic_bounce.csv"));
        accept("Import");
    }

    ui::FitDialog* openFit() const {
        chooseMenu(window, {"Study", "Fit to measurements"});
        auto* dialog = child<ui::FitDialog>(window);
        awaitActive(dialog);
        return dialog;
    }

    static void startFit(ui::FitDialog* dialog, const QStringList& names) {
        for (const QString& name : names) {
            click(pointOf(child(dialog, "fit_" + name), 0.03));
        }
        click(child(dialog, "fit"));
    }

    static void awaitFit(const ui::FitDialog* dialog) {
        waitUntil("the fit ends", [&] { return !dialog->fitting(); });
    }

    /// By its key in the dialog's Export menu. Gives the file's content.
    std::string exportFit(ui::FitDialog* dialog, const QString& key, const char* name) const {
        awaitActive(dialog);
        clickButton(dialog, "Export");
        waitUntil("the menu opens", [] { return QApplication::activePopupWidget() != nullptr; });
        keys(key);
        if (key == "f") {
            clickButton(awaitDialog("kinelab::ui::OptionsDialog"), "Export");
        }
        answerFileDialog(file(name));
        waitUntil("the file is written", [&] { return std::filesystem::exists(scratch / name); });
        return test::readFile(scratch / name);
    }

    std::vector<Measurement> data() const {
        return onUi([&] { return lab->session.document().data; });
    }

    /// Those that the live charts show.
    QList<QPointF> dots() const {
        return onUi([&] {
            QList<QPointF> points;
            for (const ui::PlotWidget* widget : window->charts().plots()) {
                for (const ui::Series& series : widget->plot().series) {
                    points += series.shape == ui::Series::Shape::dots ? series.points : QList<QPointF>();
                }
            }
            return points;
        });
    }

    double rms() const {
        return onUi([&] { return lab->comparison.residuals()->front().rms.value(); });
    }

    bool panelShows() const {
        const QWidget* panel = child(window, "measurements");
        return onUi([&] { return panel->isVisible(); });
    }
};

TEST_F(Measurements, TheManualsWalkThrough) {
    keys("ctrl+o");
    answerFileDialog(shipped("sonar.toml"));
    awaitActive(window);
    pause();
    EXPECT_FALSE(panelShows());

    chooseMenu(window, {"Study", "Import measurements"});
    answerFileDialog(shipped("synthetic_sonar.csv"));
    EXPECT_THAT(textOf(awaitPreview(), "note"), says("251 rows used, 0 skipped"));
    accept("Import");

    ui::FitDialog* dialog = openFit();
    startFit(dialog, {});
    awaitFit(dialog);
    EXPECT_THAT(textOf(dialog, "residuals"), says("Mass 0.25 kg"));
    EXPECT_THAT(textOf(dialog, "estimates"), AllOf(says(" ± "), says("N/m"), says("N s/m")));
    EXPECT_EQ(textOf(dialog, "warnings"), "");
    const Experiment unfitted = experiment();
    clickButton(dialog, "Apply");
    settle();
    // The table was made with these two values and 1 mm of noise. The margins are several standard errors.
    EXPECT_NEAR(number("spring_stiffness"), 12, 0.02);
    EXPECT_NEAR(number("linear_damping"), 0.03, 0.002);
    EXPECT_NEAR(rms(), 0.001, 0.0002);
    EXPECT_FALSE(canPress(dialog, "Apply"));

    EXPECT_THAT(exportFit(dialog, "f", "fit.svg"), AllOf(HasSubstr("fitted to 251 points"), HasSubstr("±")));
    EXPECT_THAT(exportFit(dialog, "e", "estimates.csv"),
                HasSubstr("\nspring_stiffness," + spell(number("spring_stiffness"))));
    EXPECT_THAT(exportFit(dialog, "e", "estimates.json"), HasSubstr("\"standard_error\""));
    EXPECT_EQ(std::ranges::count(exportFit(dialog, "r", "residuals.csv"), '\n'), 252);
    awaitActive(dialog);
    clickButton(dialog, "Close");
    awaitActive(window);

    const Experiment fitted = experiment();
    keys("ctrl+z");
    EXPECT_EQ(experiment(), unfitted);
    keys("ctrl+shift+z");
    const std::vector<Measurement> imported = data();
    keys("ctrl+shift+s");
    saveAs("fitted.toml");
    keys("ctrl+n");
    pause();
    EXPECT_FALSE(panelShows());
    EXPECT_TRUE(dots().isEmpty());
    keys("ctrl+o");
    answerFileDialog(file("fitted.toml"));
    awaitActive(window);
    pause();
    EXPECT_EQ(experiment(), fitted);
    EXPECT_EQ(data(), imported);
    EXPECT_EQ(dots().size(), 251);
}

TEST_F(Measurements, TheHelpMenusExampleFollowsTheSliders) {
    chooseMenu(window, {"Help", "Try a fit"});
    awaitPreview();
    pause();
    accept("Import");
    EXPECT_EQ(data().at(0).times.size(), 251);
    const double before = rms();
    enter(box("spring_stiffness"), "12");
    settle();
    EXPECT_NE(rms(), before);
}

TEST_F(Measurements, TrialsAreFittedAndKept) {
    load("trebuchet");
    chooseMenu(window, {"Study", "Import trials"});
    test::writeFile(scratch / "throws.csv", "Hook angle (deg),Range (m)\n20,9\n30,10\n40,9.5\n");
    answerFileDialog(file("throws.csv"));
    clickButton(awaitDialog("kinelab::ui::TrialsDialog"), "Import");
    auto* dialog = child<ui::FitDialog>(window);
    awaitActive(dialog);
    startFit(dialog, {});
    awaitFit(dialog);
    EXPECT_THAT(exportFit(dialog, "r", "residuals.csv"), HasSubstr("result,hook_angle (rad),measured,model"));
    EXPECT_THAT(onUi([&] { return lab->session.document().trials.measured.at(0).values; }),
                testing::ElementsAre(9, 10, 9.5));
}

TEST_F(Measurements, APastedTableIsAlignedEditedAndRemoved) {
    load("square");
    paste("t (ms)\tSpring length (cm)\n1000\t10\n1500\t\n2000\t20\n3000\t30\n");
    ui::DataDialog* dialog = awaitPreview();
    EXPECT_THAT(textOf(dialog, "note"), says("3 rows used, 1 skipped (line 3)"));
    fill(dialog, "unit", "kg");
    EXPECT_THAT(textOf(awaitPreview(), "problem"), AllOf(says("wrong kind"), Not(says("--"))));
    EXPECT_FALSE(canPress(dialog, "Import"));
    fill(dialog, "unit", "cm");
    click(pointOf(child(dialog, "flip"), 0.05));
    fill(dialog, "offset", "50 cm");
    fill(dialog, "time_shift", "-1");
    fill(dialog, "to", "2.5");
    accept("Import");
    // No chart showed this channel before.
    EXPECT_EQ(dots(), (QList<QPointF>{{0, 0.4}, {1, 0.3}}));
    EXPECT_TRUE(onUi([&] { return window->isWindowModified(); }));
    EXPECT_TRUE(onUi([&] { return ui::withoutRecordedWork(lab->session.document()).data.empty(); }));

    onUi([&] { lab->options.setUnits(UnitSystem::customary); });
    clickButton(child(window, "measurements"), "Edit");
    fill(awaitPreview(), "to", "3");
    accept("Apply");
    EXPECT_EQ(data().at(0).offset, 0.5);  // It was shown rounded, in feet.
    EXPECT_EQ(dots(), (QList<QPointF>{{0, 0.4 / 0.3048}, {1, 0.3 / 0.3048}, {2, 0.2 / 0.3048}}));

    chooseMenu(window, {"Study", "Remove measurements"});
    EXPECT_FALSE(panelShows());
    keys("ctrl+z");
    keys("ctrl+z");
    EXPECT_EQ(data().at(0).windowTo, 2.5);
    keys("ctrl+z");
    EXPECT_TRUE(data().empty());
    EXPECT_FALSE(onUi([&] { return window->isWindowModified(); }));
}

TEST_F(Measurements, TheUserSettlesAnAmbiguousFile) {
    load("square");
    test::writeFile(scratch / "unclear.csv", "t;y\n1;1,250\n2;2,500\n3;3,750\n");
    drop(file("unclear.csv"));
    ui::DataDialog* dialog = awaitPreview();
    EXPECT_THAT(textOf(dialog, "ambiguity"), AllOf(says("line 2"), says("1,250"), Not(says("--"))));
    EXPECT_FALSE(canPress(dialog, "Import"));
    choose(dialog, "decimal", "C");
    waitUntil("it is read again", [&] { return !dialog->findChild<QLabel*>("ambiguity")->isVisible(); });
    accept("Import");
    EXPECT_EQ(data().at(0).values, (std::vector{1.25, 2.5, 3.75}));
}

TEST_F(Measurements, WhatIsNoTableChangesNothing) {
    loadBounce();
    const std::vector<Measurement> before = data();
    test::writeFile(scratch / "film.csv", std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\x08\x02", 26));
    test::writeFile(scratch / "notes.txt", "time,height\nearly,high\nlate,low\n");
    test::writeFile(scratch / "lesson.txt", "format = 1\nscenaro = \"slinky\"\n");
    for (const auto& [name, cause] :
         {std::pair("film.csv", "not a text file"), std::pair("notes.txt", "no rows of numbers"),
          std::pair("lesson.txt", "no scenario")}) {
        drop(file(name));
        EXPECT_THAT(answerMessage("OK"), AllOf(says(name), says(cause), Not(says("--"))));
    }
    paste("t,y\n0,1.5\n1,2.5\n");
    accept("Cancel");
    EXPECT_EQ(data(), before);
}

TEST_F(Measurements, AFitWarnsAndRefusesInTheWindowsWords) {
    loadBounce();
    ui::FitDialog* dialog = openFit();
    click(pointOf(child(dialog, "align"), 0.03));
    fill(dialog, "low_spring_stiffness", "22");
    fill(dialog, "high_spring_stiffness", "2 kg");
    keys("Return");
    EXPECT_THAT(textOf(dialog, "problem"), AllOf(says("wrong kind"), Not(says("spring_stiffness"))));
    fill(dialog, "high_spring_stiffness", "23");
    keys("Return");
    awaitFit(dialog);
    EXPECT_THAT(textOf(dialog, "warnings"), AllOf(says("lower bound"), says("is not noise")));
}

TEST_F(Measurements, AFittedOffsetAndShiftAreAppliedToTheData) {
    loadBounce();
    enter(box("spring_stiffness"), "21");
    enter(box("linear_damping"), "0.3");
    clickButton(child(window, "measurements"), "Edit");
    fill(awaitPreview(), "offset", "1 cm");
    fill(awaitPreview(), "time_shift", "0.05");
    accept("Apply");
    ui::FitDialog* dialog = openFit();
    click(pointOf(child(dialog, "align"), 0.03));
    click(child(dialog, "more_unknowns"));
    startFit(dialog, {"data.time_shift", "data.y.offset"});
    awaitFit(dialog);
    clickButton(dialog, "Apply");
    // Both are truly 0. With 2 mm of noise on 181 points, a standard error is about 0.15 mm, and 1 ms.
    EXPECT_NEAR(data().at(0).offset, 0, 0.001);
    EXPECT_NEAR(data().at(0).timeShift, 0, 0.005);
    EXPECT_THAT(textOf(dialog, "state"), says("has these values"));
}

TEST_F(Measurements, ALongFitEndsWithCancelWithItsScenarioOrWithTheWindow) {
    load("square", {{"method", std::string("rk4")}, {"time_step", 1e-6}, {"duration", 0.1}});
    paste("t,y\n0,0.1\n5,0.2\n10,0.3\n15,0.1\n20,0.2\n");
    accept("Import");
    const Experiment before = experiment();
    ui::FitDialog* dialog = openFit();
    startFit(dialog, {});
    clickButton(dialog, "Cancel");
    EXPECT_FALSE(onUi([&] { return dialog->fitting() || dialog->report(); }));

    startFit(dialog, {});
    onUi([&] { lab->session.bringToFront(lab->session.workspaceFor("slinky").id); });
    EXPECT_EQ(onUi([&] { return window->findChild<ui::FitDialog*>(); }), nullptr);
    EXPECT_FALSE(panelShows());
    onUi([&] { lab->session.bringToFront(lab->session.workspaceFor("square").id); });
    EXPECT_EQ(experiment(), before);

    awaitActive(window);
    dialog = openFit();
    startFit(dialog, {});
    EXPECT_TRUE(onUi([&] { return dialog->fitting(); }));  // The fixture now destroys the window.
}

TEST_F(Measurements, ManyPointsAreDrawnThinnedWithTheirOutlier) {
    load("square");
    std::string table = "t (ms),y (mm)\n";
    for (int row = 0; row < 400'000; ++row) {
        table += std::to_string(row / 100) + "." + std::to_string(100 + row % 100).substr(1) + "," +
                 std::to_string(row == 123'456 ? 5000 : row % 97) + "\n";
    }
    test::writeFile(scratch / "long.csv", table);
    drop(file("long.csv"));
    accept("Import");
    EXPECT_EQ(data().at(0).times.size(), 400'000U);
    EXPECT_LT(dots().size(), 3 * 1280);
    EXPECT_THAT(dots(), testing::Contains(QPointF(1.23456, 5)));

    clickButton(child(window, "measurements"), "Edit");
    click(pointOf(child(awaitPreview(), "thin"), 0.01));
    accept("Apply");
    EXPECT_EQ(data().at(0).times.size(), 200'000U);
}

}  // namespace
}  // namespace kinelab::desktop
