#include <gmock/gmock.h>

#include <cmath>

#include "core/scenarios/registry.h"
#include "ui/studies/examples.h"
#include "ui/studies/figures/panel_plot.h"
#include "ui/studies/figures/ruler.h"
#include "ui/studies/figures/study_figure.h"

namespace kinelab::ui {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

Experiment briefTower() {
    return Experiment(builtInScenarios().find("gyrotower"), {{"duration", 0.05}});
}

StudyPanel varying(const std::vector<std::string>& axes, StudyPanel panel = {.result = "critical_spin_rate"}) {
    for (const std::string& text : axes) {
        panel.axes.push_back(SweepAxis::parse(text, *briefTower().scenario));
    }
    return panel;
}

PanelRuns computed(const StudyPanel& panel) {
    return computeStudy({.panels = {panel}}, briefTower(), {}).front();
}

Plot plotted(const PanelRuns& panel, UnitSystem units = UnitSystem::metric) {
    return PanelPlot::of(panel, units)->plot(lightTheme(), std::nullopt);
}

std::vector<double> heightsOf(const Series& series) {
    std::vector<double> heights;
    std::ranges::transform(series.points, std::back_inserter(heights), &QPointF::y);
    return heights;
}

QList<QPointF> flagged(const Plot& plot, Flags::Symbol symbol) {
    const auto found = std::ranges::find(plot.flags, symbol, &Flags::symbol);
    return found == plot.flags.end() ? QList<QPointF>() : found->points;
}

/// The critical spin rates of one to three wheels, from the rigid tower's eigenvalues, to three decimals.
const std::vector<double> criticalAlike{3.671, 8.513, 14.176};
const std::vector<double> criticalAlternating{3.671, 8.291, 12.531};

TEST(StudyPlot, AChoiceGivesAFamilyOfCurvesWhicheverAxisItIs) {
    for (const std::vector<std::string>& axes :
         {std::vector<std::string>{"gyroscopes=1:3:3", "spin_pattern=same,alternating"},
          std::vector<std::string>{"spin_pattern=same,alternating", "gyroscopes=1:3:3"}}) {
        const PanelRuns panel = computed(varying(axes));
        const Plot plot = plotted(panel);
        ASSERT_EQ(plot.series.size(), 2);
        EXPECT_THAT(heightsOf(plot.series[0]), Pointwise(DoubleNear(1e-3), criticalAlike));
        EXPECT_THAT(heightsOf(plot.series[1]), Pointwise(DoubleNear(1e-3), criticalAlternating));
        const Experiment clicked =
            panel.runs->sweep.experimentOf(PanelPlot::of(panel, UnitSystem::metric)->runAt({2.8, 12.9}));
        EXPECT_EQ(spell(clicked.get("gyroscopes")) + " " + spell(clicked.get("spin_pattern")), "3 alternating");
    }
}

TEST(StudyPlot, ARefusedRunIsAGapWithAFlagAndNeverZero) {
    const Plot curve = plotted(computed(varying({"push_level=2:4:3"})));
    EXPECT_TRUE(std::isnan(curve.series[0].points[2].y()));
    EXPECT_EQ(flagged(curve, Flags::Symbol::slash).value(0).x(), 4);

    const Plot plot = plotted(computed(varying({"gyroscopes=1,2", "push_level=1,2"})));
    EXPECT_THAT(flagged(plot, Flags::Symbol::slash), ElementsAre(QPointF(1, 2)));
    EXPECT_TRUE(std::isinf(plot.map.value().values[2]));
    EXPECT_NEAR(plot.map.value().scale.low, criticalAlternating[0], 1e-3);
}

TEST(StudyPlot, FailedAndWarnedRunsHaveFlagsOfTheirOwn) {
    const Plot plot = plotted(computed(varying({"spin_rate=5,30", "time_step=0.00001,0.01"},
                                               {.settings = {{"duration", 0.5}}, .result = "top_height_min"})));
    EXPECT_THAT(flagged(plot, Flags::Symbol::triangle), testing::Contains(QPointF(5, 0.00001)));
    EXPECT_THAT(flagged(plot, Flags::Symbol::cross), testing::Contains(QPointF(30, 0.01)));
    EXPECT_TRUE(std::isinf(plot.map.value().values[3]));
}

TEST(StudyPlot, TheOverlayRunsAlongTheAxisOfItsUnit) {
    const StudyPanel map{.result = "top_height_std", .overlay = "critical_spin_rate"};
    const Series upward = plotted(computed(varying({"gyroscopes=1:3:3", "spin_rate=5,20"}, map))).series.back();
    EXPECT_THAT(heightsOf(upward), Pointwise(DoubleNear(1e-3), criticalAlternating));
    const Series across = plotted(computed(varying({"spin_rate=5,20", "gyroscopes=1:3:3"}, map))).series.back();
    EXPECT_EQ(across.points.value(2), upward.points.value(2).transposed());
}

TEST(StudyPlot, HistoriesAreInTheUsersUnitsAndTheNearestIsPicked) {
    const PanelRuns panel = computed(varying({"gyroscopes=1:3:3"}, {.channel = "top_height"}));
    const Plot plot = plotted(panel, UnitSystem::customary);
    EXPECT_NEAR(plot.series[0].points[0].y(), 0.5 / 0.3048, 1e-3);  // One axle, which sags by under a millimeter.
    EXPECT_EQ(plot.y.title.toStdString(), "Top height (ft)");
    EXPECT_EQ(PanelPlot::of(panel, UnitSystem::customary)->runAt({0.02, 3.5}), 1);
}

TEST(StudyPlot, AnUnfinishedFigureSaysSo) {
    const PanelRuns panel = computed(varying({"spin_rate=20,30", "radius=1,2"}));
    panel.runs->runs[3].reset();
    --panel.runs->done;
    const Figure figure = studyFigure("", {panel}, UnitSystem::metric);
    EXPECT_THAT(figure.subtitle.toStdString(), testing::HasSubstr("3 of 4 runs"));
    EXPECT_EQ(figure.plots[0].map.value().values[3], figure.plots[0].map.value().values[0]);
}

TEST(StudyPlot, PanelsShareAScaleUnlessTheirValuesLieApart) {
    const auto panelWith = [](const char* name, double value) {
        return computed(varying({"gyroscopes=1:3:3"}, {.settings = {{name, value}}, .result = "critical_spin_rate"}));
    };
    const Figure figure = studyFigure(
        "", {panelWith("gravity", 9.8), panelWith("gravity", 20), panelWith("radius", 0.05)}, UnitSystem::metric);
    EXPECT_EQ(figure.plots[0].y.high, figure.plots[1].y.high);
    EXPECT_LT(figure.plots[0].y.high, figure.plots[2].y.low);
    EXPECT_EQ(figure.plots[1].title.toStdString(), "(b) Gravity 20 m/s², Radius 1 m");
}

TEST(Ruler, CellsMeetHalfwayAndAListOutOfOrderIsARowOfNames) {
    const auto ruler = [](const std::string& axis) {
        return Ruler(varying({axis}).sweepOf(briefTower()), 0, UnitSystem::metric);
    };
    EXPECT_THAT(ruler("spin_rate=8,10,20").edges(), ElementsAre(7, 9, 15, 25));
    EXPECT_THAT(ruler("radius=1:16:3:log").edges(), Pointwise(DoubleNear(1e-12), {0.5, 2.0, 8.0, 32.0}));
    EXPECT_EQ(ruler("radius=1:16:3:log").nearest(2.1), 1);
    EXPECT_EQ(ruler("spin_rate=20,8").plotAxis().namedTicks.at(1).label.toStdString(), "8 rad/s");
    EXPECT_EQ(ruler("stiffness=auto,1e6").plotAxis().namedTicks.at(0).label.toStdString(), "auto");
}

TEST(Examples, ThePapersFiguresAndTheStabilityMapAreCompiledIn) {
    EXPECT_GE(examples(builtInScenarios()).size(), 6);
}

}  // namespace
}  // namespace kinelab::ui
