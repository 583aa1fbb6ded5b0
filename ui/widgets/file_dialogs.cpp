#include "ui/widgets/file_dialogs.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

namespace kinelab::ui {
namespace {

QString& lastFolder() {
    static QString folder = QDir::currentPath();
    return folder;
}

QString chosenFile(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    QString path = dialog.selectedFiles().constFirst();
    lastFolder() = QFileInfo(path).absolutePath();
    return path;
}

}  // namespace

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& extensions) {
    QFileDialog dialog(parent, title, lastFolder());
    QStringList filters;
    for (const QString& extension : extensions) {
        filters << QStringLiteral("%1 (*.%2)").arg(extension.toUpper(), extension);
    }
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensions.front());
    dialog.selectFile(suggestion + "." + extensions.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(extensions.value(filters.indexOf(filter)));
    });
    return chosenFile(dialog);
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, lastFolder(), filter + ";;" + QFileDialog::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenFile(dialog);
}

bool mayReplace(QWidget* parent, const QString& path, const QString& question) {
    if (!QFileInfo::exists(path)) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), {}, QMessageBox::Yes | QMessageBox::No,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

}  // namespace kinelab::ui
