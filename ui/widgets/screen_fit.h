#pragma once

#include <QScreen>
#include <QWidget>

namespace kinelab::ui {

/// The most that a window can be on its screen, with room for its frame.
inline QSize roomOnScreen(const QWidget* window) {
    return window->screen()->availableSize() - QSize(8, 36);
}

/// Gives a window this size, or as much of it as its screen has room for.
inline void resizeWithinScreen(QWidget* window, QSize wanted) {
    window->resize(wanted.boundedTo(roomOnScreen(window)));
}

}  // namespace kinelab::ui
