#pragma once

#include <QWidget>

#include "ui/charts/data_plots.h"
#include "ui/charts/figure.h"

class QLabel;
class QToolButton;

namespace kinelab::ui {

struct Lab;

/// Under the charts, while there is data: the size of each residual, a plot of them, and the ways on.
class DataPanel : public QWidget {
    Q_OBJECT
public:
    DataPanel(Lab& lab, const QList<QAction*>& actions);

private:
    void refresh();
    Figure residualFigure(const DotStyle& style) const;

    Lab& lab_;
    QToolButton* unfold_;
    QLabel* sizes_;
    QWidget* plots_;
};

}  // namespace kinelab::ui
