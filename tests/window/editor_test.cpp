// Machines that are built on the drawing board, with the mouse and the keys alone.
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <fstream>
#include <numbers>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/window/window_test.h"
#include "ui/editor/board/board.h"

namespace kinelab::desktop {
namespace {

class DrawingBoard : public WindowTest {
protected:
    static constexpr double g = 9.81;
    static constexpr double pi = std::numbers::pi;

    void SetUp() override {
        chooseMenu(window, {"File", "New mechanism"});
        pause();
    }

    QPoint at(const Vec2& place) const {
        const ui::Board* board = child<ui::Board>(window);
        return onUi(
            [&] { return board->mapToGlobal(board->camera().project({place.x(), place.y(), 0}).at.toPoint()); });
    }

    void take(const QString& tool) const { click(child(window, "tool_" + tool)); }

    void dragOut(const QString& tool, const Vec2& from, const Vec2& to) const {
        take(tool);
        drag(at(from), at(to));
    }

    void clickWith(const QString& tool, const Vec2& place) const {
        take(tool);
        click(at(place));
    }

    void set(const QString& key, const QString& text) const { enter(child(child(window, "properties"), key), text); }

    /// Right-clicks there, and goes through the menus by the starts of their texts.
    void choose(const Vec2& place, const QStringList& path) const {
        click(at(place), 3);
        for (const QString& text : path) {
            QPoint entry;
            waitUntil("the menu shows", [&] {
                const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
                for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>()) {
                    if (entry.isNull() && action->text().remove('&').startsWith(text)) {
                        entry = menu->mapToGlobal(menu->actionGeometry(action).center());
                    }
                }
                return !entry.isNull();
            });
            drag(entry - QPoint(8, 0), entry, 7);
        }
        awaitActive(window);
    }

    double result(std::string_view name) const {
        settle();
        return run()->summary->results[experiment().scenario->resultIndex(name)].value();
    }

    double channel(std::string_view name, double time) const {
        settle();
        return run()->valueAt(experiment().scenario->channelIndex(name), time);
    }

    Definition definition() const { return definitionOf(*experiment().scenario); }

