#pragma once

#include <QStringList>

/// The language of the window and of figures.
namespace kinelab::ui {

/// The codes of the languages that are compiled in, with "en" first.
QStringList languageCodes();

/// The first of the user's preferred languages that there is.
QString systemLanguage();

/// Its name for itself, such as "Deutsch".
QString languageName(const QString& code);

/// Texts that are made from now on are in this language. Numbers are typed as its speakers do, unless it is English
/// or the system's own, where the system's custom holds.
void useLanguage(const QString& code);

}  // namespace kinelab::ui
