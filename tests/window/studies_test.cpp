// Sweeps and the optimizer in the window.

#include <QAbstractItemView>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/support/process.h"
#include "tests/window/window_test.h"
#include "ui/charts/chart_adapter.h"
#include "ui/charts/chart_panel.h"
#include "ui/charts/map_painter.h"
#include "ui/studies/search/search_page.h"
#include "ui/studies/search/search_rows.h"
#include "ui/studies/sweep/setting_row.h"
#include "ui/studies/sweep/study_view.h"
#include "ui/studies/sweep/sweep_page.h"
#include "ui/style/text.h"

namespace kinelab::desktop {
namespace {

using testing::HasSubstr;

class Studies : public WindowTest {
protected:
    static void pick(QComboBox* box, const QString& text) {
        click(box);
        QAbstractItemView* list = onUi([&] { return box->view(); });
        waitUntil("the list opens", [&] { return list->isVisible(); });
        xdotool(QStringList{"key", "--delay", "5", "Home"} +
                QStringList(onUi([&] { return box->findText(text, Qt::MatchStartsWith); }), "Down"));
        keys("Return");
        waitUntil("the choice is made", [&] { return !list->isVisible() && box->currentText().startsWith(text); });
    }

    static void setRange(QWidget* row, const QString& parameter, const QString& from, const QString& to) {
        pick(child<QComboBox>(row, "parameter"), parameter);
        enter(child(row, "from"), from);
        enter(child(row, "to"), to);
    }

    static QString textOf(QWidget* parent, const QString& name) {
        const auto* label = child<QLabel>(parent, name);
        return onUi([&] { return label->isVisible() ? label->text() : QString(); });
    }

    /// Opens an experiment file of this text, and shows its study.
    void openStudy(const std::string& text) const {
        test::writeFile(scratch / "study.toml", "format = 1\n" + text);
        onUi([&] { lab->open(readDocument(scratch / "study.toml", builtInScenarios())); });
        keys("ctrl+t");
    }

    ui::SweepPage* page() const { return child<ui::SweepPage>(window); }
    const ui::StudyRuns& runs() const { return page()->runs(); }
    Study study() const {
        return onUi([&] { return lab->session.document().study; });
    }

    void runToTheEnd() const {
        const ui::StudyRuns& all = runs();
        const auto* view = child<ui::StudyView>(window);
        click(child(window, "run"));
        waitUntil("the study is done",
                  [&] { return all.total() > 0 && !all.computing() && all.done() == all.total() && view->upToDate(); });
    }

    /// On the screen: where a panel shows this value.
    QPoint spot(const QString& name, QPointF value) const {
        auto* panel = child<ui::PanelView>(window, name);
        pointOf(panel);
        return onUi([&] {
            panel->repaint();
            return panel->mapToGlobal(ui::toPixel(panel->plot(), panel->area(), value).toPoint());
        });
    }

    void exportStudy(const char* key, const char* name) const {
        click(child(window, "export"));
        waitUntil("the menu opens", [] { return QApplication::activePopupWidget() != nullptr; });
        keys(key);
        clickButton(awaitDialog("kinelab::ui::OptionsDialog"), "Export");
        saveAs(name);
    }

    void startSearch(const std::function<bool(const ui::SearchState&)>& until) const {
        const auto* search = child<ui::SearchPage>(window);
        click(child(window, "search"));
        waitUntil("the search is that far", [&] { return search->run().state() && until(*search->run().state()); });
    }
};

/// A tower cannot be pushed at a wheel that it does not have, so a third of these runs are refused.
const std::string pushedTowers = R"(scenario = "gyrotower"
[parameters]
duration = 0.2
[study]
title = "<b>Towers</b> & pushes"
[[study.panels]]
vary = ["gyroscopes=1:3:3", "push_level=1:3:3"]
result = "critical_spin_rate"
)";

/// Minutes of work.
const std::string longMap = R"(scenario = "gyrotower"
[parameters]
duration = 1
[[study.panels]]
vary = ["spin_rate=10:30:100", "radius=1:2:100"]
result = "top_height_std"
)";

