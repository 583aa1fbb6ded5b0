#include "ui/studies/search/search_page.h"

#include <QBoxLayout>
#include <QPushButton>

#include "core/base/text.h"
#include "ui/forms/value_box.h"
#include "ui/lab/lab.h"
#include "ui/lab/result_text.h"
#include "ui/studies/search/search_answer.h"
#include "ui/studies/search/search_form.h"
#include "ui/studies/search/search_rows.h"
#include "ui/style/wording.h"
#include "ui/widgets/progress_row.h"

namespace kinelab::ui {

namespace {

/// A goal and a parameter are suggested where there is none.
Search suitedTo(const Scenario& scenario, Search search) {
    if (search.goal().empty()) {
        search.result = scenario.results[resultsInOrderShown(scenario).front()].name;
    }
    if (search.ranges.empty()) {
        search.ranges = {RangeRow::suggested(firstNumberBesides(scenario, {}))};
    }
    return search;
}

}  // namespace

SearchPage::SearchPage(Lab& lab)
    : lab_(lab),
      layout_(new QVBoxLayout),
      start_(new QPushButton),
      progress_(new ProgressRow),
      answer_(new SearchAnswer),
      apply_(new QPushButton(tr("Apply and play"))) {
    auto* status = new QHBoxLayout;
    status->addWidget(start_);
    status->addWidget(progress_, 1);
    layout_->setContentsMargins(8, 8, 8, 8);
    layout_->setSpacing(12);
    layout_->addLayout(status);
    layout_->addWidget(answer_);
    layout_->addWidget(apply_, 0, Qt::AlignLeft);
    layout_->addStretch(1);
    auto* page = new QWidget;
    page->setLayout(layout_);
    setWidget(page);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    start_->setObjectName("search");
    apply_->setObjectName("apply");
    apply_->setToolTip(tr("Make the best run the experiment. Undo takes that back."));

    connect(start_, &QPushButton::clicked, this, [this] { run_.computing() ? run_.cancel() : start(); });
    connect(apply_, &QPushButton::clicked, this, &SearchPage::apply);
    connect(&run_, &SearchRun::changed, this, &SearchPage::showState);
    for (const auto signal : {&Session::workspaceChanged, &Session::scenarioChanged}) {
        connect(&lab.session, signal, &run_, &SearchRun::clear);
    }
    connect(&lab.session, &Session::documentChanged, this, &SearchPage::followLab);
    connect(&lab.runs, &Runs::stopped, &run_, &SearchRun::cancel);
    connect(&lab.options, &ViewOptions::changed, this, &SearchPage::followLab);
    followLab();
}

void SearchPage::followLab() {
    const Workspace& workspace = lab_.session.workspace();
    if (workspace_ == workspace.id && scenario_ == workspace.document.experiment.scenario &&
        units_ == lab_.options.units() && shown_ == workspace.document.search &&
        tolerances_ == workspace.document.scatter) {
        return;
    }
    workspace_ = workspace.id;
    scenario_ = workspace.document.experiment.scenario;
    units_ = lab_.options.units();
    shown_ = workspace.document.search;
    tolerances_ = workspace.document.scatter;
    if (SearchForm* old =
            std::exchange(form_, new SearchForm(*scenario_, suitedTo(*scenario_, shown_), tolerances_, units_))) {
        old->blockSignals(true);
        old->hide();
        old->deleteLater();
    }
    layout_->insertWidget(0, form_);
    connect(form_, &SearchForm::changed, this, [this](const Search& search) {
        Document changed = lab_.session.document();
        changed.search = shown_ = search;
        lab_.session.changeDocument(std::move(changed), tr("Change the search"));
    });
    orderTabsOf(widget());
    showState();
}

void SearchPage::start() {
    if (const auto search = form_->search()) {
        Q_EMIT form_->changed(*search);
        run_.start(lab_.session.experiment(), *search);
    }
}

void SearchPage::showState() {
    const std::optional<SearchState>& state = run_.state();
    start_->setText(run_.computing() ? tr("Cancel") : tr("Search"));
    answer_->display(state, units_);
    apply_->setVisible(state && state->ended && state->failure.empty() && state->progress.best);
    if (!state) {
        progress_->showRest(tr("The other parameters keep the experiment's values."));
        return;
    }
    const QString count = counted(KL_COUNTED("{} runs", "{} run", state->progress.runs));
    if (!state->ended) {
        progress_->showWork(count, state->progress.part, run_.secondsLeft());
    } else if (state->optimum && !state->optimum->converged) {
        progress_->showRest(tr("It had not settled after %1.").arg(count), "warning");
    } else if (state->optimum) {
        progress_->showRest(tr("Settled after %1.").arg(count));
    } else {
        progress_->showRest((state->failure.empty() ? tr("Canceled after %1.") : tr("Ended after %1.")).arg(count));
    }
}

void SearchPage::apply() {
    if (const auto& state = run_.state()) {
        // With the values that the search held, too: only then is it the run that was promised.
        Experiment best = state->base;
        best.apply(state->optimum ? state->optimum->settings : state->progress.settings);
        lab_.session.startOver(std::move(best), tr("Apply the best values"));
        lab_.playback.setPlaying(true);
    }
}

}  // namespace kinelab::ui
