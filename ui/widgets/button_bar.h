#pragma once

#include <QToolBar>

namespace kinelab::ui {

/// A row of text buttons. Those that have no room go into a menu at its end, and are never cut off.
class ButtonBar : public QToolBar {
    Q_OBJECT

public:
    ButtonBar();

    /// An action with a menu opens that.
    void addButton(QAction* action, QAction* before = nullptr);
};

}  // namespace kinelab::ui
