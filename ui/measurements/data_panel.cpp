#include "ui/measurements/data_panel.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

#include "ui/charts/figure_view.h"
#include "ui/lab/lab.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {

DataPanel::DataPanel(Lab& lab, const QList<QAction*>& actions)
    : lab_(lab),
      unfold_(new QToolButton),
      sizes_(plainLabel()),
      plots_(new FigureView(lab.options, [this](const DotStyle& style) { return residualFigure(style); })) {
    setObjectName("measurements");
    sizes_->setObjectName("residuals");
    sizes_->setContentsMargins(12, 0, 8, 6);
    plots_->setAccessibleName(tr("Plot of the residual"));
    unfold_->setText(tr("Residual plot"));
    unfold_->setCheckable(true);
    unfold_->setFocusPolicy(Qt::TabFocus);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 4, 8, 0);
    bar->setSpacing(2);
    bar->addWidget(plainLabel(tr("Data"), "heading"), 1);
    bar->addWidget(unfold_);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
    }
    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(rule);
    layout->addLayout(bar);
    layout->addWidget(sizes_);
    layout->addWidget(plots_);

    connect(unfold_, &QToolButton::toggled, this, &DataPanel::refresh);
    connect(&lab.comparison, &Comparison::residualsChanged, this, &DataPanel::refresh);
    connect(&lab.options, &ViewOptions::changed, this, &DataPanel::refresh);
    hide();
    QMetaObject::invokeMethod(this, &DataPanel::refresh, Qt::QueuedConnection);  // Once it has a parent to show in.
}

void DataPanel::refresh() {
    const TracesPtr& traces = lab_.comparison.traces();
    setVisible(traces != nullptr);
    if (!traces) {
        return;
    }
    const ResidualsPtr& all = lab_.comparison.residuals();
    QStringList lines;
    for (std::size_t i = 0; i < traces->size(); ++i) {
        const Channel& channel = lab_.session.scenario().channels[(*traces)[i].channel];
        if (!all) {
            lines << tr("Residual of %1: …").arg(fullLabel(channel));
            continue;
        }
        const Residuals& residuals = (*all)[i];
        lines << residualText(channel, residuals, lab_.options.units());
        if (const std::size_t used = residuals.values.size(); used > 0) {
            lines.back() +=
                residuals.leftOut == 0
                    ? counted(KL_COUNTED(", at {} points", ", at {} point", used))
                    : tr(", at the %L1 of %L2 points within the run").arg(used).arg(used + residuals.leftOut);
        }
    }
    sizes_->setText(lines.join('\n'));
    plots_->setFixedHeight(std::min(scaled(traces->size() == 1 ? 195 : 300), window()->height() * 42 / 100));
    plots_->setVisible(unfold_->isChecked());
    plots_->update();
}

Figure DataPanel::residualFigure(const DotStyle& style) const {
    const TracesPtr& traces = lab_.comparison.traces();
    const ResidualsPtr& residuals = lab_.comparison.residuals();
    const Scenario& scenario = lab_.session.scenario();
    Figure figure;
    for (std::size_t i = 0; residuals && i < traces->size(); ++i) {
        Plot& plot = figure.plots.emplace_back(residualPlot((*traces)[i], (*residuals)[i], scenario, style));
        if (traces->size() > 1) {
            const Channel& channel = scenario.channels[(*traces)[i].channel];
            plot.title = withUnit(fullLabel(channel), channel.unit, style.units);
        }
    }
    figure.columns = figure.plots.size() > 2 ? 2 : 1;
    return figure;
}

}  // namespace kinelab::ui
