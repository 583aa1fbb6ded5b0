#include "ui/window/file_actions.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include "core/definition/extension.h"
#include "core/files/experiment/as_mechanism.h"
#include "core/files/experiment/experiment_file.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {

FileActions::FileActions(Lab& lab, QWidget* window) : QObject(window), lab_(lab), window_(window) {}

void FileActions::addFileActionsTo(QMenu* menu) {
    menu->addAction(tr("&New"), QKeySequence::New, this, [this] {
        const Scenario& scenario = lab_.session.scenario();
        scenario.shaper() != nullptr ? newMechanism()
                                     : void(replace({.experiment = Experiment(*compile(scenario, {}))}));
    });
    menu->addAction(tr("New &mechanism"), QKeySequence("Ctrl+Shift+N"), this, &FileActions::newMechanism)
        ->setVisible(lab_.session.catalog().mechanism != nullptr);
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        if (const QString path = askOpenPath(window_, tr("Open an experiment"), tr("Experiments (*.toml)"));
            !path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    QAction* converted = menu->addAction(tr("Open as mec&hanism"), this, &FileActions::openAsMechanism);
    connect(menu, &QMenu::aboutToShow, converted,
            [this, converted] { converted->setEnabled(lab_.session.scenario().asParts != nullptr); });
    menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(false); });
    menu->addAction(tr("Save &as…"), QKeySequence("Ctrl+Shift+S"), this, [this] { save(true); });
}

void FileActions::newMechanism() {
    if (replace({.experiment = Experiment(*lab_.session.catalog().mechanism)})) {
        Q_EMIT editWanted();
    }
}

void FileActions::openAsMechanism() {
    attempt(
        window_, tr("It was not opened as a mechanism."),
        [this] {
            if (replace(asMechanism(lab_.session.experiment(), lab_.session.catalog()))) {
                Q_EMIT editWanted();
            }
        },
        lab_.wording());
}

void FileActions::addClipboardActionsTo(QMenu* menu) {
    menu->addAction(tr("&Copy experiment"), QKeySequence("Ctrl+Shift+C"), this, [this] {
        attempt(window_, tr("Nothing was copied."), [this] {
            QApplication::clipboard()->setText(
                qString(formatCheckedDocument(lab_.documentToSave(lab_.session.workspace()))));
            Q_EMIT lab_.session.notice(tr("The experiment is on the clipboard, as text."));
        });
    });
    menu->addAction(tr("&Paste"), QKeySequence::Paste, this, [this] { paste(QApplication::clipboard()->text()); });
}

void FileActions::fillRecent(QMenu* menu) {
    menu->clear();
    for (const QString& path : std::as_const(recent_)) {
        menu->addAction(menuText(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    }
    if (recent_.isEmpty()) {
        menu->addAction(tr("None yet"))->setEnabled(false);
    }
}

void FileActions::remember(const QString& path) {
    constexpr qsizetype most = 8;
    recent_.removeAll(path);
    recent_.prepend(path);
    recent_ = recent_.mid(0, most);
    Q_EMIT recentChanged();
}

void FileActions::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (isTableFile(absolute)) {
        Q_EMIT tableGiven({.path = absolute});
        return;
    }
    attempt(window_, tr("The file was not opened."), [&] {
        const auto read = [&] { return readDraft(toPath(absolute), lab_.session.catalog()); };
        // Read again after the question: its answer may have been to save over this very file.
        if (mayOpen(read())) {
            lab_.open(read(), {.path = absolute});
            lab_.playUnlessHidden();
            remember(absolute);
        }
    });
}

bool FileActions::mayOpen(const Document& next) {
    const Workspace& workspace = lab_.session.workspaceFor(next.experiment.scenario->name);
    return !workspace.wouldLoseWorkTo(next) || askToSave(workspace) != Answer::cancel;
}

bool FileActions::replace(Document document, Origin origin) {
    if (!mayOpen(document)) {
        return false;
    }
    lab_.open(std::move(document), std::move(origin));
    lab_.playUnlessHidden();
    return true;
}

void FileActions::paste(const QString& text) {
    if (isTableText(text)) {
        Q_EMIT tableGiven({.text = text});
        return;
    }
    attempt(window_, tr("Nothing was pasted."), [&] {
        replace(parseDraft(text.toStdString(), lab_.session.catalog(), tr("The pasted text").toStdString()));
    });
}

QString FileActions::pathToSave(const Workspace& workspace, bool askForName) {
    if (!askForName && !workspace.path.isEmpty()) {
        if (!QFileInfo::exists(workspace.path) || digestOfFile(workspace.path) == workspace.digest) {
            return workspace.path;
        }
        QMessageBox question(QMessageBox::Warning, QApplication::applicationName(), {}, QMessageBox::Cancel, window_);
        question.setTextFormat(Qt::PlainText);
        question.setText(tr("%1 has changed on disk since you opened or saved it. Overwriting it loses those changes.")
                             .arg(QFileInfo(workspace.path).fileName()));
        QPushButton* elsewhere = question.addButton(tr("Save &as…"), QMessageBox::AcceptRole);
        const QPushButton* overwrite = question.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
        question.setDefaultButton(elsewhere);
        question.exec();
        if (question.clickedButton() != elsewhere) {
            return question.clickedButton() == overwrite ? workspace.path : QString();
        }
    }
    return askSavePath(window_, tr("Save the experiment"), workspace.suggestedName(), {"toml"});
}

bool FileActions::save(bool askForName) {
    const Workspace& workspace = lab_.session.workspace();
    const QString path = pathToSave(workspace, askForName);
    return !path.isEmpty() && attempt(
                                  window_, tr("The experiment was not saved."),
                                  [&] {
                                      saveDocument(toPath(path), lab_.documentToSave(workspace));
                                      lab_.session.markSaved(path);
                                      remember(path);
                                      Q_EMIT lab_.session.notice(tr("Saved %1").arg(path));
                                  },
                                  lab_.wording());
}

FileActions::Answer FileActions::askToSave(const Workspace& workspace) {
    lab_.session.bringToFront(workspace.id);
    QMessageBox question(QMessageBox::Question, QApplication::applicationName(), {},
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.setTextFormat(Qt::PlainText);
    question.setText(workspace.path.isEmpty()
                         ? tr("%1 has work that is not saved. Save it?").arg(translated(workspace.scenario().title))
                         : tr("Save the changes to %1?").arg(QFileInfo(workspace.path).fileName()));
    question.button(QMessageBox::Discard)->setText(tr("&Discard"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Discard) {
        return Answer::discard;
    }
    return answer == QMessageBox::Save && save(false) ? Answer::saved : Answer::cancel;
}

bool FileActions::mayClose() {
    std::set<WorkspaceId> discarded;
    for (const Workspace& workspace : lab_.session.workspaces()) {
        const Answer answer = workspace.modified() ? askToSave(workspace) : Answer::saved;
        if (answer == Answer::cancel) {
            return false;
        }
        if (answer == Answer::discard) {
            discarded.insert(workspace.id);
        }
    }
    discarded_ = std::move(discarded);
    return true;
}

}  // namespace kinelab::ui
