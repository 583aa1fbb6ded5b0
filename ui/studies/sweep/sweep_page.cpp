#include "ui/studies/sweep/sweep_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <algorithm>

#include "ui/forms/value_box.h"
#include "ui/lab/lab.h"
#include "ui/studies/figures/study_figure.h"
#include "ui/studies/sweep/panel_form.h"
#include "ui/studies/sweep/study_exports.h"
#include "ui/studies/sweep/study_view.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"
#include "ui/widgets/form_row.h"
#include "ui/widgets/progress_row.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {

SweepPage::SweepPage(Lab& lab)
    : lab_(lab),
      runs_(lab.session),
      layout_(new QVBoxLayout(this)),
      view_(new StudyView(lab, runs_)),
      progress_(new ProgressRow) {
    layout_->setContentsMargins({});
    layout_->setSpacing(0);
    layout_->addLayout(makeToolbar());
    layout_->addWidget(view_, 1);
    layout_->addWidget(progress_);
    connect(&lab.session, &Session::documentChanged, this, &SweepPage::followDocument);
    connect(&lab.session, &Session::workspaceChanged, this, [this] {
        selected_ = 0;
        inForm_.reset();
    });
    connect(&lab.options, &ViewOptions::changed, this, &SweepPage::followDocument);
    connect(&lab.runs, &Runs::stopped, &runs_, &StudyRuns::cancel);
    connect(&runs_, &StudyRuns::changed, this, &SweepPage::showProgress);
    connect(view_, &StudyView::panelChosen, this, &SweepPage::select);
    followDocument();
    foldForm(false);
    showProgress();
}

QLayout* SweepPage::makeToolbar() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 6, 8, 6);
    bar->setSpacing(4);
    const auto addTool = [&](const char* name, const QString& text, const QString& explanation) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setAccessibleName(explanation);
        button->setToolTip(explanation);
        bar->addWidget(button);
        return button;
    };
    fold_ = addTool("fold", tr("Panel"), tr("Show or hide the panel's form"));
    fold_->setProperty("look", "group");
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(panels_ = chooser(tr("Panel to edit"), "panels"), 1);
    add_ = addTool("addPanel", "+", tr("Add a panel, as a copy of this one"));
    remove_ = addTool("removePanel", "−", tr("Remove this panel"));
    bar->addSpacing(10);
    bar->addWidget(export_ = new QPushButton(tr("Export")));
    bar->addWidget(run_ = new QPushButton);
    export_->setObjectName("export");
    run_->setObjectName("run");

    auto* exports = new QMenu(this);
    (new StudyExports(lab_, runs_, this))->addActionsTo(exports);
    export_->setMenu(exports);
    connect(fold_, &QToolButton::clicked, this, [this] { foldForm(!form_->isHidden()); });
    connect(panels_, &QComboBox::activated, this, [this](int index) {
        select(index);
        view_->reveal(selected_);
    });
    connect(add_, &QToolButton::clicked, this, &SweepPage::addPanel);
    connect(remove_, &QToolButton::clicked, this, &SweepPage::removePanel);
    connect(run_, &QPushButton::clicked, this, [this] { runs_.computing() ? runs_.cancel() : run(); });
    return bar;
}

Study SweepPage::study() const {
    const Study& saved = lab_.session.document().study;
    return saved.panels.empty() ? Study{.panels = {suggestedPanel(lab_.session.scenario())}} : saved;
}

void SweepPage::foldForm(bool folded) {
    form_->setVisible(!folded);
    fold_->setIcon(symbolIcon(folded ? "step_forward" : "unfolded"));
}

