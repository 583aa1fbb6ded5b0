#include "ui/studies/scatter/scatter_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include "core/files/results/sweep_csv.h"
#include "core/system/output_file.h"
#include "ui/charts/plot_widget.h"
#include "ui/export/exporter.h"
#include "ui/export/figure_file.h"
#include "ui/forms/value_box.h"
#include "ui/lab/chart_spec.h"
#include "ui/lab/lab.h"
#include "ui/lab/result_text.h"
#include "ui/studies/scatter/scatter_form.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/form_row.h"
#include "ui/widgets/progress_row.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {
namespace {

/// Those of the charts that are shown, and then others, up to a number that bounds the memory.
std::vector<std::size_t> bandChannels(const Lab& lab) {
    const Scenario& scenario = lab.session.scenario();
    std::vector<std::size_t> channels;
    const auto add = [&](std::size_t channel) {
        if (channels.size() < 32 && !scenario.channels[channel].drawnOnly &&
            std::ranges::count(channels, channel) == 0) {
            channels.push_back(channel);
        }
    };
    for (const std::string& chart : lab.view().charts) {
        std::ranges::for_each(ChartSpec::parse(scenario, chart).channels, add);
    }
    std::ranges::for_each(scenario.publicChannels(), add);
    return channels;
}

}  // namespace

ScatterPage::ScatterPage(Lab& lab)
    : lab_(lab), layout_(new QVBoxLayout), start_(new QPushButton), progress_(new ProgressRow), answer_(new QWidget) {
    auto* status = new QHBoxLayout;
    status->addWidget(start_);
    status->addWidget(progress_, 1);
    layout_->setContentsMargins(8, 8, 8, 8);
    layout_->addLayout(status);
    layout_->addWidget(answer_);
    layout_->addStretch(1);
    layOutAnswer();
    auto* page = new QWidget;
    page->setLayout(layout_);
    setWidget(page);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    start_->setObjectName("scatter");

    connect(start_, &QPushButton::clicked, this, [this] { job_.computing() ? job_.cancel() : start(); });
    connect(&job_, &ScatterJob::changed, this, &ScatterPage::showState);
    connect(&lab.session, &Session::workspaceChanged, &job_, &ScatterJob::clear);
    connect(&lab.session, &Session::scenarioChanged, &job_, &ScatterJob::clear);
    connect(&lab.session, &Session::documentChanged, this, &ScatterPage::followLab);
    connect(&lab.options, &ViewOptions::changed, this, &ScatterPage::followLab);
    connect(&lab.options, &ViewOptions::changed, this, &ScatterPage::showState);
    connect(&lab.runs, &Runs::stopped, &job_, &ScatterJob::cancel);
    followLab();
    showState();
}

void ScatterPage::layOutAnswer() {
    auto* play = new QPushButton(tr("Play"));
    play->setObjectName("play_build");
    play->setMenu(new QMenu(play));
    play->menu()->addAction(tr("The build with the &least"), this,
                            [this] { job_.state() ? this->play(plots(lightTheme()).runNearest(-INFINITY)) : void(); });
    play->menu()->addAction(tr("The build with the &greatest"), this,
                            [this] { job_.state() ? this->play(plots(lightTheme()).runNearest(INFINITY)) : void(); });
    play->menu()->addAction(tr("The design as &drawn"), this, [this] { this->play(std::nullopt); });
    auto* save = new QPushButton(tr("Export"));
    save->setObjectName("export_scatter");
    save->setMenu(new QMenu(save));
    save->menu()->addAction(tr("&Figure…"), this, [this] {
        if (job_.state()) {
            const Figure figure = plots(lightTheme()).figure();
            Exporter(lab_.session, this)
                .save(tr("Export the scatter as"), "-scatter", figureExtensions(),
                      [&](const QString& path) { saveFigure(figure, naturalSize(figure), path); });
        }
    });
    save->menu()->addAction(tr("&Data…"), this, &ScatterPage::exportData);
    auto* bar = new QHBoxLayout;
    bar->addWidget(result_ = chooser(tr("Result to show"), "result"), 1);
    bar->addWidget(play);
    bar->addWidget(save);

    auto* column = new QVBoxLayout(answer_);
    column->setContentsMargins({});
    column->addLayout(bar);
    for (std::size_t i = 0; i < 4; ++i) {
        PlotWidget* plot = plots_.emplace_back(new PlotWidget);
        plot->setObjectName(QString("scatter_plot%1").arg(i));
        if (i == 3) {
            column->addWidget(channel_ = chooser(tr("Curve to show"), "channel"));
        }
        column->addWidget(plot);
        if (i < 2) {
            plot->setCursor(Qt::PointingHandCursor);
            plot->setToolTip(tr("Click to play such a build"));
        }
        connect(plot, &PlotWidget::clicked, this, [this, i](QPointF value) {
            if (const auto run = job_.state() ? plots(lightTheme()).runAt(i, value) : std::nullopt) {
                this->play(run);
            }
        });
    }
    connect(result_, &QComboBox::activated, this, &ScatterPage::showState);
    connect(channel_, &QComboBox::activated, this, &ScatterPage::showState);
}

