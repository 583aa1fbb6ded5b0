#include <QPushButton>
#include <QSpinBox>

#include "tests/window/window_test.h"
#include "ui/forms/parameter_slider.h"

namespace kinelab::desktop {
namespace {

using RealMachines = WindowTest;

TEST_F(RealMachines, ASliderShowsWhereItIsRefusedAndOneClickMendsARefusal) {
    load("trebuchet");
    const auto* arm = static_cast<ui::ParameterSlider*>(slider("arm_length"));
    waitUntil("the slider is shaded", [&] {
        return !arm->refused().empty() && arm->refused().back() && std::ranges::count(arm->refused(), false) > 0;
    });
    enter(box("arm_length"), "0.7");
    ASSERT_TRUE(onUi([&] { return lab->session.refusal().has_value(); }));
    click(child<QPushButton>(window, "remedy"));
    settle();
    EXPECT_FALSE(onUi([&] { return lab->session.refusal().has_value(); }));
    EXPECT_EQ(number("arm_length"), 0.7);
}

TEST_F(RealMachines, EachWheelTakesItsOwnValues) {
    load("gyrotower");
    click(child(window, "group_Single wheels"));
    click(child<QSpinBox>(window, "part"));
    keys("Up");
    enter(box("wheel2.radius"), "0.7");
    settle();
    EXPECT_EQ(run()->experiment.get("wheel2.radius"), Value(0.7));
}

TEST_F(RealMachines, AFirstVisitShowsTheRealSlinky) {
    click(child(window, "scenario_slinky"));
    EXPECT_EQ(number("gravity"), 9.81);
}

}  // namespace
}  // namespace kinelab::desktop
