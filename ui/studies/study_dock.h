#pragma once

#include <QDockWidget>
#include <functional>

#include "core/files/experiment/document.h"

class QMainWindow;
class QMenu;
class QTabWidget;

namespace kinelab::ui {

struct Lab;
class SweepPage;

/// Sweeps and the optimizer, beside the scene or in a window of their own. The pages are made when first shown.
class StudyDock : public QDockWidget {
    Q_OBJECT
public:
    /// Takes over a document, and says whether the user agreed to that.
    using Opener = std::function<bool(Document)>;

    /// In a narrow window, the dock takes the place of `charts` while it is open; on a small screen, that of `form`
    /// too.
    StudyDock(Lab& lab, QMainWindow* window, QWidget* form, QWidget* charts, Opener open);

    void addActionsTo(QMenu* menu);
    /// A submenu that opens each example, and runs its study if it has one.
    QMenu* examplesMenu() const { return examples_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPage(int index);
    void fillExamples(QMenu* menu);
    void shareRoom(bool open);
    void takeWidth();

    Lab& lab_;
    QMainWindow* window_;
    QWidget* form_;
    QWidget* charts_;
    Opener open_;
    QMenu* examples_ = nullptr;
    QTabWidget* pages_ = nullptr;
    SweepPage* sweep_ = nullptr;
};

}  // namespace kinelab::ui
