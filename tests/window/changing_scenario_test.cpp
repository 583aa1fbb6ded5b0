// Scenarios that are built at run time: the window must follow one that changes under it, and outlive one that throws.

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>

#include "core/scenarios/registry.h"
#include "tests/window/window_test.h"
#include "ui/charts/chart_panel.h"
#include "ui/forms/scenario_picker.h"
#include "ui/lab/pins.h"
#include "ui/measurements/fit/fit_dialog.h"

namespace kinelab::desktop {
namespace {

/// A body that coasts at `speed` for `span` seconds. Its picture fails beyond `brittleFrom` seconds.
class Coasting : public Model {
public:
    Coasting(const Values& values, double brittleFrom)
        : speed_(std::get<double>(values[0])), span_(std::get<double>(values[2])), brittleFrom_(brittleFrom) {}

    Plan plan() const override { return {.duration = span_}; }
    Cadence cadence(const State& /*state*/) const override { return {}; }
    State initialState() const override { return {}; }
    std::unique_ptr<Stepper> stepper(const State& from, double /*until*/) const override {
        return std::make_unique<Clock>(from);
    }
    Energy measure(const State& state, std::span<double> channels) const override {
        channels[0] = speed_ * state.time;
        channels[1] = 0;
        return {};
    }
    Conclusion conclude(const Ending& ending, const std::stop_token& /*stop*/) const override {
        return {.results = {speed_ * ending.last.time}};
    }
    Scene scene(const State& state) const override {
        if (state.time > brittleFrom_) {
            throw std::runtime_error("the picture broke");
        }
        return {.spheres = {{.center = {speed_ * state.time, 0, 0}, .radius = 1}},
                .framing = {{-1, -1, -1}, {50, 1, 1}}};
    }
    std::vector<Setting> refinement() const override { return {}; }

private:
    struct Clock : Stepper {
        explicit Clock(State from) : now(std::move(from)) {}
        Arrival advance(double time, const std::stop_token& /*stop*/) override {
            now.time = time;
            return {};
        }
        const State& state() override { return now; }
        State now;
    };

