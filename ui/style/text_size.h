#pragma once

#include <QSize>
#include <functional>

class QWidget;

/// How large text is throughout the application. Widgets follow by their fonts, and painted pictures are magnified.
namespace kinelab::ui {

/// 1 is the system's size.
double textScale();
/// Follow it with applyTheme, which sizes the controls.
void setTextScale(double scale);

/// A length in pixels that has to grow with the text.
inline int scaled(int pixels) {
    return qRound(pixels * textScale());
}
inline QSize scaled(QSize pixels) {
    return pixels * textScale();
}

/// Calls `fit` now, and whenever the widget's font has changed.
void followTextSize(QWidget* widget, std::function<void()> fit);

}  // namespace kinelab::ui
