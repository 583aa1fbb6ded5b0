#pragma once

#include <QObject>
#include <QStringList>

#include "core/files/experiment/document.h"
#include "ui/measurements/import/table_source.h"

class QMenu;

namespace kinelab::ui {

struct Lab;
struct Workspace;

/// Opening, saving, copying and pasting experiments, and the question before work is lost.
/// What goes wrong is shown in a dialog, and changes nothing.
class FileActions : public QObject {
    Q_OBJECT
public:
    FileActions(Lab& lab, QWidget* window);

    void addFileActionsTo(QMenu* menu);
    void addClipboardActionsTo(QMenu* menu);

    void open(const QString& path);
    /// Takes over a document in place of its scenario's workspace, after asking about unsaved work there.
    bool replace(Document document);
    void paste(const QString& text);

    /// Asks about the unsaved work of every scenario. False if the user cancels.
    bool mayClose();

    /// Newest first.
    const QStringList& recent() const { return recent_; }
    void setRecent(const QStringList& paths) { recent_ = paths; }

Q_SIGNALS:
    void recentChanged();
    /// What was opened or pasted is a table of measurements.
    void tableGiven(const TableSource& source);

private:
    bool mayDiscard(const Workspace& workspace);
    bool save(bool askForName);
    void remember(const QString& path);
    void fillRecent(QMenu* menu);

    Lab& lab_;
    QWidget* window_;
    QStringList recent_;
};

}  // namespace kinelab::ui
