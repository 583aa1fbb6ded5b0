#pragma once

#include <QWidget>

#include "ui/charts/reading_plots.h"

class QComboBox;
class QGridLayout;
class QLabel;

namespace kinelab::ui {

class ChartPanel;
class ValueBox;
struct Lab;

/// Under the charts, while there are cursors: what they are on, and what they read.
class CursorPanel : public QWidget {
    Q_OBJECT
public:
    CursorPanel(Lab& lab, const ChartPanel& charts);

    /// Puts two cursors on the first chart against time, or takes them away.
    QAction* toggle() const { return toggle_; }
    /// With tabs between the cells.
    QString text() const;

private:
    void place();
    void takeControls();
    void showControls();
    void showReading();

    Lab& lab_;
    const ChartPanel& charts_;
    QAction* toggle_;
    QComboBox* curve_;
    QComboBox* fit_;
    std::array<ValueBox*, 2> times_{};
    QGridLayout* span_;
    QGridLayout* terms_;
    QLabel* equation_;
    ScenarioPtr listed_;
    TracesPtr listedTraces_;
    std::vector<LabeledValue> values_;
};

}  // namespace kinelab::ui
