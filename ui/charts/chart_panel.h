#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>
#include <optional>
#include <vector>

#include "ui/charts/run_plots.h"

class QAction;
class QScrollArea;

namespace kinelab::ui {

class ButtonBar;
class ChartMenu;
class PlotWidget;

/// The stack of live charts, on one time axis.
class ChartPanel : public QWidget {
    Q_OBJECT
public:
    explicit ChartPanel(Lab& lab);

    ChartMenu* menu() const { return menu_; }
    /// In the bar above the charts.
    void addButton(QAction* action);
    const std::vector<PlotWidget*>& plots() const { return plots_; }
    /// The times that the charts span. Needs a run.
    Extent span() const;
    /// The run that the charts show.
    const RecordingPtr& run() const { return sources_.run; }
    /// Whether the charts show the newest run.
    bool upToDate() const { return !refreshTimer_.isActive() && waiting_.empty(); }

    void zoom(double factor);
    void resetZoom();

Q_SIGNALS:
    /// Every chart has been painted with `run()`.
    void shown();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refreshSoon();
    void refresh();
    void showNextPlots();
    void addPlot();
    void layOut(const std::vector<Plot>& plots);
    void setSpan(double low, double high);
    void movePlayhead();
    QStringList readout(std::size_t chart, QPointF value) const;

    Lab& lab_;
    ChartMenu* menu_;
    QAction* resetButton_;
    QAction* wholeButton_;
    QScrollArea* scroll_;
    QWidget* bar_;
    ButtonBar* buttons_;
    std::vector<std::string> shownCharts_;
    std::vector<PlotWidget*> plots_;
    std::vector<ChartSpec> specs_;
    ChartSources sources_;
    std::optional<Extent> zoom_;
    double left_ = 0;
    std::vector<Plot> waiting_;  ///< the last plots of the stack, which are still to be shown
    QTimer refreshTimer_;
    QTimer nextPlotTimer_;
    QElapsedTimer sinceRefresh_;
};

}  // namespace kinelab::ui
