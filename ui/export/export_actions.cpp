#include "ui/export/export_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QThread>

#include "core/base/text.h"
#include "core/files/results/run_csv.h"
#include "core/system/output_file.h"
#include "ui/charts/chart_panel.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure_file.h"
#include "ui/export/image_file.h"
#include "ui/export/movie.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/views/view_area.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {
namespace {

/// Reads a box in which `auto` or nothing leaves the choice to Kinelab.
std::optional<double> optionalNumber(const QLineEdit* box, const Message& label, const Unit& unit,
                                     const decltype(Parameter::allowed)& allowed = positive) {
    const Parameter parameter{.label = label, .unit = unit, .allowed = allowed, .takesAuto = true};
    const Value value = box->text().trimmed().isEmpty() ? Auto{} : parameter.parse(typedNumber(box->text()));
    return std::holds_alternative<Auto>(value) ? std::nullopt : std::optional(std::get<double>(value));
}

}  // namespace

ExportActions::ExportActions(Lab& lab, ViewArea& views, ChartPanel& charts, QWidget* window)
    : QObject(window), lab_(lab), views_(views), charts_(charts), window_(window), exporter_(lab.session, window) {}

void ExportActions::addExportsTo(QMenu* menu) {
    menu->addAction(tr("Export &charts…"), QKeySequence("Ctrl+E"), this, &ExportActions::exportCharts);
    menu->addAction(tr("Export &view…"), QKeySequence("Ctrl+I"), this, &ExportActions::exportView);
    menu->addAction(tr("Export &data…"), QKeySequence("Ctrl+D"), this, &ExportActions::exportData);
    menu->addAction(tr("Export &movie…"), QKeySequence("Ctrl+M"), this, &ExportActions::exportMovie);
}

void ExportActions::addCopiesTo(QMenu* menu) {
    menu->addAction(tr("Copy c&harts"), this,
                    [this] { exporter_.copyFigure([this] { return chartFigure(lab_.view().charts); }); });
    menu->addAction(tr("Copy &view"), this, [this] {
        exporter_.copy([this] { QApplication::clipboard()->setImage(viewPicture(2 * views_.viewSize())); });
    });
    menu->addAction(tr("Copy &data"), this, [this] { exporter_.copy([this] { copyData(); }); });
}

ChartSources ExportActions::wholeRun() {
    lab_.runs.resume();
    const auto settled = [this] { return lab_.runs.settled() && lab_.instruments.upToDate(); };
    if (!settled()) {
        Progress progress(window_, tr("Computing the run…"));
        while (!settled()) {
            const auto& run = lab_.runs.current();
            if (!progress.keepGoing(run && run->end() > 0 ? run->computed() / run->end() : 0)) {
                throw Interrupted();
            }
            QThread::msleep(5);
        }
    }
    if (!lab_.runs.current()) {
        throw Failure(KL_TEXT("there is no run to export"));
    }
    return ChartSources::of(lab_);
}

Figure ExportActions::chartFigure(const std::vector<std::string>& names, std::optional<Extent> span) {
    const ChartSources sources = wholeRun();
    Look look{lightTheme(), lab_.view(), lab_.options.units()};
    look.view.charts = names;
    const Extent asked = span.value_or(charts_.span());
    return runFigure(sources, look, {asked.low, std::min(asked.high, sources.wholeSpan().high)});
}

QImage ExportActions::viewPicture(QSize size) {
    if (!lab_.runs.current()) {
        throw Failure(KL_TEXT("there is no run to show"));
    }
    const Look look{lab_.options.theme(), lab_.view(), lab_.options.units()};
    return PictureMaker(ChartSources::of(lab_), look,
                        {.size = size, .viewpoints = views_.viewpoints(), .gauges = lab_.options.gauges()},
                        views_.renderer())
        .pictureAt(lab_.playback.time());
}

void ExportActions::exportCharts() {
    std::vector<std::string> names = lab_.view().charts;
    QStringList choices{tr("All charts")};
    for (const std::string& name : names) {
        choices << translated(ChartSpec::parse(lab_.session.scenario(), name).chart.title);
    }
    ExportDialog dialog(window_, tr("Export charts"));
    const QComboBox* which = dialog.addChoice(tr("&Charts"), "charts", choices);
    const auto size = dialog.addSize({1200, 990});
    const Extent shown = lab_.runs.current() ? charts_.span() : Extent{0, INFINITY};
    const double end = lab_.runs.current() ? ChartSources::of(lab_).wholeSpan().high : INFINITY;
    const auto timeBox = [&](const QString& label, const char* name, double time, const QString& ifEmpty) {
        QLineEdit* box = dialog.add(
            label, name, new QLineEdit(time > 0 && time < end ? qString(formatQuantity(time, units::seconds)) : ""));
        box->setPlaceholderText(ifEmpty);
        return box;
    };
    const QLineEdit* from = timeBox(tr("&From"), "from", shown.low, tr("the start"));
    const QLineEdit* to = timeBox(tr("&To"), "to", shown.high, tr("the end"));
    Extent span;
    const auto readSpan = [&] {
        span = {optionalNumber(from, KL_TEXT("From"), units::seconds, notNegative).value_or(0),
                to->text().trimmed() == "end" ? INFINITY
                                              : optionalNumber(to, KL_TEXT("To"), units::seconds).value_or(INFINITY)};
        if (span.low >= std::min(span.high, end)) {
            throw InputError({KL_TEXT("a start at {} leaves nothing to draw. Allowed: a time before {}"),
                              Quantity{span.low, units::seconds}, Quantity{std::min(span.high, end), units::seconds}});
        }
    };
    if (!dialog.ask(readSpan)) {
        return;
    }
    if (which->currentIndex() > 0) {
        names = {names[which->currentIndex() - 1]};
    }
    exporter_.save(tr("Export charts as"), {}, figureExtensions(),
                   [&](const QString& path) { saveFigure(chartFigure(names, span), size(), path); });
}

