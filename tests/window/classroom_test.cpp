#include <QListWidget>

#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/window/window_test.h"
#include "ui/charts/chart_panel.h"
#include "ui/charts/plot_widget.h"
#include "ui/style/text_size.h"
#include "ui/views/gauge_picture.h"
#include "ui/views/scene_view.h"
#include "ui/window/file_actions.h"

namespace kinelab::desktop {
namespace {

using testing::Not;

class Classroom : public WindowTest {
protected:
    void openWorksheet(const std::string& name) const {
        onUi([&] {
            window->files().open(ui::qString((test::sourcePath("docs/worksheets") / (name + ".toml")).string()));
        });
        settle();
    }

    QStringList shownFields() const {
        return onUi([&] {
            QStringList names;
            for (const QWidget* field : window->findChildren<QWidget*>(QRegularExpression("^field_"))) {
                names << (field->isVisible() ? QStringList{field->objectName().mid(6)} : QStringList());
            }
            return names;
        });
    }

    ui::Gauges gauges() const {
        return onUi([&] { return lab->options.gauges(); });
    }
    ui::Camera camera() const {
        return onUi([view = child<ui::SceneView>(window, "view2d")] { return view->camera(); });
    }
    QPoint onScreen(QPointF pixel) const {
        return onUi(
            [&, view = child(window, "view2d")] { return view->mapToGlobal((pixel * ui::textScale()).toPoint()); });
    }
    QPoint onScreen(const Vec3& point) const { return onScreen(camera().project(point).at); }
};

TEST_F(Classroom, AWorksheetOpensPausedWithItsQuestionAndHidesTheAnswer) {
    openWorksheet("trebuchet");
    EXPECT_FALSE(onUi([&] { return lab->playback.playing(); }));
    EXPECT_THAT(onUi([label = child<QLabel>(window, "lesson_question")] { return label->text(); }),
                says("on the Moon"));
    EXPECT_EQ(shownFields(), (QStringList{"gravity", "drag_coefficient"}));
    EXPECT_THAT(results(), testing::AllOf(says("Range\t?"), Not(says(" m\t"))));
    QWidget* chart = onUi([&] { return window->charts().plots().front(); });
    const QImage covered = onUi([&] { return chart->grab().toImage(); });

    click(child(window, "reveal"));
    settle();
    EXPECT_THAT(results(), says("Range\t7"));  // In a vacuum, the same 74 m as on Earth.
    EXPECT_GT(difference(covered, onUi([&] { return chart->grab().toImage(); })), 0.005);
    EXPECT_FALSE(onUi([&] { return lab->session.workspace().modified(); }));
}

TEST_F(Classroom, ATeacherMakesALessonPresentsItAndGetsTheWindowBack) {
    load("square");
    const auto geometry = [&] { return onUi([&] { return window->size(); }); };
    const QSize before = geometry();
    const auto textHeight = [&] {
        return onUi([label = child(window, "lesson_title")] { return label->fontMetrics().height(); });
    };
    const int smallText = textHeight();
    keys("ctrl+l");
    QWidget* dialog = awaitDialog("kinelab::ui::OptionsDialog");
    type("Springs <b>&</b> swings");
    onUi([list = child<QListWidget>(dialog, "sliders")] {
        list->findItems("Spring stiffness", Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
    });
    clickButton(dialog, "OK");
    awaitActive(window);

    keys("F11");
    waitUntil("it fills the screen", [&] { return window->size() == QSize(1920, 1080); });
    settle();
    EXPECT_EQ(shownFields(), QStringList{"spring_stiffness"});
    EXPECT_GT(textHeight(), 1.6 * smallText);
    EXPECT_FALSE(onUi([&] { return window->menuBar()->isVisible(); }));
    click(pointOf(slider("spring_stiffness"), 0.9));
    keys("ctrl+p");  // The menus' keys still work.
    EXPECT_EQ(onUi([&] { return lab->session.document().pins.size(); }), 1);
    keys("F11");
    waitUntil("it is a window again", [&] { return window->size() == before; });
    EXPECT_EQ(textHeight(), smallText);

    awaitActive(window);
    keys("ctrl+s");
    saveAs("lesson.toml");
    EXPECT_EQ(readDocument(scratch / "lesson.toml", builtInScenarios()).lesson,
              (Lesson{.title = "Springs <b>&</b> swings", .sliders = {"spring_stiffness"}}));
}

TEST_F(Classroom, TheGaugesSnapToTheMachineAndMeasureItAtAnyTextSize) {
    load("square", {{"width", 0.2}});
    chooseMenu(window, {"View", "Text size", "125%"});
    settle();
    std::map<std::string, Vec3> places;
    for (const Handle& grip : onUi([&] { return lab->hand.handles(); })) {
        places[grip.name] = Vec3(grip.position.data());
    }
    const QPoint slip(3, -2);
    keys("F5");
    drag(onScreen(gauges().ruler.value()[0]), onScreen(places["corner_1"]) + slip);
    drag(onScreen(gauges().ruler.value()[1]), onScreen(places["corner_3"]) + slip);
    EXPECT_NEAR(ui::rulerLength(*gauges().ruler, camera()), 0.2 * std::sqrt(2), 1e-12);
    keys("F5");

    keys("F6");
    for (std::size_t i = 0; const char* corner : {"corner_1", "corner_2", "corner_4"}) {
        drag(onScreen(gauges().protractor.value()[i++]), onScreen(places[corner]) + slip);
    }
    EXPECT_NEAR(ui::protractorAngle(*gauges().protractor, camera()), std::numbers::pi / 4, 1e-12);
    EXPECT_EQ(experiment(), Experiment(builtInScenarios().find("square"), {{"width", 0.2}}));  // Nothing was grabbed.

    keys("F7");
    seek(1);
    click(onScreen(onUi([&, size = camera().size] {
        return ui::StopwatchFace(*lab->options.gauges().stopwatch, size).startButton.center();
    })));
    seek(3.5);
    keys("F8");
    EXPECT_DOUBLE_EQ(gauges().stopwatch->reading(9), 2.5);
}

TEST_F(Classroom, PinsStandSideBySideToOneScaleAndClock) {
    openWorksheet("slinky");
    onUi([&] {
        ui::ScenarioView plain = lab->view();
        plain.layers.clear();
        lab->setView(plain);
    });
    seek(0.03);
    const auto moment = onUi([&] { return lab->playback.moment(); });
    ASSERT_EQ(moment->ghosts.size(), 1);
    EXPECT_EQ(moment->ghosts[0].frame.state.time, moment->frame.state.time);
    QWidget* view = child(window, "view2d");
    EXPECT_DOUBLE_EQ(camera().size.width(), onUi([&] { return view->width(); }) / 2.0);

    // The lowest blue pixel of each half is that spring's bottom, which has not moved yet.
    const QImage picture = onUi([&] { return view->grab().toImage(); });
    const auto bottomIn = [&](int half) {
        int lowest = 0;
        for (int y = 0; y < picture.height() - 60; ++y) {
            for (int x = half * picture.width() / 2; x < (half + 1) * picture.width() / 2; ++x) {
                lowest = qBlue(picture.pixel(x, y)) > qRed(picture.pixel(x, y)) + 80 ? y : lowest;
            }
        }
        return lowest;
    };
    // A hanging spring is stretched by m g / 2k. Three pixels allow for the wire's thickness.
    EXPECT_NEAR(bottomIn(0) - bottomIn(1), (1 - 0.25) * 9.81 / (2 * 40) * camera().scale, 3);
    keys("F4");
    EXPECT_DOUBLE_EQ(camera().size.width(), onUi([&] { return view->width(); }));
}

TEST_F(Classroom, ASlowRunSaysHowLongItWillTakeAndWhatWouldShortenIt) {
    const Experiment slow(builtInScenarios().find("square"),
                          {{"width", 0.01}, {"angular_damping", 0.0}, {"spring_stiffness", 2500.0}});
    onUi([&] { lab->open({.experiment = slow}); });
    waitUntil("it says so", [label = child<QLabel>(window, "message")] { return label->text().contains(" left."); });
    const std::vector<Remedy> remedies = slow.build()->plan().shortcut.remedies();
    EXPECT_THAT(remedies, testing::Contains(testing::Field(&Remedy::parameter, "angular_damping")));
    for (const Remedy& remedy : remedies) {
        Experiment changed = slow;
        changed.set(remedy.parameter, remedy.value.value);
        EXPECT_NO_THROW(changed.build()) << remedy.parameter;
    }
}

}  // namespace
}  // namespace kinelab::desktop
