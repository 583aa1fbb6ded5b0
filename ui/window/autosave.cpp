#include "ui/window/autosave.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QUuid>

#include "core/files/experiment/experiment_file.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {
namespace {

/// The key of an autosave's `[view]` that holds the path of the user's own file.
constexpr auto originKey = "autosave_of";

struct Recovered {
    Document document;
    QString path;
    Document saved;
};

Recovered readCopy(const QString& file, const Catalog& catalog) {
    Recovered copy{.document = readDocument(toPath(file), catalog)};
    if (const auto* origin = std::get_if<std::string>(&copy.document.view[originKey])) {
        copy.path = qString(*origin);
    }
    try {
        copy.saved = copy.path.isEmpty() ? Document() : readDocument(toPath(copy.path), catalog);
    } catch (const InputError&) {
        copy.saved = {};  // The file is gone or damaged, so all of the copy is unsaved.
    }
    return copy;
}

}  // namespace

Autosave::Autosave(Lab& lab, const QString& root)
    : lab_(lab),
      root_(root),
      folder_(root + "/" + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(folder_ + "/lock") {
    QDir().mkpath(folder_);
    lock_.setStaleLockTime(0);
    lock_.tryLock();
    timer_.setSingleShot(true);
    timer_.setInterval(1000);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    const auto noteChange = [this] {
        const Workspace& workspace = lab_.session.workspace();
        if (workspace.modified() || workspace.history.count() > 0) {
            changed_.insert(workspace.id);
        }
        if (!changed_.empty() && !timer_.isActive()) {
            timer_.start();
        }
    };
    connect(&lab.session, &Session::documentChanged, this, noteChange);
    connect(&lab.session.history(), &QUndoGroup::indexChanged, this, noteChange);
}

Autosave::~Autosave() {
    job_.reset();
    lock_.unlock();
    QDir(folder_).removeRecursively();
}

void Autosave::write() {
    std::map<std::string, Document> documents;
    for (const WorkspaceId id : changed_) {
        const Workspace& workspace = lab_.session.workspace(id);
        Document& document = documents[workspace.name] = lab_.documentToSave(workspace);
        document.experiment = workspace.lastGood;
        document.view[originKey] = workspace.path.toStdString();
    }
    const auto saveAll = [documents = std::move(documents), folder = toPath(folder_)](const JobContext& /*job*/) {
        Message problem;
        for (const auto& [name, document] : documents) {
            try {
                saveDocument(folder / (name + ".toml"), document);
            } catch (const Error& error) {
                problem = error.message();
            }
        }
        return problem;
    };
    const auto report = [this](const Message& problem) {
        if (!problem.empty()) {
            Q_EMIT lab_.session.notice(tr("Autosave failed. %1").arg(sentence(problem)));
        }
    };
    job_->follow({.work = saveAll, .done = report, .failed = [report](const std::exception& error) {
                      report(messageOf(error));
                  }});
}

void Autosave::offerRecovery(QWidget* window) {
    for (const QFileInfo& entry : QDir(root_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QDir folder(entry.absoluteFilePath());
        QLockFile owner(folder.filePath("lock"));
        owner.setStaleLockTime(0);
        if (folder == QDir(folder_) || !owner.tryLock()) {
            continue;
        }
        if (folder.entryList({"*.toml"}, QDir::Files).isEmpty()) {
            folder.removeRecursively();
            continue;
        }
        QMessageBox question(QMessageBox::Question, QApplication::applicationName(),
                             tr("Kinelab did not close normally. Recover the work from then?"),
                             QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, window);
        question.button(QMessageBox::Yes)->setText(tr("&Recover"));
        question.button(QMessageBox::Discard)->setText(tr("&Discard"));
        question.button(QMessageBox::Cancel)->setText(tr("&Later"));
        question.setDefaultButton(QMessageBox::Yes);
        const int answer = question.exec();
        if (answer == QMessageBox::Yes) {
            recover(folder, window);
        }
        if (answer != QMessageBox::Cancel) {
            folder.removeRecursively();
        }
        return;
    }
}

void Autosave::recover(const QDir& folder, QWidget* window) {
    for (const QFileInfo& file : folder.entryInfoList({"*.toml"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString aside = root_ + "/" + file.baseName() + "-" + folder.dirName() + ".damaged";
        const bool read =
            attempt(window, tr("An autosave is damaged, and was not recovered. It is kept as %1.").arg(aside), [&] {
                Recovered copy = readCopy(file.absoluteFilePath(), lab_.session.catalog());
                changed_.insert(lab_.session.workspaceFor(copy.document.experiment.scenario->name).id);
                lab_.open(std::move(copy.document), copy.path, std::move(copy.saved));
            });
        // Moved, so that there is a copy on disk at every moment.
        QFile::rename(file.absoluteFilePath(), read ? folder_ + "/" + file.fileName() : aside);
    }
}

}  // namespace kinelab::ui
