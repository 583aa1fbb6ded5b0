#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace kinelab::ui {

struct Lab;

/// Reloads the file in front when another program has changed it, unless the window has changes of its own.
class FileWatch : public QObject {
    Q_OBJECT
public:
    FileWatch(Lab& lab, QObject* parent);

private:
    void watch();
    void check();

    Lab& lab_;
    QFileSystemWatcher watcher_;
    QTimer delay_;
    QString path_;
    QByteArray reported_;  ///< the digest of the last version that was not taken
};

}  // namespace kinelab::ui
