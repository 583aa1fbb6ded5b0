#pragma once

#include <QWidget>
#include <optional>

#include "core/study/search/search.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;

namespace kinelab::ui {

class FormRow;
class ValueBox;

/// What the optimizer is asked: the goal, the parameters with their bounds, and the limits.
class SearchForm : public QWidget {
    Q_OBJECT
public:
    /// A search that is made robust takes the scatter's tolerances.
    SearchForm(const Scenario& scenario, const Search& search, const ScatterSettings& scatter, UnitSystem units);

    /// If it is refused, the form says why, beside the fields.
    std::optional<Search> search();

Q_SIGNALS:
    /// The form now asks this.
    void changed(const kinelab::Search& search);

private:
    void addRow(QBoxLayout* list, FormRow* row);
    void check();

    QComboBox* sense_ = nullptr;
    QComboBox* result_ = nullptr;
    QCheckBox* allowWarnings_ = nullptr;
    ValueBox* target_ = nullptr;
    QCheckBox* robust_ = nullptr;
    ScatterSettings builds_;
    FormRow* goal_;
    FormRow* buttons_;
};

}  // namespace kinelab::ui
