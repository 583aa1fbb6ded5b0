#pragma once

#include <QString>
#include <filesystem>
#include <string_view>

#include "core/model/description.h"
#include "core/model/units.h"

class QLabel;
class QWidget;

namespace kinelab::ui {

inline QString qString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A label or help text of core's, through the translator.
QString translated(const std::string& text);

/// One of core's messages as a sentence. A parameter's name at its start keeps its spelling.
QString sentence(std::string_view message);

/// The same, with the form's labels in place of the parameters' names.
QString withLabels(std::string_view message, const Description& scenario);

/// Whether the user's language writes 0,5.
bool usesDecimalComma();

/// What the user typed, for core's parsers: with a decimal point, if their language has a decimal comma.
std::string typedNumber(QString text);

std::filesystem::path toPath(const QString& path);

/// "Top height (m)"
QString withUnit(const QString& label, const Unit& unit, UnitSystem system);

/// A tooltip that wraps, and shows markup as text.
QString plainToolTip(const QString& text);

/// A wrapping label that shows markup as text.
QLabel* plainLabel(const QString& text = {}, const char* styleName = "");

/// A dialog that shows markup as text.
void showProblem(QWidget* parent, const QString& headline, const QString& details);

}  // namespace kinelab::ui
