#pragma once

#include <QString>

class QLabel;
class QWidget;

/// Widgets that show markup as text, so that what users wrote stays as they wrote it.
namespace kinelab::ui {

/// A tooltip that wraps.
QString plainToolTip(const QString& text);

/// A label that wraps.
QLabel* plainLabel(const QString& text = {}, const char* styleName = "");

void showProblem(QWidget* parent, const QString& headline, const QString& details);

}  // namespace kinelab::ui
