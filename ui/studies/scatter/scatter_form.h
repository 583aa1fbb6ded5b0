#pragma once

#include <QWidget>

#include "core/study/scatter/tolerance.h"

class QBoxLayout;

namespace kinelab::ui {

class FormRow;
class ValueBox;

/// The tolerances, the number of builds and the seed.
class ScatterForm : public QWidget {
    Q_OBJECT
public:
    ScatterForm(const Scenario& scenario, const ScatterSettings& settings, UnitSystem units);

    /// If they are refused, the form says why, beside the fields.
    std::optional<ScatterSettings> settings();

    /// A percent of the first real parameter that has none of these.
    static Tolerance suggested(const Scenario& scenario, const std::vector<Tolerance>& taken);

Q_SIGNALS:
    void changed(const kinelab::ScatterSettings& settings);

private:
    void addRow(const Tolerance& tolerance);
    void check();

    ScenarioPtr scenario_;
    UnitSystem units_;
    QBoxLayout* rows_;
    FormRow* last_;
    ValueBox* runs_;
    ValueBox* seed_;
};

}  // namespace kinelab::ui
