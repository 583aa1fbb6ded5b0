#include "app/gui/platform.h"

#include <xcb/xcb.h>

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <cstdio>

#include "core/base/error.h"
#include "core/system/output_file.h"

namespace kinelab::gui {
namespace {

/// The connection stays open: a server whose last client leaves resets itself, and would turn Qt away meanwhile.
bool xServerAnswers() {
    static xcb_connection_t* const connection = xcb_connect(nullptr, nullptr);
    return xcb_connection_has_error(connection) == 0;
}

bool waylandIsThere() {
    const QString name = qEnvironmentVariable("WAYLAND_DISPLAY");
    return !name.isEmpty() && QFileInfo::exists(QDir(qEnvironmentVariable("XDG_RUNTIME_DIR")).filePath(name));
}

void printMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // What Qt says about a bare environment or the offscreen platform is of no use to the user.
    for (const char* noise :
         {"XDG_RUNTIME_DIR", "This plugin does not support", "QXcbIntegration: Cannot create platform",
          "Wayland does not support QWindow::requestActivate", "Qt depends on a UTF-8 locale, and has switched"}) {
        if (message.contains(noise)) {
            return;
        }
    }
    std::fprintf(stderr, "kinelab: %s\n", qPrintable(message));
    if (type == QtFatalMsg) {
        abandonOutputAndExit(1);
    }
}

}  // namespace

void preparePlatform(Need need) {
    qInstallMessageHandler(printMessage);
    if (need != Need::window) {
        // An export leaves nothing behind but its file.
        qputenv("MESA_SHADER_CACHE_DISABLE", "true");
        QCoreApplication::setAttribute(Qt::AA_DisableShaderDiskCache);
    }
    const QString chosen = qEnvironmentVariable("QT_QPA_PLATFORM");
    if (need != Need::plots) {
        if (!chosen.isEmpty() && chosen != "xcb") {
            return;
        }
        // X11 first, since that is what the window's tests run under.
        const bool hasX = xServerAnswers();
        if (hasX || (chosen.isEmpty() && waylandIsThere())) {
            qputenv("QT_QPA_PLATFORM", hasX ? "xcb" : "wayland");
            return;
        }
    }
    if (need == Need::window) {
        throw Failure(Message::verbatim(
            "there is no display to open a window on. Start Kinelab from a desktop, or work without one: "
            "kinelab-cli, --export-plot, --screenshot and --export-movie need no display"));
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("DISPLAY");
}

void addOwnFonts() {
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/../share/kinelab/fonts").entryInfoList({"*.ttf"})) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

}  // namespace kinelab::gui
