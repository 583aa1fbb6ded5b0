#include <QComboBox>
#include <QLabel>
#include <QTextBrowser>
#include <numbers>
#include <ranges>

#include "core/scenarios/registry.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/window/window_test.h"
#include "ui/charts/chart_panel.h"
#include "ui/charts/plot_widget.h"
#include "ui/style/text.h"
#include "ui/window/results_table.h"

namespace kinelab::desktop {
namespace {

using Playing = WindowTest;
using testing::HasSubstr;
using testing::Not;

TEST_F(Playing, MoveASliderPlayScrubAndExport) {
    const QString before = results();
    drag(pointOf(slider("spin_rate"), 0.25), pointOf(slider("spin_rate"), 0.5));
    settle();
    EXPECT_GT(number("spin_rate"), 20);
    EXPECT_NE(results(), before);

    QWidget* view = child(window, "view3d");
    const QImage atStart = screenOf(view);
    keys("space");
    waitUntil("it plays", [&] { return lab->playback.time() > 0.2; });
    keys("space");
    settle();
    const QImage played = screenOf(view);
    EXPECT_GT(difference(atStart, played), 0.002);

    QWidget* timeline = child(window, "timeline");
    drag(pointOf(timeline, 0.1), pointOf(timeline, 0.5));
    settle();
    EXPECT_NEAR(time(), 5, 0.1);  // Two pixels of the timeline.
    EXPECT_GT(difference(played, screenOf(view)), 0.002);

    exportWith("ctrl+d", "run.csv");
    const auto cli =
        test::runCli({"run", "gyrotower", "--set", "spin_rate=" + spell(number("spin_rate")), "--csv", "-"});
    EXPECT_EQ(test::readFile(scratch / "run.csv"), cli.out);

    exportWith("ctrl+e", "charts.svg");
    const std::string svg = test::readFile(scratch / "charts.svg");
    EXPECT_THAT(svg, testing::AllOf(HasSubstr("Top height (m)"), HasSubstr("Time (s)"), HasSubstr("Kinetic"),
                                    HasSubstr("<polyline"), Not(HasSubstr("<image"))));

    exportWith("ctrl+i", "view.png");
    const QImage shown = screenOf(view);
    // The same picture at twice the size; the thin spokes cover a few pixels differently.
    EXPECT_LT(difference(QImage(file("view.png")).scaled(shown.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                         shown),
              0.04);
}

TEST_F(Playing, AHundredRapidMovesLeaveTheLastValuesRun) {
    drag(pointOf(slider("spin_rate"), 0.25), pointOf(slider("spin_rate"), 0.75), 100);
    settle();
    EXPECT_GT(number("spin_rate"), 30);
    EXPECT_TRUE(test::identical(*run()->summary, simulate(experiment())));
    EXPECT_EQ(onUi([&] { return lab->playback.moment()->frame.recording; }), run());
    EXPECT_EQ(onUi([&] { return window->charts().run(); }), run());
}

TEST_F(Playing, TheBoxTakesUnitsAndRefusesNonsense) {
    enter(box("spin_rate"), "300rpm");
    settle();
    EXPECT_DOUBLE_EQ(number("spin_rate"), 10 * std::numbers::pi);
    const auto good = run();
    for (const char* bad : {"2 kg", "nan", "fast"}) {
        enter(box("spin_rate"), bad);
        const auto* field = child(window, "field_spin_rate");
        EXPECT_THAT(onUi([&] { return field->findChildren<QLabel*>().back()->text(); }),
                    testing::AllOf(says(bad), says("Allowed")));
        EXPECT_EQ(run(), good);
    }
}

TEST_F(Playing, AnImpossibleCombinationKeepsTheLastGoodRun) {
    const auto good = run();
    enter(box("push_level"), "5");
    settle();
    EXPECT_EQ(run(), good);
    EXPECT_THAT(message(), says("“Wheel from top”"));
    enter(box("gyroscopes"), "5");
    settle();
    EXPECT_EQ(run()->experiment, experiment());
}

TEST_F(Playing, ADivergedRunSaysSoAndDrawsOnlyItsSoundPart) {
    click(child(window, "group_Solver"));
    enter(box("time_step"), "10 ms");
    settle();
    EXPECT_THAT(message(), says("“Time step”"));
    exportWith("ctrl+e", "diverged.svg");
    EXPECT_THAT(test::readFile(scratch / "diverged.svg"), Not(testing::ContainsRegex("[^a-z](nan|inf)[^a-z]")));
}

TEST_F(Playing, TheWheelScrollsTheFormAndChangesNothing) {
    const Experiment before = experiment();
    const QPoint at = pointOf(slider("spin_rate"));
    click(at, 5);
    EXPECT_EQ(experiment(), before);
    const QSlider* moved = slider("spin_rate");
    EXPECT_LT(onUi([&] { return moved->mapToGlobal(moved->rect().center()).y(); }), at.y() - 10);
}

TEST_F(Playing, KeysStepAndChartsSeekAndZoom) {
    keys("Right");
    EXPECT_GT(time(), 0);
    keys("Home");
    EXPECT_EQ(time(), 0);

    for (ui::PlotWidget* plot : onUi([&] { return window->charts().plots(); })) {
        EXPECT_GE(onUi([&] { return plot->area().height(); }), 120);
    }
    ui::PlotWidget* plot = onUi([&] { return window->charts().plots().back(); });
    const auto at = [&](double part) {
        return onUi([&] {
            return plot->mapToGlobal(plot->area().center() + QPointF((part - 0.5) * plot->area().width(), 0)).toPoint();
        });
    };
    click(at(0.7));
    EXPECT_NEAR(time(), 7, 0.06);  // Two pixels.
    drag(at(0.2), at(0.4));
    settle();
    EXPECT_NEAR(onUi([&] { return window->charts().plots().front()->plot().x.high; }), 4, 0.06);
    clickButton(window, "Reset zoom");
    settle();
    EXPECT_EQ(onUi([&] { return plot->plot().x.high; }), 10);
}

TEST_F(Playing, EveryPresetShowsInBothViewsAndEachScenarioKeepsItsSettings) {
    enter(box("spin_rate"), "17");
    for (const ScenarioPtr& listed : builtInScenarios().scenarios | std::views::drop(1)) {
        const Scenario& scenario = *listed;
        click(child(window, "scenario_" + ui::qString(scenario.name)));
        click(child(window, "mode_both"));
        auto* presets = child<QComboBox>(window, "presets");
        for (int index = 0; const Preset& preset : scenario.presets) {
            onUi([&] { Q_EMIT presets->activated(index++); });
            pause();
            seek(run()->end() / 3);
            EXPECT_EQ(run()->experiment, Experiment(scenario, preset.settings));
            for (const char* view : {"view2d", "view3d"}) {
                const QImage picture = screenOf(child(window, view));
                QImage blank = picture;
                blank.fill(Qt::white);
                EXPECT_GT(difference(picture, blank), 0.003) << scenario.name << " " << preset.name << " " << view;
            }
        }
    }
    click(child(window, "scenario_gyrotower"));
    settle();
    EXPECT_EQ(run()->experiment.get("spin_rate"), Value(17.0));
}

TEST_F(Playing, ALongRunPlaysAtOnceAndCanBeStopped) {
    enter(box("duration"), "3600");
    enter(box("gyroscopes"), "100");
    waitUntil("the tall tower shows",
              [&] { return lab->playback.moment()->frame.recording->experiment == lab->session.experiment(); });
    keys("ctrl+period");
    settle();
    EXPECT_FALSE(run()->summary);
}

TEST_F(Playing, OldResultsDoNotPassForThoseOfASlowRun) {
    load("trebuchet");
    const auto* results = child<ui::ResultsTable>(window, "results");
    EXPECT_THAT(onUi([&] { return results->text(); }), says("74.47"));
    enter(box("counterweight_mass"), "1e30");  // The solver struggles for seconds before its first point.
    waitUntil("the old range is gone", [&] { return !results->text().contains("74.47"); });
    EXPECT_TRUE(onUi([&] { return lab->runs.computing(); }));
}

TEST_F(Playing, TheDarkThemeAndHelp) {
    chooseMenu(window, {"View", "Theme", "Dark"});
    settle();
    for (const char* name : {"view3d", "results"}) {
        EXPECT_LT(screenOf(child(window, name)).pixelColor(500, 5).lightness(), 60) << name;
    }
    keys("F1");
    const auto* help = child<QTextBrowser>(window, "help");
    EXPECT_THAT(onUi([&] { return help->toPlainText(); }), says("critical"));
}

TEST_F(Playing, AWorksheetsLinkOpensItsExperiment) {
    chooseMenu(window, {"Help", "Worksheet"});
    auto* help = child<QTextBrowser>(window, "help");
    awaitActive(help);
    click(onUi([&] {
        QTextCursor link = help->document()->find("gyrotower.toml");
        link.setPosition(link.selectionStart() + 4);
        help->setTextCursor(link);
        return help->viewport()->mapToGlobal(help->cursorRect(link).center());
    }));
    waitUntil("the pinned runs are there", [&] { return lab->session.document().pins.size() == 2; });
    EXPECT_EQ(number("gyroscopes"), 2);
    EXPECT_THAT(onUi([&] { return help->toPlainText(); }), says("Predict"));
}

}  // namespace
}  // namespace kinelab::desktop
