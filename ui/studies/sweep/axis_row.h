#pragma once

#include <optional>

#include "ui/studies/figures/sweep_runs.h"
#include "ui/widgets/form_row.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace kinelab::ui {

class ValueBox;

/// What the parameter's slider spans, or all of its choices.
SweepAxis suggestedAxis(const Parameter& parameter);

/// One varied parameter: a range of numbers, a list of them, or some of its choices.
class AxisRow : public FormRow {
    Q_OBJECT
public:
    AxisRow(const QString& caption, const Scenario& scenario, UnitSystem units, bool mayBeNone);

    void display(const std::optional<SweepAxis>& axis);
    /// Throws InputError.
    std::optional<SweepAxis> axis() const;
    std::string parameterName() const;

private:
    enum class Steps { even, logarithmic, list };

    const Parameter* parameter() const;
    Steps steps() const;
    void changeSteps();
    void showControls();
    QString listText(const Values& values) const;
    Values listedValues() const;

    const Scenario& scenario_;
    UnitSystem units_;
    Values listed_;  ///< exactly, as the list's text rounds them
    QComboBox* parameter_;
    ValueBox* from_;
    QLabel* toWord_;
    ValueBox* to_;
    QSpinBox* count_;
    QLineEdit* list_;
    QComboBox* steps_;
    QWidget* choices_;
};

}  // namespace kinelab::ui
