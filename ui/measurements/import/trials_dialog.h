#pragma once

#include <QDialog>

#include "core/tables/trials.h"
#include "ui/measurements/import/table_source.h"

class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace kinelab::ui {

class TablePreview;

/// Says of each column of a table whether it is a setting of the trials, a result, or a result's uncertainty.
class TrialsDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws as TablePreview does.
    TrialsDialog(ScenarioPtr scenario, const TableSource& source, QWidget* window);

    /// Once it is accepted.
    const Trials& trials() const { return trials_; }

private:
    void listColumns();
    void check();

    ScenarioPtr scenario_;
    std::vector<TrialMatch> meanings_;  ///< that a column can have, in the order of the lists, which start with none
    TablePreview* preview_;
    QGridLayout* grid_;
    std::vector<std::pair<QComboBox*, QLineEdit*>> columns_;  ///< each one's meaning and unit
    QLabel* note_;
    QLabel* problem_;
    QPushButton* import_ = nullptr;
    Trials trials_;
};

}  // namespace kinelab::ui
