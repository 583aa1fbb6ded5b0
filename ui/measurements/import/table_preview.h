#pragma once

#include <QWidget>

#include "core/tables/column_match.h"
#include "ui/measurements/import/table_source.h"

class QComboBox;
class QLabel;
class QTableWidget;

namespace kinelab::ui {

/// What was understood of a table, and the controls that say how it is written.
class TablePreview : public QWidget {
    Q_OBJECT
public:
    /// Reads the source. Throws InputError, unless a choice of delimiter or decimal mark may help, or Interrupted.
    TablePreview(TableSource source, QWidget* window);

    /// Null while it is not understood.
    const TablePtr& table() const { return table_; }
    /// Marks the columns that are used.
    void highlight(const ColumnMatch& match);

Q_SIGNALS:
    void tableChanged();

private:
    TableOptions options() const;
    void readAgain();
    void display();
    void showRows();
    void showLines();
    QString layoutText() const;

    TableSource source_;
    TablePtr table_;
    Message problem_;
    QComboBox* delimiter_ = nullptr;
    QComboBox* decimal_ = nullptr;
    QComboBox* variant_ = nullptr;  ///< a workbook's sheet, or the encoding of text that is not UTF-8
    bool isWorkbook_ = false;
    QLabel* summary_ = nullptr;
    QLabel* doubt_ = nullptr;
    QTableWidget* cells_ = nullptr;
};

}  // namespace kinelab::ui
