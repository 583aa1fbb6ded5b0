#include "ui/widgets/options_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListView>
#include <QPushButton>

#include "ui/widgets/task.h"

namespace kinelab::ui {

OptionsDialog::OptionsDialog(QWidget* parent, const QString& title, const QString& goOn)
    : QDialog(parent), form_(new QFormLayout) {
    setWindowTitle(title);
    setMinimumWidth(340);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(goOn);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    form_->setSpacing(8);
    layout->addLayout(form_);
    layout->addWidget(buttons);
}

void OptionsDialog::addRow(const QString& label, const char* name, QWidget* control) {
    control->setObjectName(name);
    if (auto* list = qobject_cast<QListView*>(control)) {
        list->setSpacing(2);
    }
    form_->addRow(label, control);
    if (form_->rowCount() == 1) {
        control->setFocus();
    }
}

QComboBox* OptionsDialog::addChoice(const QString& label, const char* name, const QStringList& choices) {
    QComboBox* box = add(label, name, new QComboBox);
    box->addItems(choices);
    return box;
}

bool OptionsDialog::ask(const std::function<void()>& read) {
    while (exec() == Accepted) {
        if (attempt(parentWidget(), tr("That cannot be used."), read)) {
            return true;
        }
    }
    return false;
}

}  // namespace kinelab::ui
