#include <QListWidget>

#include "tests/window/window_test.h"
#include "ui/forms/gallery.h"

namespace kinelab::desktop {
namespace {

class Mechanisms : public WindowTest {
protected:
    void pick(const QString& title) const {
        click(child(window, "scenario_mechanism"));
        auto* list = child<QListWidget>(awaitDialog("kinelab::ui::Gallery"), "machines");
        click(onUi([&] {
            return list->viewport()->mapToGlobal(
                list->visualItemRect(list->findItems(title, Qt::MatchExactly).at(0)).center());
        }));
        awaitActive(window);
        pause();
    }
};

TEST_F(Mechanisms, TheGalleryOpensAMachineThatAnswersItsSlidersAndTheHand) {
    pick("Atwood's machine");
    EXPECT_THAT(results(), says("0.4671 m/s²"));  // g × 0.1 / 2.1
    pick("Pendulum");
    enter(box("length"), "25 cm");
    settle();
    EXPECT_THAT(results(), says("1.003 s"));

    seek(0);
    drag(handle("view2d", "bob"), handle("view2d", "bob") + QPoint(60, -60));
    settle();
    EXPECT_GT(number("swing"), 0.6);

    seek(1);
    drag(handle("view2d", "bob"), handle("view2d", "bob") + QPoint(0, -80), 20);
    pause();
    ASSERT_EQ(experiment().drags.size(), 1);
    EXPECT_LT(run()->summary->results[experiment().scenario->energyErrorIndex()].value(), 1e-6);
}

TEST_F(Mechanisms, AJamIsAResultThatSaysWhere) {
    pick("Four-bar linkage");
    enter(box("crank_length"), "28 cm");
    settle();
    EXPECT_THAT(results(), says("Jammed"));
    EXPECT_THAT(message(), says("'motor'"));
}

}  // namespace
}  // namespace kinelab::desktop
