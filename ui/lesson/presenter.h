#pragma once

#include <QObject>
#include <QPointer>
#include <functional>

class QAction;
class QMainWindow;

namespace kinelab::ui {

struct Lab;

/// Turns the window into a full screen for a class, and back.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// What the window has. Panels that stay hide their own bars.
    struct Stage {
        QWidget* picker;
        QWidget* side;
        QWidget* results;
        /// Gives the panels their shares of the window.
        std::function<void()> arrange;
        std::function<QByteArrayList()> saveLayout;
        std::function<void(const QByteArrayList&)> restoreLayout;
    };

    Presenter(Lab& lab, QMainWindow* window, Stage stage);

    QAction* toggle() const { return toggle_; }
    /// The window's own layout, while it is presenting.
    const QByteArrayList& layoutBefore() const { return layoutBefore_; }

private:
    void enter();
    void leave();
    void followLesson();

    Lab& lab_;
    QMainWindow* window_;
    Stage stage_;
    QAction* toggle_;
    QByteArrayList layoutBefore_;
    QList<QPointer<QWidget>> hidden_;
};

}  // namespace kinelab::ui
