#pragma once

#include <QObject>
#include <QPointer>

#include "core/files/experiment/document.h"
#include "ui/measurements/import/table_source.h"

class QAction;
class QMenu;

namespace kinelab::ui {

struct Lab;
class FitDialog;

/// Importing, editing, removing and fitting measurements. Each change is one undoable step; an error changes nothing.
class MeasurementActions : public QObject {
    Q_OBJECT
public:
    MeasurementActions(Lab& lab, QWidget* window);

    /// All but the import are hidden while there is no data.
    void addActionsTo(QMenu* menu);
    /// Those for the panel under the charts.
    QList<QAction*> panelActions() const { return {edit_, fit_}; }

    void importTable(const TableSource& source);
    /// The manual's example. `open` takes over its experiment, and says whether it did.
    void importExample(const std::function<bool(Document)>& open);

private:
    void edit();
    void importTrials(const TableSource& source);
    void setTrials(Trials trials, const QString& what);
    void showFit(bool ofTrials);
    void setData(std::vector<Measurement> data, const QString& what);
    void showActions();

    Lab& lab_;
    QWidget* window_;
    QAction* import_;
    QAction* edit_;
    QAction* fit_;
    QAction* remove_;
    QAction* importTrials_;
    QAction* fitTrials_;
    QAction* removeTrials_;
    QPointer<FitDialog> fitDialog_;
};

}  // namespace kinelab::ui
