#pragma once

#include <QWidget>

#include "core/base/error.h"
#include "ui/style/wording.h"

class QBoxLayout;
class QLabel;

namespace kinelab::ui {

/// A caption and a line of controls, and under them what is wrong with them.
class FormRow : public QWidget {
    Q_OBJECT
public:
    /// The row keeps the context's scenario alive, since it is deleted only after that has left the window.
    explicit FormRow(const QString& caption, WordingContext context = {});

    template <class Control>
    Control* add(Control* control, int stretch = 0) {
        addControl(control, stretch);
        return control;
    }
    QLabel* addWord(const QString& word);
    /// A button that takes the row out of its form.
    void addRemover(const QString& accessibleName);

    /// Empty hides it.
    void showProblem(const QString& problem);

    /// Gives what `read` gives. An InputError is shown here, and goes on as a ShownProblem.
    template <class Read>
    auto checked(Read read) {
        try {
            return read();
        } catch (const InputError& error) {
            refuse(error);
        }
    }
    [[noreturn]] void refuse(const InputError& error);

Q_SIGNALS:
    void edited();
    void removed();

private:
    void addControl(QWidget* control, int stretch);

    WordingContext context_;
    QBoxLayout* line_;
    QLabel* problem_;
};

/// Bad input that a row of its form already shows.
class ShownProblem : public InputError {
public:
    explicit ShownProblem(const InputError& error) : InputError(error) {}
};

/// The rows of a form that are of this kind, from the top.
template <class Row>
QList<Row*> rowsOf(const QWidget* form) {
    return form->findChildren<Row*>(Qt::FindDirectChildrenOnly);
}

/// Takes a row out of its form at once, and deletes it when its signals are through.
void discardRow(FormRow* row);

/// Puts the form's controls in the tab order as they lie, after the first of them.
void orderTabsOf(QWidget* form);

}  // namespace kinelab::ui
