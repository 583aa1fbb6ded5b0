#pragma once

#include <QWidget>
#include <optional>

#include "core/study/search/search.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;

namespace kinelab::ui {

class FormRow;

/// What the optimizer is asked: the goal, the parameters with their bounds, and the limits.
class SearchForm : public QWidget {
    Q_OBJECT
public:
    SearchForm(const Scenario& scenario, const Search& search, UnitSystem units);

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
    FormRow* buttons_;
};

}  // namespace kinelab::ui
