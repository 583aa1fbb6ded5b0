#pragma once

#include <QColor>
#include <QFont>

#include "core/model/description.h"
#include "core/model/scene.h"

namespace kinelab::ui {

struct Theme {
    bool dark = false;
    QColor window;   ///< behind forms and bars
    QColor surface;  ///< behind views and charts
    QColor text;
    QColor muted;
    QColor border;
    QColor grid;
    QColor accent;
    QColor warning;
    QColor error;

    QColor color(Hue hue) const;
    QColor color(Role role) const;
    QColor color(const Paint& paint) const {
        return std::holds_alternative<Hue>(paint) ? color(std::get<Hue>(paint)) : QColor(std::get<Rgb>(paint).value);
    }
    /// From −1, most compressed, to 1, most stretched.
    QColor tensionColor(double tension) const;
};

/// Also for everything that is exported on white.
const Theme& lightTheme();
const Theme& darkTheme();

/// Styles every widget of the application.
void applyTheme(const Theme& theme);

QColor blend(const QColor& from, const QColor& to, double part);
QColor withOpacity(QColor color, double opacity);

/// For text that is painted. Sized in pixels, so that it is the same on screen and in every kind of file.
QFont drawingFont(int pixels = 12, bool bold = false);

}  // namespace kinelab::ui
