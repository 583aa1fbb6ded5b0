#pragma once

#include <QMenu>

namespace kinelab::ui {

struct Lab;

/// Adds variables, channels and results, and lists those that there are, to change or remove.
class FormulaMenu : public QMenu {
    Q_OBJECT
public:
    FormulaMenu(Lab& lab, QWidget* window);

private:
    void listEntries();

    Lab& lab_;
    QWidget* window_;
    qsizetype lasting_;  ///< the number of actions above the list
};

}  // namespace kinelab::ui
