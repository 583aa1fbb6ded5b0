#pragma once

#include "core/study/search/search.h"
#include "ui/widgets/form_row.h"

class QComboBox;

/// The rows of which the optimizer's form may have any number. What reads one throws InputError.
namespace kinelab::ui {

class FormulaEdit;
class ValueBox;

/// A parameter for the optimizer to choose, and its bounds.
class RangeRow : public FormRow {
    Q_OBJECT
public:
    RangeRow(const Scenario& scenario, const SearchRange& range, UnitSystem units);

    /// What the parameter's slider spans.
    static SearchRange suggested(const Parameter& parameter);

    std::string parameterName() const;
    SearchRange range() const;

private:
    void display(const SearchRange& range);

    const Scenario& scenario_;
    QComboBox* parameter_;
    ValueBox* low_;
    ValueBox* high_;
};

/// A limit on a result, a target for one, or a comparison of formulas.
class LimitRow : public FormRow {
    Q_OBJECT
public:
    /// Without a requirement, the limit is left for the user to type.
    LimitRow(const Scenario& scenario, const std::optional<Requirement>& requirement, UnitSystem units,
             bool isTarget = false);

    void addTo(Search& search) const;

private:
    bool isFormula() const;

    const Scenario& scenario_;
    QComboBox* result_;
    QComboBox* sense_;
    ValueBox* limit_;
    FormulaEdit* formula_;
};

}  // namespace kinelab::ui
