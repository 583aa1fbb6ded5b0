#include <QApplication>
#include <QFile>
#include <QStandardPaths>
#include <QTimer>

#include "app/gui/exports.h"
#include "app/gui/platform.h"
#include "app/shared/exit_status.h"
#include "app/shared/usage_error.h"
#include "core/base/text.h"
#include "core/base/unit_doubt.h"
#include "core/scenarios/registry.h"
#include "core/system/interruption.h"
#include "core/system/text_file.h"
#include "ui/lab/lab.h"
#include "ui/style/language.h"
#include "ui/window/autosave.h"
#include "ui/window/file_actions.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

namespace kinelab::gui {
namespace {

/// Qt would replace what is not UTF-8, and so write a file of another name.
QString pathOf(const std::string& word) {
    if (!isUtf8(word)) {
        throw usageError("the file name " + inQuotes(word) + " is in an old encoding. Allowed: a name in UTF-8");
    }
    return QFile::decodeName(word.c_str());
}

void openWindow(const Request& request, const Catalog& catalog) {
    const QString settings = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/kinelab";
    const QString chosen = request.language.value_or(ui::Preferences::storedLanguage(settings));
    ui::useLanguage(chosen.isEmpty() ? ui::systemLanguage() : chosen);
    ui::Lab lab(catalog);
    ui::MainWindow window(lab);
    ui::Preferences preferences(lab, window, settings);
    const auto replacesWork = [&](const Document& next) {
        return lab.session.workspaceFor(next.experiment.scenario->name).wouldLoseWorkTo(next);
    };
    const bool mustAsk = request.document && replacesWork(request.documentFor(lab));
    if (!mustAsk) {
        request.applyTo(lab);
    }
    ui::Autosave autosave(lab, window.files(),
                          QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/kinelab/autosave");
    window.resize(request.size.value_or(window.size()));
    window.show();
    lab.playUnlessHidden();
    QTimer::singleShot(0, &window, [&] {
        if (mustAsk && window.files().mayOpen(request.documentFor(lab))) {
            request.applyTo(lab);
        }
        autosave.offerRecovery(&window);
    });
    QApplication::exec();
    preferences.store();
}

void run(std::span<char*> words) {
    const Interruption interruption;
    const auto arguments = parseArguments(words);
    if (!arguments) {
        return;
    }
    const Catalog& catalog = builtInScenarios();
    const UnitDoubtListener doubts([](const Message& doubt) { qWarning("warning: %s", doubt.english().c_str()); });
    const Request request(*arguments, catalog);
    preparePlatform(arguments->plot || arguments->examples || arguments->drawing
                        ? Need::plots
                        : (arguments->exports() ? Need::pictures : Need::window));

    int ownWords = 1;  // Qt would take words such as -style for itself.
    const QApplication application(ownWords, words.data());
    QApplication::setApplicationName("Kinelab");
    QApplication::setDesktopFileName("org.kinelab.Kinelab");
    addOwnFonts();
    if (arguments->exports() || arguments->examples) {
        ui::useLanguage(request.language.value_or("en"));
        QLocale::setDefault(request.language.value_or("en") == "en" ? QLocale::c() : QLocale(*request.language));
    }

    if (arguments->plot) {
        exportPlot(request, pathOf(*arguments->plot), interruption.token());
    } else if (arguments->examples) {
        exportExamples(request, catalog, pathOf(*arguments->examples), interruption.token());
    } else if (arguments->drawing) {
        exportDrawing(request, pathOf(*arguments->drawing), interruption.token());
    } else if (arguments->movie) {
        exportMovie(request, pathOf(*arguments->movie), interruption.token());
    } else if (arguments->report) {
        exportReport(request, pathOf(*arguments->report), interruption.token());
    } else if (arguments->screenshot) {
        exportScreenshot(request, catalog, pathOf(*arguments->screenshot), interruption.token());
    } else {
        openWindow(request, catalog);
    }
}

}  // namespace
}  // namespace kinelab::gui

int main(int argc, char** argv) {
    return kinelab::exitStatusOf("kinelab", [&] { kinelab::gui::run(std::span(argv, argc)); });
}
