#include "ui/studies/sweep/study_exports.h"

#include <QComboBox>
#include <QMenu>

#include "core/files/results/csv_writer.h"
#include "core/files/results/sweep_csv.h"
#include "core/system/output_file.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure_file.h"
#include "ui/lab/lab.h"
#include "ui/studies/figures/study_figure.h"
#include "ui/studies/sweep/study_runs.h"
#include "ui/style/text.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {
namespace {

/// As `kinelab-cli sweep` writes it, less the runs that are not done.
void writeRunRows(OutputFile& file, const std::vector<SweepRuns>& panels, bool decimalComma,
                  const std::stop_token& stop) {
    std::vector<Sweep> sweeps;
    std::ranges::transform(panels, std::back_inserter(sweeps), &SweepRuns::sweep);
    const SweepCsv csv(sweeps, decimalComma);
    file.write(csv.header());
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        for (const auto& run : panels[panel].runs) {
            if (stop.stop_requested()) {
                throw Interrupted();
            }
            if (run) {
                file.write(csv.row(panel, *run));
            }
        }
    }
}

/// A row for each point of each curve.
void writeHistoryRows(OutputFile& file, const SweepRuns& panel, bool decimalComma, const std::stop_token& stop) {
    const Sweep& sweep = panel.sweep;
    const Channel& channel = panel.scenario().channels[panel.scenario().channelIndex(panel.channel)];
    CsvRow row(decimalComma);
    row.text("run");
    for (std::size_t axis = 0; axis < sweep.axes().size(); ++axis) {
        row.header(sweep.parameterOf(axis).name, sweep.parameterOf(axis).unit);
    }
    file.write(row.header("time", units::seconds).header(channel.name, channel.unit).finish());
    for (const auto& run : panel.runs) {
        if (stop.stop_requested()) {
            throw Interrupted();
        }
        if (!run) {
            continue;
        }
        const std::vector<std::size_t> places = sweep.placesOf(run->run);
        std::string rows;
        for (const auto& [time, value] : run->history) {
            row.text(std::to_string(run->run + 1));
            for (std::size_t axis = 0; axis < places.size(); ++axis) {
                const Value varied = sweep.valueAt(axis, places[axis]);
                std::holds_alternative<double>(varied) ? row.number(std::get<double>(varied)) : row.text(spell(varied));
            }
            rows += row.number(tidyTime(time)).number(value).finish();
        }
        file.write(rows);
    }
}

}  // namespace

StudyExports::StudyExports(Lab& lab, const StudyRuns& runs, QWidget* page)
    : QObject(page), lab_(lab), runs_(runs), page_(page), exporter_(lab.session, page) {}

void StudyExports::addActionsTo(QMenu* menu) {
    menu->addAction(tr("&Figure, as SVG, PDF or PNG…"), this, &StudyExports::exportFigure);
    menu->addAction(tr("&Data, as CSV…"), this, &StudyExports::exportData);
    menu->addAction(tr("&Copy the figure"), this, [this] { exporter_.copyFigure([this] { return figure(); }); });
}

Figure StudyExports::figure() const {
    return studyFigure(lab_.session.document().study.title, runs_.panels(), lab_.options.units());
}

void StudyExports::exportFigure() {
    ExportDialog dialog(page_, tr("Export the study's figure"));
    const auto size = dialog.addSize(naturalSize(figure()));
    if (dialog.exec() == QDialog::Accepted) {
        exporter_.save(tr("Export the study as"), "-study", figureExtensions(),
                       [&](const QString& path) { saveFigure(figure(), size(), path); });
    }
}

void StudyExports::exportData() {
    ExportDialog dialog(page_, tr("Export the study's data"));
    QComboBox* rows = dialog.addChoice(tr("&Rows"), "rows", {tr("One for each run")});
    const std::vector<PanelRuns> panels = runs_.panels();
    for (std::size_t i = 0; i < panels.size(); ++i) {
        if (!panels[i].panel.channel.empty()) {
            rows->addItem(tr("Time histories %1").arg(panelTitle(panels, i, lab_.options.units())),
                          static_cast<int>(i));
        }
    }
    const auto wantsCommas = dialog.addDecimalMark();
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const bool decimalComma = wantsCommas();
    const QVariant histories = rows->currentData();
    exporter_.save(tr("Export the study as"), "-study", {"csv"}, [&](const QString& path) {
        // Copies, as more runs may arrive while the file is written.
        std::vector<SweepRuns> done;
        std::ranges::transform(panels, std::back_inserter(done), [](const PanelRuns& panel) { return *panel.runs; });
        Progress(page_, tr("Writing the data…")).inBackground([&](const std::stop_token& stop, const auto& /*report*/) {
            OutputFile file(toPath(path));
            if (histories.isValid()) {
                writeHistoryRows(file, done[histories.toInt()], decimalComma, stop);
            } else {
                writeRunRows(file, done, decimalComma, stop);
            }
            file.commit();
        });
    });
}

}  // namespace kinelab::ui
