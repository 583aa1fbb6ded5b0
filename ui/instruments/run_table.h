#pragma once

#include <QTableView>

#include "ui/lab/runs.h"

namespace kinelab::ui {

struct Lab;

/// The run as numbers: a row for each recorded time, and the charts' channels first. The playhead's row is marked, and
/// a click seeks.
class RunTable : public QTableView {
    Q_OBJECT
public:
    explicit RunTable(Lab& lab);

    /// The selected rows and columns, or all if at most one cell is selected, with a header and tabs between the cells.
    QString text() const;
    void copy() const;

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Rows;

    void followRun();
    void followPlayhead();

    Lab& lab_;
    Rows* rows_;
};

}  // namespace kinelab::ui
