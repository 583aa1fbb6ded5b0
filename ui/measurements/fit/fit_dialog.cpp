#include "ui/measurements/fit/fit_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShowEvent>

#include "core/base/text.h"
#include "ui/charts/figure_view.h"
#include "ui/lab/lab.h"
#include "ui/measurements/fit/fit_exports.h"
#include "ui/measurements/fit/unknowns_form.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/screen_fit.h"

namespace kinelab::ui {
namespace {

void showIfAny(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

}  // namespace

FitDialog::FitDialog(Lab& lab, QWidget* window, Subject subject)
    : QDialog(window),
      lab_(lab),
      subject_(subject),
      form_(new UnknownsForm),
      align_(new QCheckBox(tr("A&lign the recording's origin and start"))),
      heading_(plainLabel({}, "heading")),
      names_(plainLabel()),
      estimates_(plainLabel({}, "heading")),
      residuals_(plainLabel({}, "muted")),
      warnings_(plainLabel({}, "warning")),
      problem_(plainLabel({}, "error")),
      state_(plainLabel({}, "muted")),
      figure_(new FigureView(lab.options, [this](const DotStyle& style) { return shownFigure(style); })),
      progress_(new QProgressBar),
      fit_(new QPushButton),
      export_(new QPushButton(tr("&Export"))),
      apply_(new QPushButton(tr("&Apply"))),
      units_(lab.options.units()) {
    setWindowTitle(tr("Fit the model to the data"));
    layOut();
    export_->setMenu(new FitExports(lab, report_, this));

    connect(fit_, &QPushButton::clicked, this, [this] { fitting() ? cancel() : start(); });
    connect(apply_, &QPushButton::clicked, this, &FitDialog::apply);
    connect(form_, &UnknownsForm::changed, this, [this] {
        showIfAny(problem_, {});
        showState();
    });
    connect(&lab.runs, &Runs::stopped, this, &FitDialog::cancel);
    if (subject == Subject::trials) {
        connect(&lab.session, &Session::documentChanged, this, &FitDialog::followTrials);
    } else {
        connect(&lab.comparison, &Comparison::dataChanged, this, &FitDialog::followData);
    }
    connect(&lab.comparison, &Comparison::residualsChanged, this, [this] {
        if (!report_) {
            showReport();
        }
    });
    connect(&lab.runs, &Runs::changed, this, [this] {
        showState();
        if (!report_) {
            figure_->update();
        }
    });
    connect(&lab.options, &ViewOptions::changed, this, [this] {
        if (std::exchange(units_, lab_.options.units()) != lab_.options.units()) {
            offerUnknowns();
            showReport();
        }
    });
    subject == Subject::trials ? followTrials() : followData();
}

void FitDialog::layOut() {
    align_->setObjectName("align");
    align_->setChecked(true);
    align_->setToolTip(tr("Start the run at the first point, and also fit the offsets and the start's values"));
    for (const auto& [label, name] :
         {std::pair(estimates_, "estimates"), std::pair(residuals_, "residuals"), std::pair(warnings_, "warnings"),
          std::pair(problem_, "problem"), std::pair(state_, "state")}) {
        label->setObjectName(name);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    names_->setWordWrap(false);
    estimates_->setWordWrap(false);
    estimates_->setAccessibleDescription(tr("Estimates, with standard errors"));
    figure_->setAccessibleName(tr("The data over the model's curve, and the residual"));
    figure_->setMinimumSize(420, 260);
    progress_->setAccessibleName(tr("Progress of the fit"));
    progress_->setRange(0, 1000);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(10);
    fit_->setObjectName("fit");
    apply_->setToolTip(tr("Put the estimates into the experiment. Undo takes them out again."));
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QWidget::close);

    auto* starting = new QHBoxLayout;
    starting->addWidget(fit_);
    starting->addWidget(progress_, 1);
    starting->addStretch();
    auto* left = new QVBoxLayout;
    left->addWidget(plainLabel(tr("What to fit, and between which bounds"), "heading"));
    left->addWidget(form_, 1);
    left->addWidget(align_);
    left->addWidget(problem_);
    left->addLayout(starting);
    auto* numbers = new QHBoxLayout;
    numbers->addWidget(names_);
    numbers->addWidget(estimates_, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(state_, 1);
    for (QPushButton* button : {export_, apply_, close}) {
        foot->addWidget(button, 0, Qt::AlignBottom);
    }
    auto* right = new QVBoxLayout;
    right->addWidget(heading_);
    right->addLayout(numbers);
    right->addWidget(residuals_);
    right->addWidget(warnings_);
    right->addWidget(figure_, 1);
    right->addLayout(foot);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(18);
    for (QBoxLayout* part : std::initializer_list<QBoxLayout*>{left, right, foot}) {
        part->setSpacing(8);
    }
    layout->addLayout(left);
    layout->addLayout(right, 1);
    fit_->setDefault(true);
    align_->setVisible(subject_ == Subject::recording);
    resizeWithinScreen(this, scaled({1020, 620}));
}

void FitDialog::offerUnknowns() {
    if (subject_ == Subject::trials) {
        std::vector<Parameter> parameters = fittableParameters(lab_.session.scenario(), {});
        std::erase_if(parameters,
                      [&](const Parameter& parameter) { return findNamed(trials_.given, parameter.name).has_value(); });
        form_->offer(lab_.session.experiment(), parameters, units_);
    } else if (const DataPtr& measured = lab_.comparison.data()) {
        form_->offer(lab_.session.experiment(), fittableParameters(lab_.session.scenario(), *measured), units_);
    }
}

void FitDialog::followData() {
    // Applying a fit, and undoing that, leave it the fit of this data.
    const DataPtr& measured = lab_.comparison.data();
    dataApplied_ = measured && report_ && *measured == report_->fit.data;
    if (!measured || !startedWith_ || !(dataApplied_ || *measured == *startedWith_)) {
        cancel();
        report_.reset();
        startedWith_.reset();
    }
    if (!measured) {
        hide();
        return;
    }
    offerUnknowns();
    showReport();
}

void FitDialog::followTrials() {
    const bool other = std::exchange(trials_, lab_.session.document().trials) != lab_.session.document().trials;
    if (other) {
        cancel();
        report_.reset();
        offerUnknowns();
        showReport();
    }
    if (trials_.empty()) {
        hide();
    } else if (std::exchange(previewed_, lab_.session.workspace().lastGood) != lab_.session.workspace().lastGood ||
               other) {
        const auto show = [this](std::optional<TrialComparison> comparison) {
            preview_ = std::move(comparison);
            figure_->update();
        };
        previewJob_.start(
            {.work = [experiment = previewed_, trials = trials_](
                         const JobContext& job) { return TrialComparison::of(experiment, trials, job.stop()); },
             .done = show,
             .failed = [show](const std::exception& /*error*/) { show(std::nullopt); }});
    }
}

void FitDialog::start() {
    std::vector<Unknown> unknowns;
    try {
        unknowns = form_->unknowns();
    } catch (const InputError& error) {
        showIfAny(problem_, sentence(error.message(), lab_.wording()));
        return;
    }
    startedFrom_ = lab_.session.workspace().lastGood;
    startedWith_ = lab_.comparison.data();
    job_.start(
        {.work =
             [experiment = startedFrom_, measured = startedWith_, trials = trials_, aligned = align_->isChecked(),
              unknowns](const JobContext& job) {
                 const auto progress = [&](double part) { job.progress(part); };
                 return FitReport::of(trials.empty() ? (aligned ? fitAligned : fit)(experiment, *measured, unknowns,
                                                                                    job.stop(), progress)
                                                     : fitTrials(experiment, trials, unknowns, job.stop(), progress),
                                      job.stop());
             },
         .done = [this](FitReport report) { finish(std::make_shared<const FitReport>(std::move(report)), {}); },
         .failed = [this](const std::exception& error) { finish(nullptr, sentence(messageOf(error), lab_.wording())); },
         .progressed = [this](double part) { progress_->setValue(static_cast<int>(part * progress_->maximum())); }});
    report_.reset();
    showIfAny(problem_, {});
    progress_->setValue(0);

    fit_->setFocus();
    showReport();
}

void FitDialog::finish(std::shared_ptr<const FitReport> report, const QString& problem) {
    report_ = std::move(report);
    dataApplied_ = report_ && (report_->trials || report_->fit.data == *startedWith_);
    showIfAny(problem_, problem);
    showReport();
}

void FitDialog::cancel() {
    job_.cancel();

    showState();
}

void FitDialog::reject() {
    fitting() ? cancel() : QDialog::reject();
}

void FitDialog::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && !report_) {
        offerUnknowns();  // The suggested bounds follow the values.
    }
    QDialog::showEvent(event);
}

void FitDialog::closeEvent(QCloseEvent* event) {
    cancel();
    QDialog::closeEvent(event);
}

void FitDialog::apply() {
    Document document = lab_.session.document();
    document.experiment = report_->fit.experiment;
    document.data = report_->trials ? document.data : report_->fit.data;
    document.report.estimates = fittedValuesOf(report_->fit);
    lab_.session.changeDocument(std::move(document), tr("Apply the fit"));
}

bool FitDialog::applied() const {
    return report_ && dataApplied_ && lab_.session.experiment() == report_->fit.experiment;
}

void FitDialog::showReport() {
    QStringList names;
    QStringList estimates;
    QStringList residuals;
    if (report_) {
        for (std::size_t i = 0; i < report_->unknowns.size(); ++i) {
            names << fullLabel(report_->unknowns[i]);
            estimates << report_->estimateText(i, units_);
        }
        residuals = report_->residualTexts(units_);
    } else if (const ResidualsPtr& live = lab_.comparison.residuals(); live && subject_ == Subject::recording) {
        for (std::size_t i = 0; const Trace& trace : *lab_.comparison.traces()) {
            residuals << residualText(lab_.session.scenario().channels[trace.channel], (*live)[i++], units_);
        }
    }
    heading_->setText(report_ ? counted(KL_COUNTED("Estimates from {} points, with standard errors",
                                                   "Estimates from {} point", report_->fit.points))
                              : tr("The model as it is now"));
    showIfAny(names_, names.join('\n'));
    showIfAny(estimates_, estimates.join('\n'));
    showIfAny(residuals_, residuals.join('\n'));
    showIfAny(warnings_, report_ ? report_->warningTexts(units_).join('\n') : QString());
    figure_->update();
    showState();
}

void FitDialog::showState() {
    fit_->setText(fitting() ? tr("&Cancel") : tr("&Fit"));
    fit_->setEnabled(fitting() || form_->anyChosen());
    form_->setEnabled(!fitting());
    align_->setEnabled(!fitting());
    progress_->setVisible(fitting());
    export_->setEnabled(report_ != nullptr);
    apply_->setEnabled(report_ && !applied());
    if (applied()) {
        state_->setText(tr("The experiment has these values."));
    } else if (report_ && lab_.session.experiment() != startedFrom_) {
        state_->setText(tr("Settings have changed since. Apply returns them all to this fit's."));
    } else {
        state_->setText(form_->anyChosen() || report_ ? QString() : tr("Check one or more parameters to fit."));
    }
}

Figure FitDialog::shownFigure(const DotStyle& style) const {
    if (report_) {
        Figure figure = report_->plots(style);
        return {.plots = std::move(figure.plots), .columns = figure.columns};
    }
    if (subject_ == Subject::trials) {
        Figure figure = preview_ ? preview_->figure(style) : Figure();
        return {.plots = std::move(figure.plots), .columns = figure.columns};
    }
    const TracesPtr& traces = lab_.comparison.traces();
    return traces ? comparisonFigure(lab_.session.scenario(), *traces, lab_.runs.current().get(),
                                     lab_.comparison.residuals().get(), style)
                  : Figure();
}

}  // namespace kinelab::ui
