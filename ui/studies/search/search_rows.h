#pragma once

#include "core/study/search/search.h"
#include "ui/widgets/form_row.h"

class QComboBox;

/// The rows of which the optimizer's form may have any number. What reads one throws InputError.
namespace kinelab::ui {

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

/// A limit on a result.
class LimitRow : public FormRow {
    Q_OBJECT
public:
    /// Without a requirement, the limit is left for the user to type.
    LimitRow(const Scenario& scenario, const std::optional<Requirement>& requirement, UnitSystem units);

    Requirement requirement() const;

private:
    QComboBox* result_;
    QComboBox* sense_;
    ValueBox* limit_;
};

}  // namespace kinelab::ui