void ExportActions::exportView() {
    ExportDialog dialog(window_, tr("Export view"));
    const auto size = dialog.addSize(2 * views_.viewSize());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    exporter_.save(tr("Export view as"), "-view", {"png"}, [&](const QString& path) {
        checkedExtension(path, {"png"});
        const QImage picture = viewPicture(size());
        Progress(window_, tr("Writing the picture…"))
            .inBackground([&](const std::stop_token& stop, const auto& /*report*/) {
                const QByteArray bytes = pngBytes(picture);
                if (stop.stop_requested()) {
                    throw Interrupted();
                }
                writeWholeFile(toPath(path), viewOf(bytes));
            });
    });
}

void ExportActions::exportData() {
    const Experiment experiment = lab_.session.workspace().lastGood;
    const Scenario& scenario = *experiment.scenario;
    ExportDialog dialog(window_, tr("Export data"));
    QLineEdit* interval = dialog.add(tr("&Interval"), "interval", new QLineEdit);
    interval->setPlaceholderText(tr("auto, or such as 0.01 s"));
    const auto decimalComma = dialog.addDecimalMark();
    QListWidget* list = dialog.add(tr("&Channels"), "channels", new QListWidget);
    for (const std::size_t index : scenario.publicChannels(experiment.partCount())) {
        auto* item = new QListWidgetItem(fullLabel(scenario.channels[index]), list);
        item->setData(Qt::UserRole, qString(scenario.channels[index].name));
        item->setToolTip(
            plainToolTip(tr("%1\nIn the file: %2")
                             .arg(translated(scenario.channels[index].help), qString(scenario.channels[index].name))));
        item->setCheckState(scenario.channels[index].part > 0 && scenario.parts.onRequest ? Qt::Unchecked
                                                                                          : Qt::Checked);
    }
    CsvOptions options;
    const auto read = [&] {
        options = {.interval = optionalNumber(interval, KL_TEXT("Interval"), units::seconds),
                   .decimalComma = decimalComma()};
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                options.channels.push_back(list->item(row)->data(Qt::UserRole).toString().toStdString());
            }
        }
        if (options.channels.empty()) {
            throw InputError(KL_TEXT("no channel is chosen. Allowed: one or more"));
        }
    };
    if (!dialog.ask(read)) {
        return;
    }
    exporter_.save(tr("Export data as"), {}, {"csv"}, [&](const QString& path) {
        Progress(window_, tr("Writing the data…")).inBackground([&](const std::stop_token& stop, const auto& report) {
            OutputFile file(toPath(path));
            writeRunCsv(experiment, options, [&](std::string_view text) { file.write(text); }, stop, report);
            file.commit();
        });
    });
}

void ExportActions::copyData() {
    const Experiment experiment = lab_.session.workspace().lastGood;
    const CsvOptions options{.decimalComma = usesDecimalComma()};
    std::string csv;
    Progress(window_, tr("Computing the data…")).inBackground([&](const std::stop_token& stop, const auto& report) {
        writeRunCsv(experiment, options, [&](std::string_view text) { csv += text; }, stop, report);
    });
    // Spreadsheets split pasted text at tabs.
    QApplication::clipboard()->setText(qString(csv).replace(options.decimalComma ? ';' : ',', '\t'));
}

void ExportActions::exportMovie() {
    ExportDialog dialog(window_, tr("Export movie"));
    const QComboBox* content =
        dialog.addChoice(tr("&Show"), "content", {tr("The view and the charts"), tr("The view alone")});
    const auto size = dialog.addSize({1280, 720});
    QLineEdit* speed =
        dialog.add(tr("S&peed"), "speed",
                   new QLineEdit(lab_.playback.speed() ? qString(shortNumber(*lab_.playback.speed())) : ""));
    speed->setPlaceholderText(tr("auto, or such as 0.25"));
    QSpinBox* rate = dialog.add(tr("&Frames a second"), "fps", new QSpinBox);
    rate->setRange(1, mostFramesPerSecond);
    rate->setValue(MovieTiming().framesPerSecond);
    if (!ffmpegInstalled()) {
        dialog.add({}, "note",
                   plainLabel(tr("MP4 and GIF need the ffmpeg program: sudo apt install ffmpeg. Until then, the frames "
                                 "can be saved as PNG pictures."),
                              "warning"));
    }
    MovieTiming timing;
    if (!dialog.ask([&] { timing = {optionalNumber(speed, KL_TEXT("Speed"), units::none), rate->value()}; })) {
        return;
    }
    const QStringList extensions = ffmpegInstalled() ? movieExtensions() : QStringList{"png"};
    exporter_.save(tr("Export movie as"), {}, extensions, [&](const QString& path) {
        const QString first = framePath(path, 0);
        if (checkedExtension(path, movieExtensions()) == "png" &&
            !mayReplace(
                window_, first,
                tr("%1 already exists. Replace it and the frames after it? Any beyond the new movie's end stay.")
                    .arg(QFileInfo(first).fileName()))) {
            throw Interrupted();
        }
        lab_.playback.setPlaying(false);
        PictureMaker pictures(wholeRun(), {lab_.options.theme(), lab_.view(), lab_.options.units()},
                              {.size = size(),
                               .viewpoints = views_.viewpoints(),
                               .charts = content->currentIndex() == 0,
                               .clock = true,
                               .gauges = lab_.options.gauges()},
                              views_.renderer());
        Progress progress(window_, tr("Making the movie…"));
        saveMovie(pictures, timing, path, [&](double part) { return progress.keepGoing(part); });
    });
}

}  // namespace kinelab::ui
