#include "ui/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>
#include <QStyle>
#include <QToolTip>
#include <algorithm>
#include <array>

#include "ui/style/text_size.h"

namespace kinelab::ui {

const Theme& lightTheme() {
    static const Theme theme{.window = 0xf3f4f6,
                             .surface = 0xffffff,
                             .text = 0x1c2430,
                             .muted = 0x5d6776,
                             .border = 0xd5d9e0,
                             .grid = 0xe9ecf0,
                             .accent = 0x0072b2,
                             .warning = 0x9a5b00,
                             .error = 0xb3261e};
    return theme;
}

const Theme& darkTheme() {
    static const Theme theme{.dark = true,
                             .window = 0x1f242c,
                             .surface = 0x15191f,
                             .text = 0xe6e9ee,
                             .muted = 0x9aa4b2,
                             .border = 0x39414d,
                             .grid = 0x262c35,
                             .accent = 0x4aa8e8,
                             .warning = 0xf0b44c,
                             .error = 0xff8a80};
    return theme;
}

QColor Theme::color(Hue hue) const {
    // After Okabe and Ito's palette for color-blind readers; lighter on dark, and the yellow darker on white.
    static constexpr std::array<QRgb, 8> onLight{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                                 0x56b4e9, 0xd55e00, 0xb3a400, 0x8a93a0};
    static constexpr std::array<QRgb, 8> onDark{0x4aa8e8, 0xf2b134, 0x2fc79b, 0xe59bc4,
                                                0x9bd7f7, 0xf47c35, 0xf0e442, 0x8a93a0};
    return hue == Hue::ink ? text : QColor((dark ? onDark : onLight).at(static_cast<std::size_t>(hue)));
}

QColor Theme::color(Role role) const {
    switch (role) {
        case Role::primary:
            return dark ? QColor(0x4aa8e8) : QColor(0x1784c7);
        case Role::secondary:
            return color(Hue::orange);
        case Role::marker:
            return text;
        case Role::structure:
            return dark ? QColor(0x7d8795) : QColor(0x8d96a3);
        case Role::ground:
            return blend(surface, muted, dark ? 0.3 : 0.22);
        case Role::wood:
            return dark ? QColor(0xb98d5c) : QColor(0xcfa26c);
        case Role::spring:
            return dark ? QColor(0xb7c0cc) : QColor(0x66707e);
        case Role::guide:
            return blend(surface, muted, 0.5);
        case Role::trail:
            return color(Hue::purple);
        case Role::theory:
            return muted;
        case Role::input:
        case Role::force:
            return color(Hue::red);
        case Role::velocity:
            return color(Hue::green);
        case Role::angularMomentum:
            return color(Hue::yellow);
    }
    return text;
}

QColor Theme::tensionColor(double tension) const {
    return blend(color(Role::structure), color(tension < 0 ? Hue::blue : Hue::red), std::min(1.0, std::abs(tension)));
}

void applyTheme(const Theme& theme) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
    }
    QPalette palette(theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.window, theme.muted, 0.6));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::AlternateBase, blend(theme.surface, theme.window, 0.6));
    palette.setColor(QPalette::Button, theme.dark ? theme.window.lighter(135) : theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.surface);
    palette.setColor(QPalette::Link, theme.accent);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);

    QFile file(":/styles/widgets.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [name, color] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@window", theme.window},
                                                               {"@surface", theme.surface},
                                                               {"@text", theme.text},
                                                               {"@muted", theme.muted},
                                                               {"@border", theme.border},
                                                               {"@accent", theme.accent},
                                                               {"@warning", theme.warning},
                                                               {"@error", theme.error},
                                                               {"@tint", blend(theme.surface, theme.accent, 0.14)}}) {
        sheet.replace(name, color.name());
    }
    // Lengths grow with the text, but for hairlines. A radius is rounded down, as one that is too large is ignored.
    static const QRegularExpression length(R"((radius: )?\b([2-9]|\d\d)px)");
    QString sized;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(sheet)) {
        const double pixels = match.captured(2).toInt() * textScale();
        sized += sheet.mid(done, match.capturedStart(2) - done) +
                 QString::number(match.capturedLength(1) > 0 ? std::floor(pixels) : std::ceil(pixels));
        done = match.capturedEnd(2);
    }
    qApp->setStyleSheet(sized + sheet.mid(done));
}

QColor blend(const QColor& from, const QColor& to, double part) {
    const auto mix = [&](int a, int b) { return static_cast<int>(std::lround(a + part * (b - a))); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue()), from.alpha()};
}

QColor withOpacity(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QFont drawingFont(int pixels, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

}  // namespace kinelab::ui
