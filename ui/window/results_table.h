#pragma once

#include <QTableWidget>
#include <QTimer>

namespace kinelab::ui {

struct Lab;

/// The run's results, with their estimated errors once checked, beside those of the pinned runs.
class ResultsTable : public QTableWidget {
    Q_OBJECT
public:
    explicit ResultsTable(Lab& lab);

    /// With tabs between the cells.
    QString text() const;
    void copy() const;
    bool upToDate() const { return !refreshTimer_.isActive(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void setCell(int row, int column, const QString& text, const QString& tip = {});

    Lab& lab_;
    QTimer refreshTimer_;
};

}  // namespace kinelab::ui
