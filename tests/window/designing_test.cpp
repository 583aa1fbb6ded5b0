#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/window/window_test.h"
#include "ui/charts/plot_widget.h"
#include "ui/studies/scatter/scatter_page.h"
#include "ui/studies/search/search_page.h"

namespace kinelab::desktop {
namespace {

using Designing = WindowTest;

TEST_F(Designing, AScatterFillsInPlaysABuildAndIsSaved) {
    load("trebuchet");
    keys("ctrl+shift+b");
    const auto* page = child<ui::ScatterPage>(window);
    enter(child(page, "width"), "-1");
    click(child(page, "scatter"));
    EXPECT_FALSE(onUi([&] { return page->job().state().has_value(); }));
    enter(child(page, "width"), "500 g");
    enter(child(page, "runs"), "64");
    click(child(page, "scatter"));
    waitUntil("all are built", [&] { return page->job().state() && !page->job().computing(); });
    EXPECT_EQ(onUi([&] { return page->job().state()->tally.runs(); }), 64);

    click(pointOf(child(page, "scatter_plot0"), 0.93, 0.5));
    pause();
    EXPECT_GT(number("counterweight_mass"), 5.4);  // The heaviest throws furthest.
    EXPECT_LT(number("counterweight_mass"), 5.5);
    click(child(page, "scatter"));
    EXPECT_EQ(number("counterweight_mass"), 5);

    keys("ctrl+s");
    saveAs("design.toml");
    EXPECT_EQ(readDocument(scratch / "design.toml", builtInScenarios()).scatter,
              (ScatterSettings{{{"counterweight_mass", 0.5}}, 64}));
}

TEST_F(Designing, ATargetIsHitAndItsDrawingIsToScale) {
    load("trebuchet");
    keys("ctrl+shift+t");
    const auto* page = child<ui::SearchPage>(window);
    click(child(child(page, "goal"), "sense"));
    keys("End");
    keys("Return");
    enter(child(page, "target"), "60");
    click(child(page, "search"));
    waitUntil("it is found", [&] { return page->run().state() && !page->run().computing(); });
    click(child(page, "apply"));
    pause();
    EXPECT_NEAR(run()->summary->results[0].value(), 60, 60e-6);
    EXPECT_EQ(onUi([&] { return lab->session.document().search.targets; }), (std::vector<Target>{{"range", 60}}));

    chooseMenu(window, {"File", "Export drawing"});
    saveAs("drawing.svg");
    EXPECT_THAT(test::readFile(scratch / "drawing.svg"),
                testing::AllOf(testing::HasSubstr(">600 mm<"), testing::HasSubstr("Scale 1:")));
}

}  // namespace
}  // namespace kinelab::desktop
