#include "ui/widgets/form_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {

FormRow::FormRow(const QString& caption, WordingContext context)
    : context_(std::move(context)), line_(new QHBoxLayout), problem_(plainLabel({}, "error")) {
    const int indent = fontMetrics().horizontalAdvance(tr("Choose")) + 4;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(line_);
    layout->addWidget(problem_);
    line_->setSpacing(5);
    addWord(caption)->setMinimumWidth(indent);
    problem_->setObjectName("problem");
    problem_->setIndent(indent + line_->spacing());
    problem_->hide();
}

void FormRow::addControl(QWidget* control, int stretch) {
    line_->addWidget(control, stretch);
}

QLabel* FormRow::addWord(const QString& word) {
    QLabel* label = add(plainLabel(word, "muted"));
    label->setWordWrap(false);
    return label;
}

void FormRow::addRemover(const QString& accessibleName) {
    QToolButton* button = add(new QToolButton);
    button->setObjectName("remove");
    button->setText("×");
    button->setAccessibleName(accessibleName);
    button->setToolTip(accessibleName);
    connect(button, &QToolButton::clicked, this, [this] {
        discardRow(this);
        Q_EMIT removed();
    });
}

void FormRow::showProblem(const QString& problem) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
}

void FormRow::refuse(const InputError& error) {
    showProblem(sentence(error.message(), context_));
    throw ShownProblem(error);
}

void discardRow(FormRow* row) {
    // Losing the focus must not send half-typed text anywhere.
    for (QObject* control : row->findChildren<QObject*>()) {
        control->blockSignals(true);
    }
    const QWidget* form = row->parentWidget();
    row->hide();
    row->setParent(nullptr);
    QObject::connect(form, &QObject::destroyed, row, [row] { delete row; });
    row->deleteLater();
}

void orderTabsOf(QWidget* form) {
    QWidget* previous = nullptr;
    const auto visit = [&](const auto& self, const QLayout* layout) -> void {
        for (int i = 0; i < layout->count(); ++i) {
            QWidget* widget = layout->itemAt(i)->widget();
            if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
                if (QWidget* before = std::exchange(previous, widget)) {
                    QWidget::setTabOrder(before, widget);
                }
            } else if (const QLayout* inner = widget != nullptr ? widget->layout() : layout->itemAt(i)->layout()) {
                self(self, inner);
            }
        }
    };
    visit(visit, form->layout());
}

}  // namespace kinelab::ui
