#include "core/files/experiment/experiment_file.h"
#include "core/run/recorder.h"
#include "core/scenarios/registry.h"
#include "tests/desktop/text_recorder.h"
#include "tests/window/window_test.h"
#include "ui/charts/chart_panel.h"
#include "ui/charts/plot_widget.h"
#include "ui/style/language.h"
#include "ui/views/scene_painter.h"

namespace kinelab::desktop {
namespace {

using testing::Contains;
using testing::Field;

void expectClear(const std::vector<PaintedText>& texts, QSize page, const std::string& what) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
        EXPECT_TRUE(QRectF({}, page).contains(texts[i].box))
            << what << ": " << texts[i].text.toStdString() << " is clipped";
        for (std::size_t j = 0; j < i; ++j) {
            // A line of text may come in pieces that touch.
            EXPECT_FALSE(texts[i].box.adjusted(0.5, 0, -0.5, 0).intersects(texts[j].box))
                << what << ": " << texts[i].text.toStdString() << " overlaps " << texts[j].text.toStdString();
        }
    }
}

ui::Look withAllLayers(const Scenario& scenario) {
    ui::Look look{ui::lightTheme(), ui::ScenarioView::read(scenario)};
    look.view.layers = {scenario.layers.begin(), scenario.layers.end()};
    look.view.energyBars = true;
    return look;
}

std::vector<PaintedText> notesOf(const ui::Moment& moment, const ui::Look& look, bool perspective, QSize page) {
    return textsOf(page, [&](QPainter& painter) {
        const ui::Panes panes(moment, {.perspective = perspective}, look.view, page);
        ui::paintSceneNotes(painter, moment, panes.camera, look, {.clock = true});
    });
}

void expectClearAtThreeMoments(const Experiment& experiment, const std::string& name) {
    const ui::ChartSources sources{.run = record(experiment, {}, pinBudget)};
    const ui::Look look = withAllLayers(*experiment.scenario);
    for (const double part : {0.0, 0.4, 1.0}) {
        const auto moment = ui::MomentSource().at(sources.run, {}, part * sources.openingSpan().high);
        for (const QSize page : {QSize(578, 400), QSize(289, 400)}) {
            for (const bool perspective : {false, true}) {
                const auto texts = notesOf(*moment, look, perspective, page);
                expectClear(texts, page, name);
                EXPECT_GE(texts.size(), 12) << name;  // The clock, the energy bars and a key, at least.
            }
        }
    }
    const QSize page(400, 620);
    expectClear(textsOf(page,
                        [&](QPainter& painter) {
                            ui::paintFigure(painter, ui::runFigure(sources, look, sources.openingSpan()),
                                            QRectF({}, page), look.theme);
                        }),
                page, name + "'s charts");
}

class NoLabelsOverlap : public testing::TestWithParam<const char*> {};

TEST_P(NoLabelsOverlap, InAnyPresetOrMachine) {
    onUi([] {
        ui::useLanguage(GetParam());
        const Catalog& catalog = builtInScenarios();
        for (const ScenarioPtr& scenario : catalog.scenarios) {
            for (const Preset& preset : scenario->presets) {
                expectClearAtThreeMoments(Experiment(*scenario, preset.settings), scenario->name + " " + preset.name);
            }
        }
        for (const auto& machine : catalog.machines) {
            expectClearAtThreeMoments(documentOf(machine, catalog).experiment, std::string(machine.name));
        }
        ui::useLanguage("en");
    });
}

INSTANTIATE_TEST_SUITE_P(Languages, NoLabelsOverlap, testing::Values("en", "de"));

TEST(ClearPictures, ForcesAreNamedAndAnEmptyLayerSaysSo) {
    onUi([] {
        const Scenario& square = builtInScenarios().find("square");
        const auto atRest = ui::MomentSource().at(record(Experiment(square), {}), {}, 0);
        const auto texts = notesOf(*atRest, withAllLayers(square), false, {578, 400});
        for (const char* text : {"Weight", "Spring force", "Velocity: nothing to draw"}) {
            EXPECT_THAT(texts, Contains(Field(&PaintedText::text, text)));
        }
    });
}

TEST(ClearPictures, AxesUsePowersOfTen) {
    const auto labels = [](const ui::Axis& axis) {
        QStringList all;
        std::ranges::transform(axis.ticks(4), std::back_inserter(all), &ui::Tick::label);
        return all.join(' ');
    };
    EXPECT_EQ(labels({.low = -2.1e6, .high = 0}), "−2×10⁶ −1.5×10⁶ −1×10⁶ −0.5×10⁶ 0");
    EXPECT_EQ(labels({.low = 0, .high = 3e-12}), "0 1×10⁻¹² 2×10⁻¹² 3×10⁻¹²");
    EXPECT_EQ(labels({.low = 0, .high = 3000}), "0 1000 2000 3000");
    EXPECT_EQ(labels({.low = 1e3, .high = 1e6, .logarithmic = true}), "1000 10000 10⁵ 10⁶");
}

using ClearWindow = WindowTest;

TEST_F(ClearWindow, FourChartsAndSevenResultsAreInSightAt720p) {
    load("gyrotower");
    onUi([&] {
        ui::ScenarioView view = lab->view();
        view.charts = {"top_height", "energy", "angular_momentum", "top_x"};
        lab->setView(view);
    });
    settle();
    onUi([&] {
        const ui::PlotWidget* last = window->charts().plots().at(3);
        EXPECT_EQ(last->visibleRegion().boundingRect(), last->rect());
        const auto* table = window->findChild<QTableWidget*>("results");
        EXPECT_GE(table->viewport()->height(), 7 * table->rowHeight(0));
    });
}

TEST_F(ClearWindow, CurvesAtTimeZeroAreAsStrongAsAtTheEnd) {
    load("square");
    QWidget* chart = onUi([&] { return window->charts().plots().front(); });
    const QImage atStart = onUi([&] { return chart->grab().toImage(); });
    seek(20);
    EXPECT_LT(difference(atStart, onUi([&] { return chart->grab().toImage(); })), 0.01);  // The playhead's line.
}

TEST_F(ClearWindow, AnExportedChartSaysWhereItStopsAndCanGoOn) {
    load("trebuchet");
    exportWith("ctrl+e", "launch.svg");
    EXPECT_THAT(test::readFile(scratch / "launch.svg"), testing::HasSubstr("of a run of"));
    keys("ctrl+e");
    enter(child(awaitDialog("kinelab::ui::OptionsDialog"), "to"), "end");
    saveAs("whole.svg");
    EXPECT_THAT(test::readFile(scratch / "whole.svg"), testing::Not(testing::HasSubstr("of a run of")));
    keys("ctrl+e");
    enter(child(awaitDialog("kinelab::ui::OptionsDialog"), "from"), "1 min");
    EXPECT_THAT(answerMessage("OK"), says("A start at 60 s leaves nothing to draw"));
}

}  // namespace
}  // namespace kinelab::desktop
