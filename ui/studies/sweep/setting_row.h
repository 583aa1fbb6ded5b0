#pragma once

#include "core/run/experiment.h"
#include "ui/widgets/form_row.h"

class QComboBox;

namespace kinelab::ui {

class ValueBox;

/// A value that a panel holds, whatever the experiment's is.
class SettingRow : public FormRow {
    Q_OBJECT
public:
    /// A parameter that is chosen later starts with its value in `experiment`.
    SettingRow(const Experiment& experiment, const Setting& setting, UnitSystem units);

    std::string parameterName() const;
    /// Throws InputError.
    Setting setting() const;

private:
    QComboBox* parameter_;
    ValueBox* value_;
};

}  // namespace kinelab::ui
