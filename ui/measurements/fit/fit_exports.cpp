#include "ui/measurements/fit/fit_exports.h"

#include <QApplication>
#include <QClipboard>

#include "core/system/output_file.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure_file.h"
#include "ui/export/image_file.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {
namespace {

Figure printedFigure(const FitReport& report, UnitSystem units) {
    constexpr double pixels = 2500;
    return report.figure({lightTheme(), units, pixels});
}

}  // namespace

FitExports::FitExports(Lab& lab, const std::shared_ptr<const FitReport>& report, QWidget* dialog)
    : QMenu(dialog), lab_(lab), report_(report), exporter_(lab.session, dialog) {
    addAction(tr("&Figure…"), this, &FitExports::exportFigure);
    addAction(tr("&Estimates…"), this, &FitExports::exportEstimates);
    addAction(tr("&Residuals…"), this, &FitExports::exportResiduals);
    addSeparator();
    addAction(tr("&Copy the estimates"), this, [this] {
        exporter_.copy([this] { QApplication::clipboard()->setText(report_->text(lab_.options.units())); });
    });
    addAction(tr("Copy the fi&gure"), this,
              [this] { exporter_.copyFigure([this] { return printedFigure(*report_, lab_.options.units()); }); });
}

void FitExports::exportFigure() {
    const Figure figure = printedFigure(*report_, lab_.options.units());
    ExportDialog dialog(parentWidget(), tr("Export the figure"));
    const auto size = dialog.addSize(naturalSize(figure));
    if (dialog.exec() == QDialog::Accepted) {
        exporter_.save(tr("Export the figure as"), "-fit", figureExtensions(),
                       [&](const QString& path) { saveFigure(figure, size(), path); });
    }
}

void FitExports::exportEstimates() {
    const std::shared_ptr<const FitReport> fit = report_;
    const QStringList extensions{"csv", "json"};
    if (const std::optional<bool> comma = askForDecimalComma()) {
        exporter_.save(tr("Export the estimates as"), "-estimates", extensions, [&](const QString& path) {
            const bool json = checkedExtension(path, extensions) == "json";
            writeWholeFile(toPath(path), json ? fit->json() : fit->estimatesCsv(*comma));
        });
    }
}

void FitExports::exportResiduals() {
    const std::shared_ptr<const FitReport> fit = report_;
    if (const std::optional<bool> comma = askForDecimalComma()) {
        exporter_.save(tr("Export the residuals as"), "-residuals", {"csv"}, [&](const QString& path) {
            Progress(parentWidget(), tr("Writing the residuals…"))
                .inBackground([&](const std::stop_token& stop, const auto& /*report*/) {
                    const std::string csv = fit->residualsCsv(*comma);
                    if (stop.stop_requested()) {
                        throw Interrupted();
                    }
                    writeWholeFile(toPath(path), csv);
                });
        });
    }
}

std::optional<bool> FitExports::askForDecimalComma() {
    if (!usesDecimalComma()) {
        return false;
    }
    ExportDialog dialog(parentWidget(), tr("Export as CSV"));
    const auto comma = dialog.addDecimalMark();
    return dialog.exec() == QDialog::Accepted ? std::optional(comma()) : std::nullopt;
}

}  // namespace kinelab::ui
