#pragma once

#include <QDialog>
#include <QStringList>
#include <functional>

class QComboBox;
class QFormLayout;

namespace kinelab::ui {

/// A short form of choices, with a button that goes on.
class OptionsDialog : public QDialog {
    Q_OBJECT
public:
    OptionsDialog(QWidget* parent, const QString& title, const QString& goOn);

    template <class Control>
    Control* add(const QString& label, const char* name, Control* control) {
        addRow(label, name, control);
        return control;
    }
    QComboBox* addChoice(const QString& label, const char* name, const QStringList& choices);

    /// Shows the dialog until `read` accepts its controls by not throwing, or the user gives up.
    bool ask(const std::function<void()>& read);

private:
    void addRow(const QString& label, const char* name, QWidget* control);

    QFormLayout* form_;
};

}  // namespace kinelab::ui
