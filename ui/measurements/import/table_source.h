#pragma once

#include <QStringList>
#include <memory>

#include "core/tables/data_table.h"

class QWidget;

namespace kinelab::ui {

using TablePtr = std::shared_ptr<const DataTable>;

/// Whether a pasted text or a file is meant as a table. An experiment is not, however damaged, so that its own
/// error is the one shown.
bool isTableText(const QString& text);
bool isTableFile(const QString& path);

/// Where a table comes from: its text, or else its file. Pasted text has no path.
struct TableSource {
    QString path;
    QString text;

    QString name() const;
    /// As they are written, for when they are not understood. In the background, as `read` is.
    QStringList firstLines(const TableOptions& options, QWidget* parent) const;
    /// In the background, with progress and Cancel. Throws InputError or Interrupted.
    TablePtr read(const TableOptions& options, QWidget* parent) const;
};

}  // namespace kinelab::ui
