#include <gmock/gmock.h>

#include <Eigen/Geometry>
#include <cmath>

#include "core/scenarios/registry.h"
#include "ui/charts/plot.h"
#include "ui/forms/slider_scale.h"
#include "ui/style/polyline.h"
#include "ui/views/camera.h"

namespace kinelab::ui {
namespace {

QStringList labelsOf(const Axis& axis, double count) {
    QStringList labels;
    for (const Tick& tick : axis.ticks(count)) {
        labels << tick.label;
    }
    return labels;
}

TEST(Axis, TicksAreRound) {
    EXPECT_EQ(labelsOf({.low = -0.13, .high = 0.31}, 5).join(' ').toStdString(), "−0.1 0 0.1 0.2 0.3");
    EXPECT_EQ(labelsOf({.low = 454.881, .high = 454.8895}, 4).join(' ').toStdString(),
              "454.882 454.884 454.886 454.888");
    EXPECT_EQ(labelsOf({.low = 0.5, .high = 2000, .logarithmic = true}, 4).join(' ').toStdString(), "1 10 100 1000");
}

TEST(Axis, RoundOffIsAFlatLineMidChart) {
    for (const double level : {0.0, 1e-15, 450.0, -3.0}) {
        Axis axis;
        axis.fit({level - 1e-13, level + 2e-13}, 1e-9);
        EXPECT_NEAR(axis.part(level - 1e-13), 0.5, 1e-6);  // Far under a pixel.
        EXPECT_NEAR(axis.part(level + 2e-13), 0.5, 1e-6);
    }
}

TEST(Polyline, IsCutAtTheBoxAndAtGaps) {
    const auto pieces = clipPolyline({{-1, 1}, {1, 1}, {1, NAN}, {0, 0}, {4, 4}}, {0, 0, 2, 2});
    EXPECT_THAT(pieces, testing::ElementsAre(QList<QPointF>{{0, 1}, {1, 1}}, QList<QPointF>{{0, 0}, {2, 2}}));
}

TEST(Polyline, SimplifyingKeepsPeaks) {
    EXPECT_EQ(simplified({{0, 0}, {1, 0.01}, {2, 0}, {2, 9}, {2, 0}, {5, 0}}, 0.1),
              (QList<QPointF>{{0, 0}, {2, 0}, {2, 9}, {2, 0}, {5, 0}}));
}

TEST(Camera, UnprojectingUndoesProjecting) {
    for (const bool perspective : {false, true}) {
        const Camera camera = Viewpoint{.perspective = perspective}.camera({}, {{-1, -2, -1}, {3, 1, 1}}, {640, 480});
        const Vec3 point(0.3, -0.7, 0);
        const QPointF pixel = camera.project(point).at;
        // Round-off only.
        EXPECT_LT((camera.unproject(pixel, Vec3::Zero(), Vec3::UnitZ()).value() - point).norm(), 1e-12);
        EXPECT_LT((camera.unproject(pixel, point + camera.right) - point).norm(), 1e-12);
    }
}

TEST(SliderScale, EveryPositionIsAllowedAndInOrder) {
    for (const ScenarioPtr& listed : builtInScenarios().scenarios) {
        const Scenario& scenario = *listed;
        for (const Parameter& parameter : scenario.parameters) {
            for (const UnitSystem units : {UnitSystem::metric, UnitSystem::customary}) {
                const SliderScale scale(parameter, units);
                for (int position = 0; parameter.isNumber() && position <= scale.steps(); ++position) {
                    ASSERT_NO_THROW(parameter.check(scale.value(position))) << parameter.name;
                    ASSERT_GE(scale.value(position), scale.value(position - 1)) << parameter.name;
                }
            }
        }
    }
}

}  // namespace
}  // namespace kinelab::ui
