#pragma once

#include <QWidget>
#include <optional>

#include "ui/studies/search/search_run.h"

class QLabel;
class QTableWidget;

namespace kinelab::ui {

/// The best point of a search, and how the result changes a step to either side of it.
class SearchAnswer : public QWidget {
    Q_OBJECT
public:
    SearchAnswer();

    void display(const std::optional<SearchState>& state, UnitSystem units);

private:
    void fillTable(const SearchState& state, UnitSystem units);

    QLabel* headline_;
    QLabel* details_;
    QLabel* warnings_;
    QTableWidget* table_;
    QLabel* explanation_;
};

}  // namespace kinelab::ui
