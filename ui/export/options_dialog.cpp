#include "ui/export/options_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

#include "ui/export/image_file.h"
#include "ui/export/task.h"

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

std::function<QSize()> OptionsDialog::addSize(QSize first) {
    const auto side = [this](const QString& label, const char* name, int pixels) {
        QSpinBox* box = add(label, name, new QSpinBox);
        box->setRange(smallestImageSide, largestImageSide);
        box->setSingleStep(100);
        box->setSuffix(tr(" pixels"));
        box->setValue(pixels);
        return box;
    };
    const QSpinBox* width = side(tr("&Width"), "width", first.width());
    const QSpinBox* height = side(tr("&Height"), "height", first.height());
    return [width, height] { return QSize(width->value(), height->value()); };
}

std::function<bool()> OptionsDialog::addDecimalMark() {
    const QComboBox* mark =
        addChoice(tr("&Decimal mark"), "decimal", {tr("Point: 0.5"), tr("Comma: 0,5, with semicolons between")});
    return [mark] { return mark->currentIndex() == 1; };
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
