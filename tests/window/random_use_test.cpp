// Random clicks, drags and keys. `./dev soak window` goes on for ten minutes, under the sanitizers.

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QProgressDialog>
#include <QTabBar>
#include <iostream>
#include <map>
#include <random>

#include "core/base/text.h"
#include "core/scenarios/registry.h"
#include "tests/support/runs.h"
#include "tests/support/soak.h"
#include "tests/window/window_test.h"
#include "ui/charts/plot_widget.h"
#include "ui/studies/sweep/sweep_page.h"
#include "ui/style/text.h"
#include "ui/views/scene_view.h"
#include "ui/window/help_window.h"
#include "ui/window/timeline.h"

namespace kinelab::desktop {
namespace {

/// Widgets come and go between one action and the next, so this only ever keeps places on the screen.
class RandomUse : public WindowTest {
protected:
    void act() {
        onUi([&] { keepWithinBounds(); });
        if (onUi([] { return QApplication::activePopupWidget() != nullptr; })) {
            chance(0.85) ? pickFromPopup() : keys("Escape");
        } else if (onUi([] { return QApplication::activeModalWidget() != nullptr; })) {
            answerDialog();
        } else {
            pick(moves_)();
        }
    }

    std::map<std::string, int> counts;

private:
    bool chance(double probability) { return std::bernoulli_distribution(probability)(random_); }
    int below(qsizetype count) { return static_cast<int>(random_() % count); }

    template <class Items>
    Items::value_type pick(const Items& items) {
        return items[below(std::ssize(items))];
    }

    QPoint within(const QWidget* widget, const QRect& part) {
        return widget->mapToGlobal(part.topLeft() + QPoint(below(part.width()), below(part.height())));
    }

    /// On a control of this kind that shows, in a dialog if one has the keyboard.
    template <class Control>
    QPoint onSome() {
        return onUi([&] {
            const QWidget* top = QApplication::activeWindow() != nullptr ? QApplication::activeWindow() : window;
            QList<Control*> controls = top->findChildren<Control*>();
            controls.removeIf([&](const QWidget* one) {
                return one->window() != top || !one->isEnabled() || one->visibleRegion().isEmpty();
            });
            const QWidget* control = controls.isEmpty() ? top : pick(controls);
            return within(control, control == top ? top->rect() : control->visibleRegion().boundingRect());
        });
    }

    template <class Control>
    void dragSome() {
        const QPoint from = onSome<Control>();
        drag(from, (from + QPoint(below(300) - 150, below(120) - 60)), 1 + below(8));
    }

    /// Keeps it from the rest of the machine: no links from the help, and no browsing of files.
    void keepWithinBounds() {
        if (auto* help = window->findChild<ui::HelpWindow*>()) {
            help->close();
        }
        window->show();  // It may have chosen Quit.
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            const bool saving = dialog->acceptMode() == QFileDialog::AcceptSave;
            const QStringList samples{"resources/measurements/synthetic_bounce.csv", "tests/released/format-1.toml",
                                      "docs/worksheets/gyrotower.toml", "docs/images/window.png"};
            const auto path = scratch / (std::to_string(++counts[saving ? "files named" : "files opened"]) +
                                         (saving ? "-saved." + dialog->defaultSuffix().toStdString() : ""));
            const auto sample = test::sourcePath(pick(samples).toStdString());
            const auto chosen = saving ? path : std::filesystem::path(path).concat(sample.extension().string());
            if (!saving) {
                std::filesystem::copy_file(sample, chosen);
            }
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(ui::qString(chosen.string()));
            QMetaObject::invokeMethod(dialog, "accept");
        }
    }

    void pickFromPopup() {
        const QPoint at = onUi([&] {
            const QWidget* popup = QApplication::activePopupWidget();
            return popup != nullptr ? within(popup, popup->rect()) : QCursor::pos();
        });
        drag(at - QPoint(8, 0), at, 7);  // A menu takes no click until the pointer has moved in it.
    }

    void answerDialog() {
        const auto is = [](const char* name) {
            return onUi([&] {
                const QWidget* dialog = QApplication::activeModalWidget();
                return dialog != nullptr && dialog->inherits(name);
            });
        };
        if (is("QProgressDialog")) {
            // The dialog shields the window from the pointer, but the export must not depend on that.
            const Scenario& other = *builtInScenarios().scenarios[below(std::ssize(builtInScenarios().scenarios))];
            onUi([&] { lab->session.bringToFront(lab->session.workspaceFor(other.name).id); });
            ++counts["changes of scenario during an export"];
            chance(0.3) ? keys("Escape") : click(onSome<QWidget>());
        } else if (!is("QFileDialog")) {
            chance(0.3) ? keys("Return") : click(chance(0.6) ? onSome<QAbstractButton>() : onSome<QWidget>());
        }
    }

    void changeScenario() {
        const std::string name = pick(builtInScenarios().names());
        click(onUi([&] {
            const auto* sweep = window->findChild<ui::SweepPage*>();
            counts["changes of scenario during a study"] += sweep != nullptr && sweep->runs().computing() ? 1 : 0;
            counts["changes of scenario during a run"] += lab->runs.settled() ? 0 : 1;
            const auto* card = window->findChild<QWidget*>("scenario_" + ui::qString(name));
            return within(card, card->rect());
        }));
    }

