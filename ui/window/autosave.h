#pragma once

#include <QDir>
#include <QLockFile>
#include <QObject>
#include <QTimer>
#include <set>

#include "ui/lab/workspace.h"
#include "ui/widgets/post.h"

namespace kinelab::ui {

struct Lab;

/// Copies changed workspaces into a folder of this process's own, a second after each change. Ending normally removes
/// the folder, so one whose lock is stale is the work of a program that was killed.
class Autosave : public QObject {
    Q_OBJECT
public:
    Autosave(Lab& lab, const QString& root);
    ~Autosave() override;

    /// Offers the newest such work, if there is any. A damaged copy is reported and set aside, and changes nothing.
    void offerRecovery(QWidget* window);

private:
    void write();
    void recover(const QDir& folder, QWidget* window);

    Lab& lab_;
    QString root_;
    QString folder_;
    QLockFile lock_;
    std::set<WorkspaceId> changed_;  ///< all are written each time, as a waiting write may be replaced
    QTimer timer_;
    std::optional<Job<Message>> job_{std::in_place, postTo(this)};  ///< gives what went wrong, if anything
};

}  // namespace kinelab::ui