TEST_F(Studies, AClickOnACellPlaysThatRunAndUndoTakesItBack) {
    load("trebuchet");
    const Experiment before = experiment();
    chooseMenu(window, {"Study", "Sweep"});
    setRange(child(window, "axis1"), "Sling length", "20 cm", "0.8");
    enter(child(child(window, "axis1"), "count"), "4");
    pick(child<QComboBox>(child(window, "axis1"), "steps"), "even");
    setRange(child(window, "axis2"), "Hook angle", "0", "60");
    enter(child(child(window, "axis2"), "count"), "3");
    runToTheEnd();
    EXPECT_EQ(onUi([&] { return window->width(); }), 1280);

    Experiment wanted = before;
    wanted.assign("sling_length=0.6");
    wanted.set("hook_angle", onUi([&, &all = runs()] { return all.panels()[0].runs->sweep.valueAt(1, 1); }));
    EXPECT_NEAR(std::get<double>(wanted.get("hook_angle")), std::numbers::pi / 6, 1e-13);  // Tidied to 14 digits.
    const double range = simulate(wanted).results[wanted.scenario->resultIndex("range")].value();
    const auto* panel = child<ui::PanelView>(window, "panel1");
    waitUntil("the cell has the run's range", [&] { return panel->plot().map->values[4 + 2] == range; });
    EXPECT_THAT(onUi([&] { return panel->readout({0.62, 25}).join('\n'); }),
                says("Range: " + ui::qString(formatQuantity(range, units::meters))));
    const QPoint cell = spot("panel1", {0.62, 25});
    EXPECT_EQ(screenOf(window).pixelColor(onUi([&] { return window->mapFromGlobal(cell); })),
              onUi([&] { return ui::mapColor(std::floor(255 * panel->plot().map->scale.part(range)) / 255); }));

    click(cell);
    waitUntil("that run is playing", [&] {
        return lab->runs.current()->experiment == wanted && lab->playback.playing() && lab->playback.time() > 0;
    });
    EXPECT_THAT(textOf(page(), "progress"), says("12 of 12 runs"));
    keys("ctrl+z");
    EXPECT_EQ(experiment(), before);
}

TEST_F(Studies, BadRangesAreRefusedBesideTheirFieldsBeforeAnyWork) {
    load("trebuchet");
    keys("ctrl+t");
    QWidget* first = child(window, "axis1");
    QWidget* second = child(window, "axis2");
    const auto refusal = [&](QWidget* row) {
        click(child(window, "run"));
        EXPECT_TRUE(onUi([&all = runs()] { return !all.computing() && all.done() == 0; }));
        return textOf(row, "problem");
    };
    setRange(first, "Sling length", "0.8", "0.2");
    EXPECT_THAT(refusal(first), says("reversed"));
    enter(child(first, "to"), "2 kg");
    EXPECT_THAT(refusal(first), says("'2 kg'"));
    enter(child(first, "to"), "1");
    pick(child<QComboBox>(second, "parameter"), "Sling length");
    EXPECT_THAT(refusal(second), says("varied twice"));
    EXPECT_EQ(textOf(first, "problem"), "");
    pick(child<QComboBox>(second, "parameter"), "Hook angle");
    enter(child(second, "count"), "9000");
    EXPECT_THAT(refusal(second), says("189000 runs"));
    EXPECT_EQ(study().panels.at(0).axes.at(1).size(), 21);
}

TEST_F(Studies, CancelKeepsWhatIsDoneAndRunGoesOnFromThere) {
    openStudy(longMap);
    const ui::StudyRuns& all = runs();
    click(child(window, "run"));
    waitUntil("some runs are done", [&] { return all.done() >= 4; });
    EXPECT_THAT(textOf(page(), "progress"), says("left"));
    clickButton(page(), "Cancel");
    const std::size_t done = onUi([&] { return all.computing() ? 0 : all.done(); });
    ASSERT_GE(done, 4);
    const auto* panel = child<ui::PanelView>(window, "panel1");
    waitUntil("the coarse runs fill the whole map", [&] {
        return std::ranges::all_of(panel->plot().map->values, [](double value) { return std::isfinite(value); });
    });
    exportStudy("d", "part.csv");
    EXPECT_EQ(std::ranges::count(test::readFile(scratch / "part.csv"), '\n'), done + 1);

    const auto corner = onUi([&] { return all.panels()[0].runs->runs[0]; });
    click(child(window, "run"));
    waitUntil("more runs are done", [&] { return all.done() > done; });
    EXPECT_EQ(onUi([&] { return all.panels()[0].runs->runs[0]; }), corner);
    // The window closes in mid-study.
}

