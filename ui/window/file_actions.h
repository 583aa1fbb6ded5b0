#pragma once

#include <QObject>
#include <QStringList>
#include <set>

#include "ui/lab/workspace.h"
#include "ui/measurements/import/table_source.h"

class QMenu;

namespace kinelab::ui {

struct Lab;

/// Opening, saving, copying and pasting experiments, and the question before work is lost.
/// What goes wrong is shown in a dialog, and changes nothing.
class FileActions : public QObject {
    Q_OBJECT
public:
    FileActions(Lab& lab, QWidget* window);

    void addFileActionsTo(QMenu* menu);
    void addClipboardActionsTo(QMenu* menu);

    void open(const QString& path);
    /// Asks about the unsaved work that opening this document would lose. False if the user cancels.
    bool mayOpen(const Document& next);
    /// Takes over the example in place of its scenario's workspace, if it may.
    bool openExample(Document example) { return replace(std::move(example), {.example = true}); }
    void paste(const QString& text);
    /// Opens an empty machine on the drawing board, if it may.
    void newMechanism();

    /// Asks about the unsaved work of every scenario. False if the user cancels.
    bool mayClose();
    /// Whether the answer to that was to discard this workspace's changes.
    bool discardedAtClose(WorkspaceId id) const { return discarded_.contains(id); }

    /// Newest first.
    const QStringList& recent() const { return recent_; }
    void setRecent(const QStringList& paths) { recent_ = paths; }

Q_SIGNALS:
    void recentChanged();
    void editWanted();
    /// What was opened or pasted is a table of measurements.
    void tableGiven(const TableSource& source);

private:
    enum class Answer { saved, discard, cancel };

    bool replace(Document document, Origin origin = {});
    void openAsMechanism();
    Answer askToSave(const Workspace& workspace);
    /// The path to save at, which is another or none if the workspace's file has changed on disk.
    QString pathToSave(const Workspace& workspace, bool askForName);
    bool save(bool askForName);
    void remember(const QString& path);
    void fillRecent(QMenu* menu);

    Lab& lab_;
    QWidget* window_;
    QStringList recent_;
    std::set<WorkspaceId> discarded_;
};

}  // namespace kinelab::ui
