#include "ui/charts/data_plots.h"

#include <gmock/gmock.h>

#include "core/run/recorder.h"
#include "core/scenarios/registry.h"
#include "ui/measurements/import/table_source.h"

namespace kinelab::ui {
namespace {

/// The dots that a chart of the run gets for this data.
QList<QPointF> dotsOn(const char* chart, const std::vector<Measurement>& data, const Recording& run) {
    const Scenario& scenario = *run.experiment.scenario;
    Plot plot;
    addTraces(plot, *tracesOf(data, scenario), ChartSpec::parse(scenario, chart), run, {0, 1},
              {lightTheme(), UnitSystem::metric, 100});
    return plot.series.empty() ? QList<QPointF>() : plot.series.front().points;
}

TEST(DataPlots, DotsFollowTheirChart) {
    const Scenario& square = builtInScenarios().find("square");
    const auto run = record(Experiment(square, {{"duration", 1.0}}));
    const std::vector<Measurement> data{{.channel = "x", .times = {0, 0.5, 1}, .values = {1, 2, 3}},
                                        {.channel = "y", .times = {0, 0.7, 1, 2}, .values = {4, 5, 6, 7}},
                                        {.channel = "energy_total", .times = {0.5}, .values = {10}}};
    EXPECT_EQ(dotsOn("y", data, *run), (QList<QPointF>{{0, 4}, {0.7, 5}, {1, 6}}));
    EXPECT_EQ(dotsOn("y:x", data, *run), (QList<QPointF>{{1, 4}, {3, 6}}));
    EXPECT_TRUE(dotsOn("y:vy", data, *run).isEmpty());
    EXPECT_EQ(dotsOn("energy_change", data, *run),
              (QList<QPointF>{{0.5, 10 - run->initial(square.channelIndex(EnergyChannel::total))}}));
}

TEST(DataPlots, AnEstimateIsRoundedByItsError) {
    const auto text = [](double value, double error, const Unit& unit) { return formatWithError(value, error, unit); };
    EXPECT_EQ(text(20.99741, 0.003612, units::newtonsPerMeter), "20.9974 ± 0.0036 N/m");
    EXPECT_EQ(text(0.5, 0.01, units::radians), "28.65 ± 0.57°");
    EXPECT_EQ(text(1234.56, 48.2, units::none), "1235 ± 48");
    EXPECT_EQ(text(2, 0, units::meters), "2 ± 0 m");
}

TEST(DataPlots, ADamagedExperimentIsNoTable) {
    for (const char* table : {"t,y\n0,1\n", "0 1\r1 2\r", "rate = 30 Hz\nt;y\n0;1\n1;2\n"}) {
        EXPECT_TRUE(isTableText(table)) << table;
    }
    for (const char* other : {"", "hello", "scenario = \"square\n1\n2\n3\n", "# mine\nformat = 1\nwidth = 2\n",
                              "\n[parameters]\nwidth 2\ngravity 3\n"}) {
        EXPECT_FALSE(isTableText(other)) << other;
    }
}

}  // namespace
}  // namespace kinelab::ui