    void startSweep() {
        keys("ctrl+t");
        click(onUi([&] {
            const auto* run = window->findChild<QWidget*>("run");
            return run != nullptr && run->isVisible() ? within(run, run->rect()) : QCursor::pos();
        }));
    }

    void typeValue() {
        click(onSome<QLineEdit>());
        keys("ctrl+a");
        type(pick(QStringList{"0", "1", "3", "-2", "0.05", "40", "1e-9", "1e9", "1e300", "auto", "2 ft", "<b>", ""}));
        keys("Return");
    }

    /// A few strokes on the drawing board. Its places are coarse, so that they often meet what is there.
    void draw() {
        const QWidget* board = child(window, "board");
        if (!onUi([&] { return board->isVisible(); })) {
            keys(chance(0.5) ? "ctrl+shift+n" : "ctrl+shift+e");
            return;
        }
        const auto spot = [&] {
            return onUi([&] {
                return board->mapToGlobal(
                    QPoint(board->width() * (1 + below(5)) / 6, board->height() * (1 + below(5)) / 6));
            });
        };
        click(pointOf(child(window, "tool_" + pick(QStringList{"select", "select", "select", "bar", "bar", "rod",
                                                               "rope", "spring", "track", "plate", "disk", "mass",
                                                               "ground", "anchor", "motor", "force", "drag"}))));
        for (int stroke = 0; stroke < 3; ++stroke) {
            xdotool({chance(0.2) ? "keydown" : "keyup", "shift"});
            chance(0.7) ? drag(spot(), spot(), 3) : click(spot());
            ++counts["strokes on the board"];
        }
        xdotool({"keyup", "shift"});
        chance(0.3) ? click(spot(), 3)
                    : keys(pick(QStringList{"Delete", "ctrl+v", "ctrl+a", "ctrl+c", "Return", "Up", "ctrl+z"}));
    }

    void grab() {
        const QPoint from = onUi([&] {
            const std::vector<Handle> handles = lab->hand.handles();
            for (const auto* view : window->findChildren<ui::SceneView*>()) {
                if (view->isVisible() && !handles.empty()) {
                    const QPointF at = view->camera().project(Vec3(pick(handles).position.data())).at;
                    if (QRectF(view->rect()).contains(at)) {
                        return view->mapToGlobal(at.toPoint());
                    }
                }
            }
            return QCursor::pos();
        });
        press(from);
        moveMouse(from + QPoint(below(160) - 80, below(160) - 80));
        if (chance(0.3)) {
            keys(pick(plainKeys_));
        }
        release();
    }

    std::mt19937 random_{static_cast<unsigned>(GTEST_FLAG_GET(random_seed))};
    QStringList plainKeys_{"space",  "Left",        "Right",  "Home",       "End",          "l",
                           "Escape", "Tab",         "plus",   "ctrl+z",     "ctrl+y",       "ctrl+p",
                           "ctrl+k", "ctrl+period", "ctrl+1", "ctrl+2",     "ctrl+3",       "ctrl+0",
                           "ctrl+w", "ctrl+n",      "ctrl+v", "ctrl+equal", "ctrl+shift+c", "ctrl+shift+t"};
    std::vector<std::function<void()>> moves_{
        [this] { click(onSome<QWidget>(), 1 + below(5)); },
        [this] { click(onSome<QAbstractButton>()); },
        [this] { click(onSome<QAbstractButton>()); },
        [this] { click(onSome<QComboBox>()); },
        [this] { click(onSome<ui::PlotWidget>(), 1 + below(5)); },
        [this] {
            click(onUi([&] {
                const QMenuBar* bar = window->menuBar();
                return within(bar, bar->actionGeometry(pick(bar->actions())));
            }));
        },
        [this] { dragSome<QSlider>(); },
        [this] { dragSome<QSlider>(); },
        [this] { dragSome<ui::SceneView>(); },
        [this] { dragSome<ui::Timeline>(); },
        [this] { dragSome<QWidget>(); },
        [this] { keys(pick(plainKeys_)); },
        [this] { keys(pick(plainKeys_)); },
        [this] { keys(pick(QStringList{"ctrl+e", "ctrl+i", "ctrl+d", "ctrl+m", "ctrl+s", "ctrl+o"})); },
        [this] { typeValue(); },
        [this] { grab(); },
        [this] { draw(); },
        [this] { draw(); },
        [this] { draw(); },
        [this] { changeScenario(); },
        [this] {
            startSweep();
            chance(0.5) ? changeScenario() : click(onSome<ui::PlotWidget>());
        },
    };
};

TEST_F(RandomUse, LeavesTheWindowWorking) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(10);
    while (test::soaking() ? std::chrono::steady_clock::now() < end : counts["actions"] < 150) {
        act();
        ++counts["actions"];
    }
    closeDialogs();
    for (const auto& [what, count] : counts) {
        std::cout << count << " " << what << "\n";
    }
    for (const ScenarioPtr& listed : builtInScenarios().scenarios) {
        const Scenario& scenario = *listed;
        load(scenario.name);
        EXPECT_TRUE(test::identical(run()->summary.value(), simulate(Experiment(scenario)))) << scenario.name;
    }
}

}  // namespace
}  // namespace kinelab::desktop