void SweepPage::followDocument() {
    if (scenario_ != lab_.session.experiment().scenario || units_ != lab_.options.units()) {
        scenario_ = lab_.session.experiment().scenario;
        units_ = lab_.options.units();
        PanelForm* old = std::exchange(form_, new PanelForm(lab_.session, units_));
        layout_->insertWidget(1, form_);
        connect(form_, &PanelForm::edited, this, &SweepPage::commit);
        inForm_.reset();
        if (old != nullptr) {
            foldForm(old->isHidden());
            old->blockSignals(true);
            old->hide();
            old->deleteLater();
        }
    }
    const Study current = study();
    selected_ = std::min(selected_, current.panels.size() - 1);
    if (const std::pair wanted(current.title, current.panels[selected_]); std::exchange(inForm_, wanted) != wanted) {
        form_->display(current, selected_);
        orderTabsOf(this);
    }
    panels_->clear();
    for (std::size_t i = 0; i < current.panels.size(); ++i) {
        const QString title = i < runs_.panels().size() ? panelTitle(runs_.panels(), i, units_) : QString();
        QStringList varied;
        for (const SweepAxis& axis : current.panels[i].axes) {
            varied << fullLabel(scenario_->parameters[scenario_->parameterIndex(axis.name)]);
        }
        const bool unnamed = title.isEmpty() || title.endsWith(") ");
        panels_->addItem(unnamed ? title + varied.join(", ") : title);
    }
    panels_->setCurrentIndex(static_cast<int>(selected_));
    add_->setEnabled(current.panels.size() < maxStudyPanels);
    remove_->setEnabled(!lab_.session.document().study.panels.empty());
}

void SweepPage::showProgress() {
    const std::size_t done = runs_.done();
    const std::size_t total = runs_.total();
    const bool stale = std::ranges::any_of(runs_.panels(), &PanelRuns::stale);
    const QString count = tr("%L1 of %L2 runs").arg(done).arg(total);
    if (runs_.computing()) {
        progress_->showWork(count, static_cast<double>(done) / static_cast<double>(total), runs_.secondsLeft());
    } else if (!runs_.failure().empty()) {
        progress_->showRest(sentence(runs_.failure(), lab_.wording()), "error");
    } else if (stale) {
        progress_->showRest(tr("These runs are of earlier settings. Run brings them up to date."), "warning");
    } else if (const auto refusal = runs_.commonRefusal()) {
        progress_->showRest(tr("Every run was refused. The first: %1").arg(sentence(*refusal, lab_.wording())),
                            "error");
    } else if (done == 0) {
        progress_->showRest(total == 0 ? QString() : tr("Runs to compute: %L1").arg(total));
    } else {
        progress_->showRest(done < total ? tr("%1. Run computes the rest.").arg(count)
                                         : tr("%1. A click plays one.").arg(count));
    }
    run_->setText(runs_.computing() ? tr("Cancel") : tr("Run"));
    export_->setEnabled(done > 0);
}

void SweepPage::select(std::size_t panel) {
    if (std::exchange(selected_, panel) != panel) {
        inForm_.reset();
        followDocument();
    }
}

bool SweepPage::commit() {
    const std::optional<Study> amended = form_->amended(study(), selected_);
    if (amended) {
        inForm_ = {amended->title, amended->panels[selected_]};
        change(*amended, tr("Change the study"));
    }
    orderTabsOf(this);
    return amended.has_value();
}

void SweepPage::change(Study study, const QString& what) {
    Document document = lab_.session.document();
    document.study = study.panels.empty() ? Study() : std::move(study);
    lab_.session.changeDocument(std::move(document), what);
}

void SweepPage::run() {
    if (commit()) {
        runs_.start();
    } else {
        foldForm(false);
    }
}

void SweepPage::addPanel() {
    foldForm(false);
    if (std::optional<Study> longer = form_->amended(study(), selected_)) {
        StudyPanel copy = longer->panels[selected_];
        copy.title.clear();
        longer->panels.push_back(std::move(copy));
        attempt(this, tr("No panel was added."), [&] {
            checkForWindow(*longer, lab_.session.experiment());
            selected_ = longer->panels.size() - 1;
            change(*longer, tr("Add a panel"));
        });
    }
}

void SweepPage::removePanel() {
    Study shorter = study();
    shorter.panels.erase(shorter.panels.begin() + static_cast<std::ptrdiff_t>(selected_));
    inForm_.reset();
    change(std::move(shorter), tr("Remove a panel"));
}

}  // namespace kinelab::ui