TEST_F(Studies, AnotherScenarioStopsTheStudyWhichKeepsItsRuns) {
    openStudy(longMap);
    const ui::StudyRuns& all = runs();
    click(child(window, "run"));
    waitUntil("some runs are done", [&] { return all.done() > 0; });
    load("square");
    EXPECT_TRUE(onUi([&] { return !all.computing() && all.panels().empty(); }));
    onUi([&] { lab->session.bringToFront(lab->session.workspaceFor("gyrotower").id); });
    EXPECT_GT(onUi([&] { return all.done(); }), 0);
    enter(box("gravity"), "5");
    EXPECT_THAT(textOf(page(), "progress"), says("earlier settings"));
    click(spot("panel1", {20, 1.5}));
    EXPECT_EQ(number("gravity"), 9.8);
    EXPECT_THAT(textOf(page(), "progress"), says("Run computes the rest"));
}

TEST_F(Studies, ExportsHoldWhatTheCommandLineGives) {
    openStudy(pushedTowers);
    runToTheEnd();
    exportStudy("d", "rows.csv");
    EXPECT_EQ(test::readFile(scratch / "rows.csv"), test::runCli({"sweep", scratch / "study.toml", "--csv", "-"}).out);

    exportStudy("f", "map.svg");
    const std::string svg = test::readFile(scratch / "map.svg");
    EXPECT_THAT(svg, HasSubstr("&lt;b&gt;Towers&lt;/b&gt; &amp; pushes</text>"));
    EXPECT_THAT(svg, HasSubstr(">Refused</text>"));
    EXPECT_THAT(svg, HasSubstr("(rad/s)</text>"));
    EXPECT_THAT(svg, testing::Not(HasSubstr("<image")));

    const auto drawn =
        test::runProgram({test::programPath("kinelab"), scratch / "study.toml", "--export-plot", scratch / "map.pdf"},
                         {.environment = {{"DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}}});
    ASSERT_EQ(drawn.status, 0) << drawn.err;
    EXPECT_THAT(test::runProgram({"pdftotext", scratch / "map.pdf", "-"}).out,
                testing::AllOf(HasSubstr("<b>Towers</b> & pushes"), HasSubstr("Refused")));
}

TEST_F(Studies, PanelsAreSavedAndAClickOnOneLeavesTheOthersAsTheyWere) {
    load("gyrotower", {{"duration", 0.2}});
    keys("ctrl+t");
    setRange(child(window, "axis1"), "Radius", "1", "2");
    enter(child(child(window, "axis1"), "count"), "2");
    click(child(window, "addPanel"));
    setRange(child(window, "axis1"), "Spin rate", "20", "30");
    clickButton(page(), "Hold a value");
    pick(child<QComboBox>(child<ui::SettingRow>(window), "parameter"), "Gravity");
    enter(child(child<ui::SettingRow>(window), "value"), "1.62");
    runToTheEnd();
    const auto firstRun = [&] { return study().sweepsOf(experiment()).at(0).experimentOf(0); };
    const Experiment before = firstRun();

    const auto* second = child<ui::PanelView>(window, "panel2");
    click(spot("panel2", {30, onUi([&] { return second->plot().y.value(0.5); })}));
    pause();
    EXPECT_EQ(number("spin_rate"), 30);
    EXPECT_EQ(number("gravity"), 1.62);
    EXPECT_EQ(firstRun(), before);
    keys("ctrl+s");
    saveAs("saved.toml");
    EXPECT_EQ(readDocument(scratch / "saved.toml", builtInScenarios()).study, study());
    click(child(window, "removePanel"));
    EXPECT_THAT(study().panels, testing::SizeIs(1));
    EXPECT_EQ(firstRun(), before);

    auto* dock = child<QDockWidget>(window, "study");
    onUi([&] { dock->setFloating(true); });
    waitUntil("the charts are back", [&] { return window->charts().isVisible(); });
    onUi([&] { dock->setFloating(false); });
    waitUntil("the dock has its room", [&] { return !window->charts().isVisible() && dock->width() > 500; });
    EXPECT_EQ(onUi([&] { return window->width(); }), 1280);
    click(child(window, "fold"));
    awaitActive(window);
    keys("ctrl+w");
    EXPECT_TRUE(onUi([&] { return window->charts().isVisible(); }));
}

TEST_F(Studies, AnExampleOpensAndRuns) {
    chooseMenu(window, {"Study", "Examples", "A push gives"});
    const auto* panel = child<ui::PanelView>(window, "panel1");
    waitUntil("its curve is drawn", [&] { return !panel->plot().heights().empty(); });
    EXPECT_EQ(number("gyroscopes"), 2);
    EXPECT_THAT(onUi([&] { return panel->plot().y.title; }), says("(kg m²/s)"));
}

TEST_F(Studies, ExportingTheExamplesRefusesAFolderThatCannotBeMade) {
    test::writeFile(scratch / "taken", "");
    const auto result = test::runProgram({test::programPath("kinelab"), "--export-examples", scratch / "taken"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("cannot make the folder"));
}

TEST_F(Studies, OneCommandExportsEveryExampleWithoutADisplay) {
    const auto result = test::runProgram(
        {test::programPath("kinelab"), "--export-examples", scratch / "new" / "figures", "--size", "900x500"},
        {.environment = {{"DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}}, .timeout = std::chrono::seconds(240)});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(std::ranges::count(result.out, '\n'), 24);
    EXPECT_EQ(QImage(file("new/figures/gyrotower_figure_3.png")).size(), QSize(900, 500));
    EXPECT_THAT(test::readFile(scratch / "new/figures/gyrotower_figure_2.svg"), HasSubstr(">Total energy (J)<"));
    EXPECT_THAT(test::readFile(scratch / "new/figures/gyrotower_stability_map.svg"), HasSubstr(">Critical spin"));
}

TEST_F(Studies, TheOptimizersAnswerObeysItsLimitAndIsApplied) {
    load("trebuchet");
    chooseMenu(window, {"Study", "Optimize"});
    auto* search = child<ui::SearchPage>(window);
    setRange(child<ui::RangeRow>(search), "Sling length", "0.8", "0.2");
    EXPECT_THAT(textOf(child<ui::RangeRow>(search), "problem"), says("reversed"));
    setRange(child<ui::RangeRow>(search), "Sling length", "0.2", "0.8");
    clickButton(search, "Add a limit");
    pick(child<QComboBox>(child<ui::LimitRow>(search), "result"), "Release speed");
    enter(child(search, "limit"), "0.001");
    startSearch([](const ui::SearchState& state) { return state.ended; });
    EXPECT_THAT(textOf(search, "details"), says("Nothing feasible"));
    EXPECT_FALSE(onUi([apply = child(search, "apply")] { return apply->isVisible(); }));

    enter(child(search, "limit"), "25");
    startSearch([](const ui::SearchState& state) { return state.optimum.has_value(); });
    const auto* table = child<QTableWidget>(search);
    EXPECT_EQ(onUi([&] { return table->item(0, 2)->text(); }), "0.006 m");
    click(child(search, "apply"));
    pause();
    const Summary applied = simulate(experiment());
    const Scenario& scenario = *experiment().scenario;
    EXPECT_LE(applied.results[scenario.resultIndex("release_speed")].value(), 25);
    EXPECT_THAT(textOf(search, "headline"),
                says(ui::qString(formatQuantity(applied.results[scenario.resultIndex("range")].value(), units::meters,
                                                UnitSystem::metric, 6))));
}

TEST_F(Studies, ACanceledSearchKeepsTheBestSoFar) {
    load("gyrotower", {{"duration", 3.0}});
    keys("ctrl+shift+t");
    auto* search = child<ui::SearchPage>(window);
    setRange(child<ui::RangeRow>(search), "Spin rate", "20", "30");
    startSearch([](const ui::SearchState& state) { return state.progress.best.has_value(); });
    clickButton(search, "Cancel");
    EXPECT_THAT(textOf(search, "progress"), says("Canceled"));
    EXPECT_THAT(textOf(search, "headline"), says("Best so far"));
    click(child(search, "apply"));
    EXPECT_GE(number("spin_rate"), 20);
}

}  // namespace
}  // namespace kinelab::desktop
