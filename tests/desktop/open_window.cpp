#include "tests/desktop/open_window.h"

#include <QLabel>
#include <QLineEdit>
#include <QSlider>

#include "core/base/text.h"
#include "core/scenarios/registry.h"
#include "ui/views/scene_view.h"
#include "ui/window/results_table.h"

namespace kinelab::desktop {

OpenWindow::OpenWindow() {
    onUi([&] {
        lab = std::make_unique<ui::Lab>(builtInScenarios());
        window = new ui::MainWindow(*lab);
        window->show();
    });
    awaitActive(window);
    settle();
}

OpenWindow::~OpenWindow() {
    try {
        closeDialogs();  // A script that failed may have left some open, whose event loops must unwind first.
        onUi([&] {
            delete window;
            lab.reset();
        });
    } catch (const std::exception& error) {
        qFatal("%s", error.what());
    }
}

void OpenWindow::settle() const {
    waitUntil("the window is up to date", [&] { return window->upToDate(); });
}

void OpenWindow::load(std::string_view scenario, const std::vector<Setting>& settings) const {
    onUi([&] {
        lab->playback.setPlaying(false);
        lab->open({.experiment = Experiment(builtInScenarios().find(scenario), settings)});
    });
    settle();
}

void OpenWindow::pause() const {
    onUi([&] { lab->playback.setPlaying(false); });
    settle();
}

void OpenWindow::seek(double time) const {
    onUi([&] { lab->playback.seek(time); });
    settle();
}

QSlider* OpenWindow::slider(const QString& parameter) const {
    return child<QSlider>(child(window, "field_" + parameter));
}

QLineEdit* OpenWindow::box(const QString& parameter) const {
    return child<QLineEdit>(child(window, "field_" + parameter));
}

QPoint OpenWindow::handle(const QString& view, std::string_view name) const {
    const auto* widget = child<ui::SceneView>(window, view);
    return onUi([&] {
        const std::vector<Handle> handles = lab->hand.handles();
        const Vec3 position(handles[indexOfNamed(handles, name, KL_TEXT("handle"))].position.data());
        return widget->mapToGlobal(widget->camera().project(position).at.toPoint());
    });
}

Experiment OpenWindow::experiment() const {
    return onUi([&] { return lab->session.experiment(); });
}

ui::RecordingPtr OpenWindow::run() const {
    return onUi([&] { return lab->runs.current(); });
}

double OpenWindow::time() const {
    return onUi([&] { return lab->playback.time(); });
}

QString OpenWindow::results() const {
    const auto* table = child<ui::ResultsTable>(window);
    return onUi([&] { return table->text(); });
}

QString OpenWindow::message() const {
    const auto* label = child<QLabel>(window, "message");
    return onUi([&] { return label->text(); });
}

}  // namespace kinelab::desktop