void ScatterPage::followLab() {
    const Document& document = lab_.session.document();
    if (scenario_ == document.experiment.scenario && units_ == lab_.options.units() && shown_ == document.scatter) {
        return;
    }
    if (std::exchange(scenario_, document.experiment.scenario) != scenario_) {
        result_->clear();
        std::ranges::for_each(scenario_->results,
                              [this](const Result& result) { result_->addItem(fullLabel(result)); });
        result_->setCurrentIndex(static_cast<int>(resultsInOrderShown(*scenario_).front()));
    }
    units_ = lab_.options.units();
    shown_ = document.scatter;
    const ScatterSettings offered =
        shown_.tolerances.empty() ? ScatterSettings{{ScatterForm::suggested(*scenario_, {})}} : shown_;
    if (ScatterForm* old = std::exchange(form_, new ScatterForm(*scenario_, offered, units_))) {
        old->blockSignals(true);
        old->hide();
        old->deleteLater();
    }
    layout_->insertWidget(0, form_);
    connect(form_, &ScatterForm::changed, this, [this](const ScatterSettings& settings) {
        Document changed = lab_.session.document();
        changed.scatter = shown_ = settings;
        changed.search.builds =
            changed.search.isRobust() && settings != lab_.session.document().scatter ? settings : changed.search.builds;
        lab_.session.changeDocument(std::move(changed), tr("Change the tolerances"));
    });
    orderTabsOf(widget());
}

void ScatterPage::start() {
    const auto settings = form_->settings();
    if (!settings) {
        return;
    }
    Q_EMIT form_->changed(*settings);
    // A build that is being played is not the design.
    if (job_.state() && played_.scenario == scenario_) {
        Experiment design = lab_.session.experiment();
        for (std::size_t i = 0; i < design.values.size(); ++i) {
            design.values[i] = design.values[i] == played_.values[i] ? job_.state()->tally.scatter().nominal().values[i]
                                                                     : design.values[i];
        }
        lab_.session.changeExperiment(std::move(design), tr("Back to the design"));
    }
    played_ = {};
    try {
        Scatter scatter(lab_.session.experiment(), *settings);
        const std::vector<std::size_t> channels = bandChannels(lab_);
        const QString before = channel_->currentText();
        channel_->clear();
        std::ranges::for_each(channels,
                              [this](std::size_t i) { channel_->addItem(fullLabel(scenario_->channels[i])); });
        channel_->setCurrentText(before);
        job_.start(std::move(scatter), channels);
    } catch (const InputError& error) {
        progress_->showRest(sentence(error.message(), lab_.wording()), "error");
    }
}

ScatterPlots ScatterPage::plots(const Theme& theme) const {
    return {job_.state().value(), static_cast<std::size_t>(result_->currentIndex()),
            static_cast<std::size_t>(channel_->currentIndex()), theme, lab_.options.units()};
}

void ScatterPage::showState() {
    const std::optional<ScatterState>& state = job_.state();
    start_->setText(job_.computing() ? tr("Cancel") : tr("Build them"));

    answer_->setVisible(state && state->tally.runs() > 0);
    if (!state) {
        progress_->showRest(tr("Each build is off by its own amounts, within these tolerances."));
        return;
    }
    const Tally& tally = state->tally;
    const QString count = tr("%L1 of %L2 builds").arg(tally.runs()).arg(tally.scatter().size());
    if (job_.computing()) {
        progress_->showWork(count, static_cast<double>(tally.runs()) / static_cast<double>(tally.scatter().size()),
                            job_.secondsLeft());
    } else if (!state->failure.empty()) {
        progress_->showRest(sentence(state->failure, lab_.wording()), "error");
    } else {
        progress_->showRest(tally.runs() < tally.scatter().size()
                                ? tr("Canceled after %1.").arg(count)
                                : counted(KL_COUNTED("{} builds. Click a bar to play one.",
                                                     "{} build. Click the bar to play it.", tally.runs())));
    }
    for (std::size_t i = 0; Plot & plot : tally.runs() > 0 ? plots(lab_.options.theme()).all() : std::vector<Plot>()) {
        plots_[i]->setFixedHeight(scaled(i == 1 || i == 2 ? 50 + 20 * static_cast<int>(plot.y.high) : 190));
        plots_[i++]->setPlot(std::move(plot), lab_.options.theme());
    }
}

void ScatterPage::play(std::optional<std::size_t> run) {
    if (!job_.state()) {
        return;
    }
    const Scatter& scatter = job_.state()->tally.scatter();
    const Experiment build = run ? scatter.experimentOf(*run) : scatter.nominal();
    try {
        build.build();
    } catch (const InputError& error) {
        Q_EMIT lab_.session.notice(tr("This build is refused. %1").arg(sentence(error.message(), lab_.wording())));
        return;
    }
    played_ = run ? build : Experiment();
    lab_.session.startOver(build, run ? tr("Play build %1").arg(*run + 1) : tr("Back to the design"));
    lab_.playback.setPlaying(true);
    if (run) {
        Q_EMIT lab_.session.notice(tr("This is build %1. Play > The design as drawn goes back.").arg(*run + 1));
    }
}

/// The builds are run again, since only their results were kept.
void ScatterPage::exportData() {
    if (!job_.state()) {
        return;
    }
    const Scatter scatter = job_.state()->tally.scatter();
    Exporter(lab_.session, this).save(tr("Export the builds as"), "-scatter", {"csv"}, [&](const QString& path) {
        const SweepCsv csv(scatter, usesDecimalComma());
        Progress(this, tr("Writing the data…")).inBackground([&](const std::stop_token& stop, const auto& report) {
            OutputFile file(toPath(path));
            file.write(csv.header());
            const auto take = [&](const ScatterRun& run) {
                file.write(csv.row(scatter.experimentOf(run.run), run));
                report(static_cast<double>(run.run) / static_cast<double>(scatter.size()));
            };
            runScatter(scatter, {}, take, stop);
            file.commit();
        });
    });
}

}  // namespace kinelab::ui
