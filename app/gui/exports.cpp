#include "app/gui/exports.h"

#include <QCoreApplication>
#include <QDir>
#include <QThread>

#include "app/shared/usage_error.h"
#include "core/base/text.h"

#include "core/system/output_file.h"
#include "ui/charts/data_plots.h"
#include "ui/charts/trial_plots.h"
#include "ui/export/figure_file.h"
#include "ui/export/image_file.h"
#include "ui/lab/lab.h"
#include "ui/report/drawing_sheet.h"
#include "ui/report/report.h"
#include "ui/studies/examples.h"
#include "ui/studies/figures/study_figure.h"
#include "ui/style/text.h"
#include "ui/views/renderer_3d.h"
#include "ui/window/main_window.h"

namespace kinelab::gui {
namespace {

constexpr QSize screenSize(1280, 720);

ui::Look lookOf(const Request& request, const ui::Theme& theme) {
    const Document& document = request.document.value();
    const ui::ScenarioView view = ui::ScenarioView::read(*document.experiment.scenario, document.view);
    return {theme, request.amended(ui::withChartsForData(view, document)), request.units.value_or(UnitSystem::metric)};
}

void reportOn(const Summary& summary) {
    for (const Warning& warning : summary.warnings) {
        qWarning("warning: %s", warning.message.english().c_str());
    }
    if (summary.diverged()) {
        throw Failure(summary.message);
    }
}

void reportOn(const Recording& run) {
    reportOn(run.summary.value());
}

ui::Figure figureOfStudy(const Document& document, const Request& request, const std::stop_token& stop) {
    return ui::studyFigure(document.study.title, ui::computeStudy(document.study, document.experiment, stop),
                           request.units.value_or(UnitSystem::metric));
}

void commitFigure(OutputFile& file, const ui::Figure& figure, const Request& request, const QString& extension) {
    file.write(ui::viewOf(ui::figureBytes(figure, request.size.value_or(ui::naturalSize(figure)), extension)));
    file.commit();
}

void noteIfFlat(const Request& request) {
    if (request.mode.value_or(ui::ViewMode::twoD) != ui::ViewMode::twoD && !ui::Renderer3D::available()) {
        qWarning("there is no OpenGL 3.3 here, so the 2D view is used");
    }
}

}  // namespace

void exportPlot(const Request& request, const QString& path, const std::stop_token& stop) {
    const QString extension = ui::checkedExtension(path, ui::figureExtensions());
    OutputFile file(ui::toPath(path));
    if (request.charts.empty() && !request.document->study.panels.empty()) {
        commitFigure(file, figureOfStudy(*request.document, request, stop), request, extension);
        return;
    }
    const ui::Look look = lookOf(request, ui::lightTheme());
    if (const Document& document = *request.document; request.charts.empty() && !document.trials.empty()) {
        const auto trials = ui::TrialComparison::of(document.experiment, document.trials, stop);
        commitFigure(file, trials.figure({look.theme, look.units}), request, extension);
        return;
    }
    const auto sources = ui::ChartSources::of(*request.document, look.view.charts, stop);
    const ui::Figure figure = ui::runFigure(sources, look, request.spanOf(sources));
    commitFigure(file, figure, request, extension);
    reportOn(*sources.run);
}

void exportExamples(const Request& request, const Catalog& catalog, const QString& folder,
                    const std::stop_token& stop) {
    if (folder.isEmpty()) {
        throw usageError("--export-examples has no FOLDER. Allowed: a folder's name, or . for this one");
    }
    std::error_code problem;
    std::filesystem::create_directories(ui::toPath(folder), problem);
    if (problem) {
        throw Failure({KL_TEXT("cannot make the folder {}: {}"), inQuotes(folder.toStdString()), problem.message()});
    }
    for (const ui::Example& example : ui::examples(catalog)) {
        if (example.document.study.panels.empty()) {
            continue;
        }
        std::optional<ui::Figure> figure;
        for (const QString& extension : ui::figureExtensions()) {
            const std::filesystem::path path = ui::toPath(QDir(folder).filePath(example.name + "." + extension));
            OutputFile file(path);
            if (!figure) {
                figure = figureOfStudy(example.document, request, stop);
            }
            commitFigure(file, *figure, request, extension);
            writeStandardOutput(path.string() + "\n");
        }
    }
}

void exportDrawing(const Request& request, const QString& path, const std::stop_token& stop) {
    const QString extension = ui::checkedExtension(path, ui::DrawingSheet::extensions());
    OutputFile file(ui::toPath(path));
    const auto sheet =
        ui::DrawingSheet::of(request.document.value().experiment, request.units.value_or(UnitSystem::metric), stop);
    file.write(ui::viewOf(sheet.bytes(extension)));
    file.commit();
    reportOn(sheet.summary);
}

void exportMovie(const Request& request, const QString& path, const std::stop_token& stop) {
    ui::checkMovieTarget(path);
    noteIfFlat(request);
    const ui::Look look = lookOf(request, request.theme == ui::ThemeChoice::dark ? ui::darkTheme() : ui::lightTheme());
    ui::Renderer3D renderer;
    ui::PictureMaker pictures(ui::ChartSources::of(*request.document, look.view.charts, stop), look,
                              {.size = request.size.value_or(screenSize),
                               .viewpoints = ui::firstViewpoints(look.view.mode),
                               .charts = !request.charts.empty(),
                               .clock = true},
                              renderer);
    ui::saveMovie(pictures, request.timing, path, [&](double /*part*/) { return !stop.stop_requested(); });
    reportOn(*pictures.sources().run);
}

void exportReport(const Request& request, const QString& path, const std::stop_token& stop) {
    ui::checkedExtension(path, {"pdf"});
    OutputFile file(ui::toPath(path));
    noteIfFlat(request);
    const Document& document = *request.document;
    const ui::Look look = lookOf(request, ui::lightTheme());
    const auto sources = ui::ChartSources::of(document, look.view.charts, stop);
    ui::Renderer3D renderer;
    ui::PictureMaker pictures(
        sources, look,
        {.size = ui::Report::pictureSize, .viewpoints = ui::firstViewpoints(look.view.mode), .clock = true}, renderer);
    const QImage picture = pictures.pictureAt(request.at.value_or(document.experiment.scenario->portraitTime));
    file.write(
        ui::viewOf(ui::Report{document.report, document.data, sources, look, request.spanOf(sources), picture}.pdf()));
    file.commit();
    reportOn(*sources.run);
}

void exportScreenshot(const Request& request, const Catalog& catalog, const QString& path,
                      const std::stop_token& stop) {
    ui::checkedExtension(path, {"png"});
    OutputFile file(ui::toPath(path));
    noteIfFlat(request);
    ui::Lab lab(catalog);
    lab.options.setThemeChoice(ui::ThemeChoice::light);
    request.applyTo(lab);
    ui::MainWindow window(lab);
    window.setAttribute(Qt::WA_DontShowOnScreen);

    // A picture smaller than the window can be, or far larger than a screen, is the window scaled.
    const QSize size = request.size.value_or(screenSize);
    const double scale = ui::drawingScale(size, {2048, 1200});
    window.resize((QSizeF(size) / scale).toSize());
    window.show();
    const auto settle = [&] {
        do {
            if (stop.stop_requested()) {
                throw Interrupted();
            }
            QThread::msleep(1);
            QCoreApplication::processEvents();
        } while (!window.upToDate());
    };
    settle();
    if (lab.runs.failure()) {
        throw InputError(*lab.runs.failure());
    }
    const Recording& run = *lab.runs.current();
    if (request.at > run.end() * (1 + 1e-9)) {
        qWarning("--at %s s is past the run's end, so the end is shown: %s s", shortNumber(*request.at).c_str(),
                 shortNumber(run.end()).c_str());
    }
    lab.playback.seek(request.at.value_or(run.end()));
    settle();

    QImage picture = ui::blankImage(size);
    picture.setDevicePixelRatio(std::min(1.0 * size.width() / window.width(), 1.0 * size.height() / window.height()));
    window.render(&picture);
    file.write(ui::viewOf(ui::pngBytes(picture)));
    file.commit();
    reportOn(run);
}

}  // namespace kinelab::gui
