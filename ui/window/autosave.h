#pragma once

#include <QDir>
#include <QLockFile>
#include <QObject>
#include <QTimer>
#include <set>

#include "ui/lab/workspace.h"
#include "ui/widgets/post.h"
#include "ui/window/autosave_files.h"

namespace kinelab::ui {

class FileActions;
struct Lab;

/// Copies changed workspaces into a folder of this process's own, a second after each change. Ending normally removes
/// the folder, so one whose lock is stale is the work of a program that was killed.
class Autosave : public QObject {
    Q_OBJECT
public:
    Autosave(Lab& lab, FileActions& files, const QString& root);
    ~Autosave() override;

    /// Offers the newest such work, if there is any. A damaged copy is reported and set aside, and changes nothing.
    void offerRecovery(QWidget* window);

private:
    void write();
    void renewLock();
    /// False if a file has to stay in the folder.
    bool recover(const QFileInfo& file, QWidget* window);

    Lab& lab_;
    FileActions& files_;
    QString root_;
    QString folder_;
    QLockFile lock_;
    std::set<WorkspaceId> changed_;  ///< all are written each time, as a waiting write may be replaced
    QTimer timer_;
    QTimer heartbeat_;
    AutosaveWriter writer_;                                         ///< only the job uses it
    std::optional<Job<Message>> job_{std::in_place, postTo(this)};  ///< gives what went wrong, if anything
};

}  // namespace kinelab::ui
