#pragma once

#include <QObject>

#include "ui/charts/run_plots.h"
#include "ui/export/exporter.h"

class QMenu;

namespace kinelab::ui {

class ChartPanel;
class ViewArea;

/// The window's exports, each from its dialog to its file. All are of the run that is shown.
class ExportActions : public QObject {
    Q_OBJECT
public:
    ExportActions(Lab& lab, ViewArea& views, ChartPanel& charts, QWidget* window);

    void addExportsTo(QMenu* menu);
    void addCopiesTo(QMenu* menu);

    /// The sources once the run is whole; waits for that with a progress dialog. Throws Interrupted if canceled.
    ChartSources wholeRun();

private:
    void exportCharts();
    void exportView();
    void exportData();
    void exportMovie();
    void copyData();
    Figure chartFigure(const std::vector<std::string>& names, std::optional<Extent> span = {});
    QImage viewPicture(QSize size);

    Lab& lab_;
    ViewArea& views_;
    ChartPanel& charts_;
    QWidget* window_;
    Exporter exporter_;
};

}  // namespace kinelab::ui
