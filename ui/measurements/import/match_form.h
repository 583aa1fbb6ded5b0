#pragma once

#include <QWidget>

#include "ui/measurements/import/match_draft.h"
#include "ui/measurements/import/table_source.h"

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLineEdit;

namespace kinelab::ui {

/// The controls of one match: column, channel, unit, scale, offset, time shift and window.
class MatchForm : public QWidget {
    Q_OBJECT
public:
    MatchForm(const Scenario& scenario, UnitSystem units);

    /// The columns to choose from. Without a table, the draft keeps its own.
    void setTable(TablePtr table);
    void setDraft(MatchDraft draft);

Q_SIGNALS:
    void edited(const MatchDraft& draft);

private:
    void place(const QString& label, const char* name, QWidget* control, int row, int column);
    QLineEdit* addBox(const QString& label, const char* name, const QString& help, int row, int column);
    void showControl(QWidget* control, bool shown);
    void readBoxes();
    void takeChoice();
    void flip();

    const Scenario& scenario_;
    UnitSystem units_;
    TablePtr table_;
    MatchDraft draft_;
    QGridLayout* grid_;
    QComboBox* column_;
    QComboBox* time_;
    QComboBox* channel_;
    QComboBox* sigmas_;
    QComboBox* run_;
    QLineEdit* rate_ = nullptr;
    QLineEdit* sigma_ = nullptr;
    QCheckBox* flipped_;
    QLineEdit* unit_ = nullptr;
    QLineEdit* timeUnit_ = nullptr;
    std::vector<std::pair<QLineEdit*, QString MatchDraft::*>> boxes_;
};

}  // namespace kinelab::ui
