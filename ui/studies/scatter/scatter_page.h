#pragma once

#include <QScrollArea>

#include "ui/studies/scatter/scatter_plots.h"

class QBoxLayout;
class QComboBox;
class QPushButton;

namespace kinelab::ui {

struct Lab;
class PlotWidget;
class ProgressRow;
class ScatterForm;

/// Tolerances, and what comes of them. A click on a picture plays one of the builds.
class ScatterPage : public QScrollArea {
    Q_OBJECT
public:
    explicit ScatterPage(Lab& lab);

    const ScatterJob& job() const { return job_; }

private:
    void layOutAnswer();
    void followLab();
    void start();
    void showState();
    /// There must be a state.
    ScatterPlots plots(const Theme& theme) const;
    /// Empty plays the design as drawn.
    void play(std::optional<std::size_t> run);
    void exportData();

    Lab& lab_;
    ScatterJob job_;
    ScenarioPtr scenario_;
    UnitSystem units_ = UnitSystem::metric;
    ScatterSettings shown_;  ///< the document's, when the form last agreed with them
    Experiment played_;
    QBoxLayout* layout_;
    ScatterForm* form_ = nullptr;
    QPushButton* start_;
    ProgressRow* progress_;
    QWidget* answer_;
    QComboBox* result_ = nullptr;
    QComboBox* channel_ = nullptr;
    std::vector<PlotWidget*> plots_;
};

}  // namespace kinelab::ui
