#include "ui/measurements/fit_exports.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QLocale>

#include "core/io/output_file.h"
#include "ui/export/figure_file.h"
#include "ui/export/image_file.h"
#include "ui/export/options_dialog.h"
#include "ui/export/task.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

Figure printedFigure(const FitReport& report, UnitSystem units) {
    constexpr double pixels = 2500;
    return report.figure({lightTheme(), units, pixels});
}

bool writesDecimalComma() {
    return QLocale().decimalPoint() == ",";
}

}  // namespace

FitExports::FitExports(Lab& lab, const std::shared_ptr<const FitReport>& report, QWidget* dialog)
    : QMenu(dialog), lab_(lab), report_(report) {
    addAction(tr("&Figure…"), this, &FitExports::exportFigure);
    addAction(tr("&Estimates…"), this, [this] {
        const QStringList extensions{"csv", "json"};
        save(tr("Export the estimates as"), "-estimates", extensions, [&](const FitReport& fit, const QString& path) {
            const bool json = checkedExtension(path, extensions) == "json";
            writeWholeFile(toPath(path), json ? fit.json() : fit.estimatesCsv(writesDecimalComma()));
        });
    });
    addAction(tr("&Residuals…"), this, [this] {
        save(tr("Export the residuals as"), "-residuals", {"csv"}, [this](const FitReport& fit, const QString& path) {
            Progress(parentWidget(), tr("Writing the residuals…"))
                .inBackground([&](const std::stop_token& stop, const auto& /*report*/) {
                    const std::string csv = fit.residualsCsv(writesDecimalComma());
                    if (stop.stop_requested()) {
                        throw Interrupted();
                    }
                    writeWholeFile(toPath(path), csv);
                });
        });
    });
    addSeparator();
    addAction(tr("&Copy the estimates"), this,
              [this] { QApplication::clipboard()->setText(report_->text(lab_.options.units())); });
    addAction(tr("Copy the fi&gure"), this, [this] {
        attempt(parentWidget(), tr("Nothing was copied."), [this] {
            const Figure figure = printedFigure(*report_, lab_.options.units());
            QApplication::clipboard()->setImage(figureImage(figure, naturalSize(figure)));
        });
    });
}

void FitExports::exportFigure() {
    const Figure figure = printedFigure(*report_, lab_.options.units());
    OptionsDialog dialog(parentWidget(), tr("Export the figure"), tr("Export…"));
    const auto size = dialog.addSize(naturalSize(figure));
    if (dialog.exec() == QDialog::Accepted) {
        save(tr("Export the figure as"), "-fit", figureExtensions(),
             [&](const FitReport& /*fit*/, const QString& path) { saveFigure(figure, size(), path); });
    }
}

void FitExports::save(const QString& title, const QString& suffix, const QStringList& extensions, const Writer& write) {
    const std::shared_ptr<const FitReport> report = report_;
    const QString& file = lab_.session.workspace().path;
    const QString name = file.isEmpty() ? qString(lab_.session.scenario().name) : QFileInfo(file).completeBaseName();
    const QString path = askSavePath(parentWidget(), title, name + suffix, extensions);
    if (!path.isEmpty() && attempt(parentWidget(), tr("Nothing was exported."), [&] { write(*report, path); })) {
        Q_EMIT lab_.session.notice(tr("Exported %1").arg(path));
    }
}

}  // namespace kinelab::ui
