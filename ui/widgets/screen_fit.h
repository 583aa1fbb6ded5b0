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

/// Makes a smaller window this large, as far as its screen allows, and then centers it.
inline void growWithinScreen(QWidget* window, QSize least) {
    const QSize size = least.boundedTo(roomOnScreen(window)).expandedTo(window->size());
    if (size != window->size() && !window->isMaximized() && !window->isFullScreen()) {
        window->resize(size);
        window->move(window->screen()->availableGeometry().center() - QRect({}, window->frameSize()).center());
    }
}

}  // namespace kinelab::ui
