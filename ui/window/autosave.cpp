#include "ui/window/autosave.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDateTime>
#include <QMessageBox>
#include <QUuid>

#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/task.h"
#include "ui/window/file_actions.h"

namespace kinelab::ui {
namespace {

/// Whether the owner of a lock still runs can be asked only on its own machine. Others go by the lock's age, so the
/// owner renews it.
constexpr std::chrono::minutes lockRenewal(1);
constexpr std::chrono::minutes lockLife(15);

/// True also if there was nothing to move.
bool moveIfThere(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code problem;
    if (std::filesystem::exists(from, problem)) {
        std::filesystem::rename(from, to, problem);
    }
    return !problem;
}

}  // namespace

Autosave::Autosave(Lab& lab, FileActions& files, const QString& root)
    : lab_(lab),
      files_(files),
      root_(root),
      folder_(root + "/" + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(folder_ + "/lock") {
    renewLock();
    connect(&heartbeat_, &QTimer::timeout, this, &Autosave::renewLock);
    heartbeat_.start(lockRenewal);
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

void Autosave::renewLock() {
    QFile file(lock_.fileName());
    if (file.open(QIODevice::ReadOnly) &&
        file.setFileTime(QDateTime::currentDateTime(), QFileDevice::FileModificationTime)) {
        return;
    }
    // At the start, or after another machine took the folder while this one slept.
    lock_.unlock();
    QDir().mkpath(folder_);
    lock_.tryLock();
    if (!changed_.empty()) {
        timer_.start();
    }
}

void Autosave::write() {
    std::map<std::string, Autosaved> copies;
    for (const WorkspaceId id : changed_) {
        const Workspace& workspace = lab_.session.workspace(id);
        Autosaved& copy = copies[workspace.name];
        copy = {lab_.documentToSave(workspace), {.path = workspace.path, .digest = workspace.digest}};
        copy.document.experiment = workspace.lastGood;
    }
    const auto saveAll = [this, copies = std::move(copies), folder = toPath(folder_)](const JobContext& /*job*/) {
        Message problem;
        for (const auto& [name, copy] : copies) {
            try {
                writer_.write(folder / (name + ".toml"), copy);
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
        owner.setStaleLockTime(lockLife);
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
        bool emptied = answer != QMessageBox::Cancel;
        if (answer == QMessageBox::Yes) {
            for (const QFileInfo& file : folder.entryInfoList({"*.toml"}, QDir::Files, QDir::Time | QDir::Reversed)) {
                emptied = recover(file, window) && emptied;
            }
        }
        if (emptied) {
            folder.removeRecursively();
        }
        return;
    }
}

bool Autosave::recover(const QFileInfo& file, QWidget* window) {
    const Catalog& catalog = lab_.session.catalog();
    const std::filesystem::path path = toPath(file.absoluteFilePath());
    const std::filesystem::path aside = toPath(root_ + "/" + file.baseName() + "-" + file.dir().dirName());
    const auto readOrSetAside = [&](const std::filesystem::path& part, const char* ending, const auto& read) {
        try {
            read();
        } catch (const InputError& error) {
            const std::filesystem::path target = aside.string() + ending;
            const std::filesystem::path& kept = moveIfThere(part, target) ? target : part;
            attempt(window,
                    tr("An autosave is damaged, and was not recovered. It is kept as %1.").arg(qString(kept.string())),
                    [&] { throw error; });
            return false;
        }
        return true;
    };
    const auto isGone = [](const std::filesystem::path& part) { return !QFileInfo::exists(qString(part.string())); };

    Autosaved copy;
    if (!readOrSetAside(path, ".damaged", [&] { copy = readAutosave(path, catalog); })) {
        return isGone(path) && moveIfThere(dataFileOf(path), aside.string() + "-data.damaged");
    }
    const bool dataRead =
        readOrSetAside(dataFileOf(path), "-data.damaged", [&] { addDataKeptApart(copy.document, path, catalog); });
    if (!files_.mayOpen(copy.document)) {
        return false;
    }
    changed_.insert(lab_.session.workspaceFor(copy.document.experiment.scenario->name).id);
    lab_.open(std::move(copy.document), std::move(copy.origin));
    // Moved, so that there is a copy on disk at every moment.
    const std::filesystem::path own = toPath(folder_) / path.filename();
    return (dataRead ? moveIfThere(dataFileOf(path), dataFileOf(own)) : isGone(dataFileOf(path))) &&
           moveIfThere(path, own);
}

}  // namespace kinelab::ui
