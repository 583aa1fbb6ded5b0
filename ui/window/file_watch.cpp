#include "ui/window/file_watch.h"

#include <QApplication>
#include <QFileInfo>

#include "core/files/experiment/experiment_file.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {

FileWatch::FileWatch(Lab& lab, QObject* parent) : QObject(parent), lab_(lab) {
    // Editors write in several steps, and many replace the file, which only its folder shows.
    delay_.setSingleShot(true);
    delay_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &delay_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &delay_, qOverload<>(&QTimer::start));
    connect(&delay_, &QTimer::timeout, this, &FileWatch::check);
    connect(&lab.session, &Session::documentChanged, this, [this] {
        if (std::exchange(path_, lab_.session.workspace().path) != path_) {
            watch();
            delay_.start();
        } else if (!reported_.isEmpty()) {
            delay_.start();  // An undo may have taken back the changes that were in the way.
        }
    });
}

void FileWatch::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (!path_.isEmpty()) {
        watcher_.addPaths({path_, QFileInfo(path_).absolutePath()});
    }
}

void FileWatch::check() {
    Session& session = lab_.session;
    if (QApplication::activeModalWidget() != nullptr || session.inGesture()) {
        delay_.start();
        return;
    }
    watch();
    const QByteArray digest = digestOfFile(path_);
    if (digest.isEmpty() || digest == session.workspace().digest) {
        reported_.clear();
        return;
    }
    const auto report = [&](const QString& text) {
        if (std::exchange(reported_, digest) != digest) {
            Q_EMIT session.notice(text);
        }
    };
    const QString name = QFileInfo(path_).fileName();
    if (session.workspace().modified()) {
        report(tr("%1 has changed on disk. It was not reloaded, since there are changes here too.").arg(name));
        return;
    }
    try {
        Document document = readDraft(toPath(path_), session.catalog());
        if (document.experiment.scenario->name != session.scenario().name) {
            report(tr("%1 now holds another scenario. Open it again to see that.").arg(name));
            return;
        }
        session.changeDocument(std::move(document), tr("Reload"));
        session.markSaved(path_, digest);
        reported_.clear();
        Q_EMIT session.notice(tr("%1 has changed on disk, and was reloaded.").arg(name));
    } catch (const InputError& error) {
        report(tr("It has changed on disk, but was not reloaded. %1").arg(sentence(error.message())));
    }
}

}  // namespace kinelab::ui