    void expectToOpenAsSaved() const {
        keys("ctrl+s");
        saveAs("machine.toml");
        EXPECT_EQ(definitionOf(*readDraft(scratch / "machine.toml", builtInScenarios()).experiment.scenario),
                  definition());
    }
};

TEST_F(DrawingBoard, APendulumHasItsPeriod) {
    dragOut("rod", {0, 1.5}, {0.6, 0.7});
    choose({0.6, 0.7}, {"Add a result", "p2: x", "Its period"});
    // The exact period of a swing of this size. The result interpolates between scan points.
    const double period = 4 * std::sqrt(1 / g) * std::comp_ellint_1(std::sin(std::atan2(0.6, 0.8) / 2));
    EXPECT_NEAR(result("period"), period, 1e-5);

    clickWith("select", {0.3, 1.1});
    set("key_distance", "25 cm");
    EXPECT_NEAR(result("period"), period / 2, 1e-5);
    click(child(child(window, "properties"), "key_distance_slider"));
    enter(box("rod1_length"), "4");
    EXPECT_NEAR(result("period"), 2 * period, 1e-5);
    expectToOpenAsSaved();
}

TEST_F(DrawingBoard, ADoublePendulumHasItsSlowMode) {
    dragOut("rod", {0, 2}, {0.3, 1.2});
    set("key_distance", "1");
    set("key_angle", "-89.9");
    drag(at({0, 1}), at({0.3, 0.2}));
    set("key_distance", "1");
    set("key_angle", "(-90 + 0.1 * 2^0.5)");
    choose({0, 0}, {"Add a result", "p3: x", "Its period"});
    // For small swings; a tenth of a degree lengthens it by a few parts in ten million.
    EXPECT_NEAR(result("period"), 2 * pi / std::sqrt(g * (2 - std::numbers::sqrt2)), 1e-4);
    expectToOpenAsSaved();
}

TEST_F(DrawingBoard, ABoxSlidesDownAnIncline) {
    dragOut("ground", {-1, 1.5}, {1, 0});
    dragOut("plate", {-0.8, 1.35}, {-0.4, 1.25});
    set("key_friction", "0.25");
    // a = g (sin θ − μ cos θ), and the speed is linear between rows.
    EXPECT_NEAR(channel("plate1.vx", 0.5), 0.8 * g * (0.6 - 0.25 * 0.8) * 0.5, 1e-6);
    set("key_friction", "0.8");
    EXPECT_NEAR(channel("plate1.vx", 0.5), 0, 1e-9);
    expectToOpenAsSaved();
}

TEST_F(DrawingBoard, AMotorDrivesAFourBar) {
    dragOut("bar", {-0.5, 0.5}, {-0.5, 0.8});
    drag(at({-0.5, 0.8}), at({0.5, 1.3}));
    drag(at({0.5, 0.5}), at({0.5, 1.3}));
    clickWith("anchor", {-0.5, 0.5});
    click(at({0.5, 0.5}));
    clickWith("motor", {-0.5, 0.5});
    set("key_speed", "2");
    choose({0.5, 0.9}, {"Add a result", "bar3: angle", "Its least"});
    // The rocker's limit is where crank and coupler are in line. The least value is taken on scan points 10 ms apart.
    const double reach = 0.3 + std::hypot(1, 0.5);
    EXPECT_NEAR(result("bar3_angle_min"), pi - std::acos((1 + 0.64 - reach * reach) / 1.6), 1e-4);
    expectToOpenAsSaved();
}

TEST_F(DrawingBoard, AHingedTrebuchetThrows) {
    take("ground");
    moveMouse(at({0, 0}));
    xdotool({"click", "--repeat", "2", "--delay", "60", "1"});
    dragOut("bar", {-0.9, 0.1}, {0.3, 1.3});
    clickWith("anchor", {0.05, 1.05});
    dragOut("rod", {0.3, 1.3}, {0.3, 0.9});
    dragOut("rope", {-0.9, 0.1}, {0.1, 0});
    clickWith("select", {0.3, 0.9});
    set("key_mass", "20");
    click(at({0.1, 0}));
    set("key_mass", "100 g");
    choose({-0.4, 0.05}, {"Add an event", "It lets go as a sling"});
    choose({0.1, 0}, {"Add an event", "It lands"});
    // No throw can use more than the counterweight's whole fall, of 0.65 m.
    EXPECT_GT(result("range"), 20);
    EXPECT_LT(result("range"), 2 * 20 * 0.65 / 0.1);
    expectToOpenAsSaved();
}

TEST_F(DrawingBoard, AFaultIsWordedSavedAndUndone) {
    dragOut("rod", {0, 1.5}, {0.6, 0.7});
    const Definition sound = definition();
    clickWith("select", {0.6, 0.7});
    set("key_mass", "heavy");
    EXPECT_THAT(onUi([&] { return window->editor().fault(); }), says("'heavy' is unknown"));
    expectToOpenAsSaved();
    click(at({-0.8, 0.2}));
    keys("ctrl+z");
    EXPECT_EQ(definition(), sound);

    drag(at({0.6, 0.7}), at({1, 1}), 20);
    EXPECT_EQ(definition().machine.points[1].words("at"), (std::vector<std::string>{"1", "1"}));
    keys("ctrl+z");
    EXPECT_EQ(definition(), sound);
}

TEST_F(DrawingBoard, RenamingKeepsChartsAndPinsAndTheFileReloads) {
    dragOut("rod", {0, 1.5}, {0.6, 0.7});
    choose({0.6, 0.7}, {"Plot", "p2: speed"});
    keys("ctrl+p");
    set("piece_name", "bob");
    EXPECT_EQ(onUi([&] { return lab->view().charts.front(); }), "bob.speed");
    EXPECT_EQ(onUi([&] { return lab->session.document().pins.size(); }), 1);
    expectToOpenAsSaved();

    std::ofstream(scratch / "machine.toml", std::ios::app) << "[results]\ntop = {max = \"bob.speed\"}\n";
    waitUntil("it is reloaded", [&] { return findNamed(lab->session.scenario().results, "top").has_value(); });
    EXPECT_NEAR(result("top"), std::sqrt(2 * g * 0.2), 1e-4);  // On scan points.

    set("key_mass", "2");
    std::ofstream(scratch / "machine.toml", std::ios::app) << "other = {max = \"bob.x\"}\n";
    waitUntil("it says so", [&] { return window->findChild<QLabel*>("message")->text().contains("not reloaded"); });
    EXPECT_EQ(definition().results.size(), 1);
    click(at({-0.8, 0.2}));
    keys("ctrl+z");
    waitUntil("it is reloaded after all",
              [&] { return findNamed(lab->session.scenario().results, "other").has_value(); });
}

TEST_F(DrawingBoard, TheTrebuchetOpensAsAMechanism) {
    load("trebuchet", {{"counterweight_mass", 6.0}});
    const double range = result("range");
    chooseMenu(window, {"File", "Open as mechanism"});
    pause();
    EXPECT_TRUE(onUi([&] { return window->editor().active(); }));
    EXPECT_NEAR(result("range"), range, 1e-5 * range);  // Two solvers, each to about 1e-9 a step.
}

}  // namespace
}  // namespace kinelab::desktop