    double speed_;
    double span_;
    double brittleFrom_;
};

/// It shares the parameter `gravity` and the channel `top_x` with the tower, at other places in their lists.
ScenarioPtr coasting(double brittleFrom = std::numeric_limits<double>::infinity()) {
    return Scenario::make(
        {.name = "coasting",
         .title = Message::verbatim("Coasting"),
         .parameters = {{.name = "speed",
                         .label = Message::verbatim("Speed"),
                         .unit = units::metersPerSecond,
                         .slider = linear(0, 5),
                         .defaultValue = 2.0},
                        {.name = "gravity", .unit = units::acceleration, .slider = linear(0, 25), .defaultValue = 1.0},
                        {.name = "span",
                         .role = ParameterRole::duration,
                         .unit = units::seconds,
                         .allowed = allowedDuration,
                         .slider = linear(1, 60),
                         .defaultValue = 20.0}},
         .channels = {{.name = "distance", .label = Message::verbatim("Distance"), .unit = units::meters},
                      {.name = "top_x", .unit = units::meters}},
         .results = {{"reach", Message::verbatim("Reach"), units::meters}},
         .charts = {{.name = "way", .title = Message::verbatim("Way"), .channels = {"distance"}, .shownAtFirst = true}},
         .portraitTime = 10},
        [brittleFrom](const Values& values, const ModelInputs& /*inputs*/) {
            return std::make_shared<Coasting>(values, brittleFrom);
        });
}

class ChangingScenario : public WindowTest {
protected:
    void awaitPlaying(const std::string& scenario) const {
        waitUntil("that scenario plays", [&] {
            const auto& moment = lab->playback.moment();
            return lab->playback.playing() && moment && moment->scenario().name == scenario &&
                   moment->frame.state.time > 0 && window->charts().run() == lab->runs.current() && lab->runs.settled();
        });
    }
};

TEST_F(ChangingScenario, TheFrontScenarioIsSwappedWhileItPlaysAndUndoBringsItBack) {
    load("gyrotower", {{"gravity", 5.0}});
    onUi([&] {
        ui::pinCurrentRun(lab->session);
        Document document = lab->session.document();
        document.data = {{.channel = "top_height", .times = {0, 1}, .values = {3, 3}},
                         {.channel = "top_x", .times = {0, 1}, .values = {0, 0.5}}};
        document.study.panels = {
            {.axes = {Axis::parse("spin_rate=10,20", lab->session.scenario())}, .result = "top_height_min"}};
        lab->session.changeDocument(document, "Fill");
        ui::ScenarioView view = lab->view();
        view.projection = 1;
        view.charts = {"top_height", "top_position"};
        lab->setView(view);
    });
    keys("ctrl+t");
    click(child(window, "run"));
    keys("ctrl+f");
    awaitActive(child<ui::FitDialog>(window));
    // The window manager may refuse a program's own request for the keyboard, but not this one.
    xdotool({"windowactivate", "--sync", QString::number(onUi([&] { return window->winId(); }))});
    awaitActive(window);
    const Document before = onUi([&] { return lab->session.document(); });
    const ui::ScenarioView viewBefore = onUi([&] { return lab->view(); });
    const ui::WorkspaceId workspace = onUi([&] { return lab->session.workspace().id; });
    onUi([&] { lab->playback.setPlaying(true); });
    awaitPlaying("gyrotower");

    // Nothing but the session keeps the new scenario alive.
    onUi([&] { lab->session.changeScenario(*coasting(), "Swap"); });
    keys("ctrl+w");
    awaitPlaying("coasting");
    const Document swapped = onUi([&] { return lab->session.document(); });
    EXPECT_EQ(onUi([&] { return lab->session.workspace().id; }), workspace);
    EXPECT_EQ(swapped.experiment.values, (Values{2.0, 5.0, 20.0}));
    EXPECT_EQ(swapped.pins, std::vector<Pin>{swapped.experiment});
    EXPECT_EQ(swapped.data, std::vector{before.data[1]});
    EXPECT_TRUE(swapped.study.panels.empty());
    EXPECT_THAT(message(), says("Undo brings them back"));
    EXPECT_THAT(onUi([&] { return lab->view().charts; }), testing::ElementsAre("way"));
    enter(box("speed"), "3");
    waitUntil("the new result shows",
              [&] { return lab->runs.settled() && lab->runs.current()->summary->results[0] == 60; });

    keys("ctrl+z");
    keys("ctrl+z");
    awaitPlaying("gyrotower");
    EXPECT_TRUE(onUi([&] { return lab->session.document() == before; }));
    EXPECT_TRUE(onUi([&] { return lab->view() == viewBefore; }));
    keys("ctrl+y");
    awaitPlaying("coasting");
    keys("ctrl+z");
    keys("ctrl+shift+t");
    enter(box("spin_rate"), "20");
    pause();
    settle();
    EXPECT_THAT(results(), says("Critical spin"));
    EXPECT_EQ(number("spin_rate"), 20);
}

TEST_F(ChangingScenario, AFrameThatThrowsStopsThePlayingAndNothingElse) {
    onUi([&] {
        lab->session.changeScenario(*coasting(0.2), "Swap");
        lab->playback.setPlaying(true);
    });
    waitUntil("playing stops", [&] { return !lab->playback.playing(); });
    EXPECT_THAT(message(), says("the picture broke"));
    seek(0.1);
    EXPECT_EQ(onUi([&] { return lab->playback.moment()->frame.state.time; }), 0.1);
    EXPECT_THAT(results(), says("40 m"));
}

TEST_F(ChangingScenario, APortraitThatThrowsLeavesTheOthers) {
    const Catalog catalog{{coasting(1), builtInScenarios().find("square").shared_from_this()}};
    auto other = onUi([&] { return std::make_unique<ui::Lab>(catalog); });
    auto picker = onUi([&] { return std::make_unique<ui::ScenarioPicker>(*other); });
    waitUntil("the portraits are there", [&] { return picker->upToDate(); });
    const auto isBlank = [&](const char* tile) {
        const auto* button = child<QToolButton>(picker.get(), tile);
        return onUi([&] {
            const QImage picture = button->icon().pixmap(button->iconSize()).toImage();
            QImage blank(picture.size(), picture.format());
            blank.fill(Qt::transparent);
            return picture == blank;
        });
    };
    EXPECT_TRUE(isBlank("scenario_coasting"));
    EXPECT_FALSE(isBlank("scenario_square"));
    onUi([&] {
        picker.reset();
        other.reset();
    });
}

}  // namespace
}  // namespace kinelab::desktop
