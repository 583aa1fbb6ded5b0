#include "ui/measurements/import/data_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>
#include <utility>

#include "ui/charts/figure_view.h"
#include "ui/lab/lab.h"
#include "ui/measurements/import/match_form.h"
#include "ui/measurements/import/match_guess.h"
#include "ui/measurements/import/table_preview.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/screen_fit.h"

namespace kinelab::ui {

DataDialog::DataDialog(Lab& lab, const std::optional<TableSource>& source, QWidget* window)
    : QDialog(window),
      lab_(lab),
      scenario_(lab.session.experiment().scenario),
      preview_(source ? new TablePreview(*source, window) : nullptr),
      tabs_(new QTabBar),
      add_(new QToolButton),
      remove_(new QToolButton),
      form_(new MatchForm(*scenario_, lab.options.units())),
      plot_(new FigureView(lab.options, [this](const DotStyle& style) { return previewFigure(style); })),
      note_(plainLabel({}, "muted")),
      problem_(plainLabel({}, "error")),
      thin_(new QCheckBox(
          tr("Thin the rows evenly to %L1 points, so that they fit in an experiment file").arg(mostSavedPoints))) {
    setWindowTitle(source ? tr("Import %1 into %2").arg(source->name(), translated(scenario_->title))
                          : tr("Edit the data"));
    layOut();
    connect(tabs_, &QTabBar::currentChanged, this, &DataDialog::showCurrent);
    connect(add_, &QToolButton::clicked, this, &DataDialog::addMatch);
    connect(remove_, &QToolButton::clicked, this, &DataDialog::removeMatch);
    connect(form_, &MatchForm::edited, this, &DataDialog::takeEdit);
    connect(&lab.runs, &Runs::changed, plot_, qOverload<>(&QWidget::update));
    if (preview_ != nullptr) {
        connect(preview_, &TablePreview::tableChanged, this, &DataDialog::guess);
        guess();
        return;
    }
    const DataPtr& imported = lab.comparison.data();
    for (const Measurement& measurement : *imported) {
        drafts_.push_back(MatchDraft::of({imported, &measurement}, *scenario_, lab.options.units()));
    }
    showDrafts(0);
}

void DataDialog::layOut() {
    tabs_->setAccessibleName(tr("Matched channels"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    tabs_->setProperty("look", "flat");
    add_->setText(tr("&Add a column"));
    remove_->setText(tr("&Remove"));
    plot_->setAccessibleName(tr("The data over the model's curve"));
    plot_->setMinimumSize(340, 230);
    note_->setObjectName("note");
    problem_->setObjectName("problem");
    thin_->setObjectName("thin");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    goOn_ = buttons->button(QDialogButtonBox::Ok);
    goOn_->setText(preview_ != nullptr ? tr("Import") : tr("Apply"));
    connect(buttons, &QDialogButtonBox::accepted, this, &DataDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    if (preview_ != nullptr) {
        QPushButton* trials = buttons->addButton(tr("These are tria&ls…"), QDialogButtonBox::ResetRole);
        trials->setToolTip(tr("Each row is one run, with its settings and what came of it"));
        trials->setAutoDefault(false);
        connect(trials, &QPushButton::clicked, this, [this] { done(areTrials); });
    }
    auto* bar = new QHBoxLayout;
    bar->addWidget(tabs_, 1);
    bar->addWidget(add_);
    bar->addWidget(remove_);
    auto* left = new QVBoxLayout;
    left->addLayout(bar);
    left->addWidget(form_);
    left->addStretch();
    auto* matching = new QHBoxLayout;
    matching->setSpacing(16);
    matching->addLayout(left, 4);
    matching->addWidget(plot_, 5);
    auto* messages = new QVBoxLayout;
    messages->addWidget(note_);
    messages->addWidget(problem_);
    messages->addWidget(thin_);
    auto* foot = new QHBoxLayout;
    foot->addLayout(messages, 1);
    foot->addWidget(buttons, 0, Qt::AlignBottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(12);
    if (preview_ != nullptr) {
        layout->addWidget(preview_, 2);
    }
    layout->addLayout(matching, 3);
    layout->addLayout(foot);
    add_->setVisible(preview_ != nullptr);
    thin_->hide();
    resizeWithinScreen(this, scaled({920, preview_ != nullptr ? 630 : 400}));
}

TablePtr DataDialog::table() const {
    return preview_ != nullptr ? preview_->table() : nullptr;
}

void DataDialog::guess() {
    drafts_.clear();
    form_->setTable(table());
    if (table()) {
        for (const ColumnMatch& match : guessMatches(*table(), *scenario_, lab_.runs.current().get())) {
            drafts_.push_back(MatchDraft::of(match, *table()));
        }
    }
    showDrafts(0);
}

void DataDialog::addMatch() {
    std::vector<ColumnMatch> taken(drafts_.size());
    std::ranges::transform(drafts_, taken.begin(), &MatchDraft::match);
    const ColumnMatch next = guessNextMatch(*table(), *scenario_, lab_.runs.current().get(), taken);
    MatchDraft draft = MatchDraft::of(next, *table());
    if (const MatchDraft& first = drafts_.front(); draft.match.timeColumn == first.match.timeColumn) {
        draft.takeClockOf(first);
    }
    drafts_.push_back(std::move(draft));
    showDrafts(tabs_->count());
}

void DataDialog::removeMatch() {
    drafts_.erase(drafts_.begin() + tabs_->currentIndex());
    showDrafts(std::max(0, tabs_->currentIndex() - 1));
}

void DataDialog::takeEdit(const MatchDraft& edited) {
    MatchDraft& current = drafts_[tabs_->currentIndex()];
    for (MatchDraft& other : drafts_) {
        if (other.sharesClockWith(current) && other.sharesClockWith(edited)) {
            other.takeClockOf(edited);
        }
    }
    current = edited;
    check();
}

void DataDialog::showDrafts(int current) {
    {
        const QSignalBlocker quiet(tabs_);
        while (tabs_->count() > 0) {
            tabs_->removeTab(0);
        }
        std::ranges::for_each(drafts_, [this](const MatchDraft& /*draft*/) { tabs_->addTab({}); });
        tabs_->setCurrentIndex(current);
    }
    form_->setEnabled(!drafts_.empty());
    add_->setEnabled(!drafts_.empty() && drafts_.size() < maxCharts);
    remove_->setEnabled(drafts_.size() > (preview_ != nullptr ? 1 : 0));
    reading_ = {};
    showCurrent();
    check();
}

void DataDialog::showCurrent() {
    if (!drafts_.empty()) {
        form_->setDraft(drafts_[tabs_->currentIndex()]);
    }
    showReading();
}

DataDialog::Reading DataDialog::readDrafts(const std::vector<MatchDraft>& drafts, const DataTable* table,
                                           const Scenario& scenario, UnitSystem units) {
    Reading reading;
    for (const MatchDraft& draft : drafts) {
        const std::size_t channel = scenario.channelIndex(draft.match.channel);
        const QString label = fullLabel(scenario.channels[channel]);
        auto& trace = reading.traces.emplace_back();
        QString& note = reading.notes.emplace_back();
        QString problem;
        try {
            MatchedColumn matched = draft.read(table, scenario, units);
            const std::size_t rows = matched.measurement.times.size();
            trace = {measuredPoints(matched.measurement, scenario), channel};
            note = table != nullptr ? sentence(describeMatch(*table, matched))
                                    : counted(KL_COUNTED("{} points.", "{} point.", rows));
            note += trace->times.size() < rows ? tr(" The time window keeps %L1.").arg(trace->times.size()) : "";
            for (const Message& doubt : matched.doubts) {
                note += " " + sentence(doubt);
            }
            if (std::ranges::count(reading.data, draft.match.channel, &Measurement::channel) > 0) {
                problem = tr("Two columns are matched to this channel. Choose another, or remove one.");
            }
            reading.data.push_back(std::move(matched.measurement));
        } catch (const InputError& error) {
            problem = sentence(error.message(), {.units = units});
        }
        if (reading.problem.isEmpty() && !problem.isEmpty()) {
            reading.problem = drafts.size() > 1 ? label + ": " + problem : problem;
        }
    }
    return reading;
}

/// In the background, as a column may have millions of rows.
void DataDialog::check() {
    accepting_ = false;
    const auto show = [this](Reading reading) {
        reading_ = std::move(reading);
        showReading();
        if (std::exchange(accepting_, false)) {
            accept();
        }
    };
    job_.start({.work = [this, drafts = drafts_, table = table(), units = lab_.options.units()](
                            const JobContext& /*job*/) { return readDrafts(drafts, table.get(), *scenario_, units); },
                .done = show,
                .failed = [show](const std::exception& error) { show({.problem = sentence(messageOf(error))}); }});
}

void DataDialog::showReading() {
    for (int tab = 0; const MatchDraft& draft : drafts_) {
        tabs_->setTabText(tab++,
                          menuText(fullLabel(scenario_->channels[scenario_->channelIndex(draft.match.channel)])));
    }
    QString note = reading_.notes.value(tabs_->currentIndex());
    if (preview_ != nullptr && !drafts_.empty()) {
        const ColumnMatch& match = drafts_[tabs_->currentIndex()].match;
        preview_->highlight(match);
        if (std::ranges::count(lab_.session.document().data, match.channel, &Measurement::channel) > 0) {
            note += tr(" It replaces this channel's earlier data.");
        }
    }
    note_->setText(preview_ == nullptr && drafts_.empty() ? tr("All the data will be removed.") : note);
    note_->setVisible(reading_.problem.isEmpty());
    problem_->setText(reading_.problem);
    problem_->setVisible(!reading_.problem.isEmpty());
    thin_->setVisible(pointCount(reading_.data) > mostSavedPoints);
    goOn_->setEnabled(reading_.problem.isEmpty() && (preview_ == nullptr || table()));
    plot_->update();
}

Figure DataDialog::previewFigure(const DotStyle& style) const {
    const auto current = static_cast<std::size_t>(tabs_->currentIndex());
    if (current >= reading_.traces.size() || !reading_.traces[current]) {
        return {};
    }
    return {.plots = {tracePlot(*reading_.traces[current], *scenario_, lab_.runs.current().get(), style)}};
}

void DataDialog::accept() {
    accepting_ = !upToDate();
    if (upToDate() && goOn_->isEnabled()) {
        QDialog::accept();
    }
}

std::vector<Measurement> DataDialog::takeData() {
    if (thin_->isChecked() && !thin_->isHidden()) {
        thinForSaving(reading_.data);
    }
    return std::move(reading_.data);
}

}  // namespace kinelab::ui
