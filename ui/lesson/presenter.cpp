#include "ui/lesson/presenter.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>

#include "ui/lab/lab.h"
#include "ui/style/icons.h"

namespace kinelab::ui {

Presenter::Presenter(Lab& lab, QMainWindow* window, Stage stage)
    : QObject(window),
      lab_(lab),
      window_(window),
      stage_(std::move(stage)),
      toggle_(new QAction(symbolIcon("present"), tr("&Present"), this)) {
    toggle_->setShortcut(QKeySequence("F11"));
    toggle_->setCheckable(true);
    toggle_->setIconVisibleInMenu(false);
    toggle_->setToolTip(tr("Present, or stop presenting (F11)"));
    connect(toggle_, &QAction::toggled, this, [this](bool on) { on ? enter() : leave(); });
    connect(&lab.session, &Session::documentChanged, this, &Presenter::followLesson);
    connect(&lab.options, &ViewOptions::changed, this, &Presenter::followLesson);
}

void Presenter::enter() {
    layoutBefore_ = stage_.saveLayout();
    QList<QWidget*> spare{window_->menuBar(), window_->statusBar(), stage_.picker};
    std::ranges::copy(window_->findChildren<QDockWidget*>(), std::back_inserter(spare));
    for (QWidget* panel : spare) {
        if (!panel->isHidden()) {
            hidden_ << panel;
            panel->hide();
        }
    }
    window_->addActions(window_->menuBar()->actions());  // Or their shortcuts would go with the bar.
    // As much fits on any screen as on one of 1000 by 560 pixels.
    const QSizeF screen = window_->screen()->size();
    window_->showFullScreen();
    lab_.options.setPresenting(
        std::max(1.0, std::floor(4 * std::min(screen.width() / 1000, screen.height() / 560)) / 4));
    stage_.arrange();
    window_->setFocus();
}

void Presenter::leave() {
    lab_.options.setPresenting({});
    for (QAction* menu : window_->menuBar()->actions()) {
        window_->removeAction(menu);
    }
    hidden_ << stage_.side << stage_.results;
    for (const QPointer<QWidget>& panel : std::exchange(hidden_, {})) {
        panel->show();
    }
    // Later, when the controls have shrunk, and let the window do so.
    QTimer::singleShot(0, this, [this] {
        // Each round passes the least sizes up by one level of panels.
        for (int level = 0; level < 8; ++level) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        if (!lab_.options.presenting()) {
            window_->showNormal();
            stage_.restoreLayout(std::exchange(layoutBefore_, {}));
        }
    });
}

/// Results are shown only where uncovering them is the point.
void Presenter::followLesson() {
    if (!lab_.options.presenting()) {
        return;
    }
    const Lesson& lesson = lab_.session.document().lesson;
    const std::pair hidden(lesson.sliders.empty(), !lesson.hidesResults || lab_.resultsHidden());
    if (hidden != std::pair(stage_.side->isHidden(), stage_.results->isHidden())) {
        stage_.side->setHidden(hidden.first);
        stage_.results->setHidden(hidden.second);
        stage_.arrange();
    }
}

}  // namespace kinelab::ui
