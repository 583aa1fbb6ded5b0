#pragma once

#include <QStringList>

class QWidget;

namespace kinelab::ui {

/// Asks where to save, starting in the folder of the last answer. A name without one of the extensions gets that of the
/// chosen filter. Empty if canceled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& extensions);

/// Asks for a file to read. Empty if canceled.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);

/// For a file that the save dialog has not asked about. True if it does not exist, or the user agrees to replace it.
bool mayReplace(QWidget* parent, const QString& path, const QString& question);

}  // namespace kinelab::ui
