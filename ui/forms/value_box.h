#pragma once

#include <QWidget>
#include <optional>

#include "core/model/scenario.h"

class QComboBox;
class QLineEdit;

namespace kinelab::ui {

/// Takes one value of a parameter: a number with typed units, or a choice.
class ValueBox : public QWidget {
    Q_OBJECT
public:
    ValueBox(const QString& accessibleName, const char* name, UnitSystem units);

    /// With nothing, the box is left empty.
    void display(const Parameter& parameter, const std::optional<Value>& value);
    /// Unless the text was changed, exactly the value that was displayed. Throws InputError.
    Value value() const;
    /// Throws InputError for `auto`, too.
    double number() const;

Q_SIGNALS:
    void edited();

private:
    UnitSystem units_;
    Parameter parameter_;
    std::optional<Value> value_;
    QString text_;
    QLineEdit* box_;
    QComboBox* choice_;
};

/// Every value of a choice or a switch.
Values allValuesOf(const Parameter& parameter);

/// These list labels, and hold names as their items' data.
QComboBox* parameterChooser(const Scenario& scenario, const QString& accessibleName, bool numbersOnly = false);
QComboBox* resultChooser(const Scenario& scenario, const QString& accessibleName);
/// An empty one, which takes the room that there is rather than what its longest item needs.
QComboBox* chooser(const QString& accessibleName, const char* name);

std::string chosenName(const QComboBox* chooser);
void choose(QComboBox* chooser, const std::string& name);

/// The parameter to offer next: the first number that is not among these, or else the first of all.
const Parameter& firstNumberBesides(const Scenario& scenario, const std::vector<std::string>& taken);

}  // namespace kinelab::ui
