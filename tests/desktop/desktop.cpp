#include "tests/desktop/desktop.h"

#include <sys/prctl.h>

#include <QAbstractButton>
#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QProcess>
#include <QScreen>
#include <QScrollArea>
#include <QTemporaryDir>
#include <QWindow>
#include <csignal>
#include <thread>

namespace kinelab::desktop {
namespace {

using namespace std::chrono_literals;

/// A helper program that ends with this one, even after a crash.
class Companion : public QProcess {
public:
    Companion(const QString& program, const QStringList& arguments) {
        setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        setStandardErrorFile(nullDevice());
        start(program, arguments);
    }
    ~Companion() override {
        terminate();
        waitForFinished();
    }

    QByteArray firstLine() {
        while (!canReadLine()) {
            if (!waitForReadyRead(60'000)) {
                throw std::runtime_error(program().toStdString() + " did not start");
            }
        }
        return readLine().trimmed();
    }
};

QString plainText(QString text) {
    return text.remove('&');
}

QAction* actionOf(const QWidget* menu, const QString& text) {
    for (QAction* action : menu->actions()) {
        if (plainText(action->text()).startsWith(text)) {
            return action;
        }
    }
    throw std::runtime_error("no menu item starts with " + text.toStdString());
}

QStringList moveArguments(QPoint to) {
    return {"mousemove", QString::number(to.x()), QString::number(to.y())};
}

}  // namespace

int runWithDesktop(char* programName, const std::function<int()>& script) {
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, home.path().toLocal8Bit());
    }
    for (const char* foreign : {"WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "QT_QPA_PLATFORMTHEME",
                                "XDG_CURRENT_DESKTOP", "SESSION_MANAGER"}) {
        qunsetenv(foreign);
    }
    qputenv("QT_QPA_PLATFORM", "xcb");
    Companion server("Xvfb", {"-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"});
    qputenv("DISPLAY", ":" + server.firstLine());
    // Without bindings: for its own, the window manager would hold each click, and pass it on late and misplaced.
    QFile bindings(home.filePath("openbox.xml"));
    bindings.open(QIODevice::WriteOnly);
    bindings.write(R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/></openbox_config>)");
    bindings.close();
    Companion manager("openbox", {"--sm-disable", "--config-file", bindings.fileName(), "--startup", "echo ready"});
    while (manager.firstLine() != "ready") {
    }

    int words = 1;
    const QApplication application(words, &programName);
    QApplication::setApplicationName("Kinelab");
    QApplication::setQuitOnLastWindowClosed(false);
    int result = 1;
    const std::jthread user([&] {
        onUi([] {});  // The event loop is running.
        result = script();
        onUi([] { QCoreApplication::exit(); });
    });
    QApplication::exec();
    return result;
}

void waitUntil(const char* what, const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!onUi(condition)) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error(std::string("waited in vain until ") + what);
        }
        std::this_thread::sleep_for(3ms);
    }
}

QPoint pointOf(QWidget* widget, double across, double down) {
    return onUi([&] {
        for (QWidget* parent = widget->parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
            if (auto* scroll = qobject_cast<QScrollArea*>(parent)) {
                scroll->ensureWidgetVisible(widget, 0, 10);
            }
        }
        return widget->mapToGlobal(QPointF(across * (widget->width() - 1), down * (widget->height() - 1)).toPoint());
    });
}

void xdotool(const QStringList& arguments) {
    if (QProcess::execute("xdotool", arguments) != 0) {
        throw std::runtime_error("xdotool failed: " + arguments.join(' ').toStdString());
    }
    // A round trip to the server brings in the events before it. Later rounds let what they set off run.
    for (int round = 0; round < 3; ++round) {
        std::this_thread::sleep_for(5ms);
        onUi([] { QCursor::pos(); });
    }
}

void moveMouse(QPoint to) {
    xdotool(moveArguments(to));
}

void click(QPoint at, int button) {
    xdotool(moveArguments(at) << "click" << "--delay" << "0" << QString::number(button));
}

void click(QWidget* widget) {
    click(pointOf(widget));
}

void press(QPoint at) {
    xdotool(moveArguments(at) << "mousedown" << "1");
}

void release() {
    xdotool({"mouseup", "1"});
}

void drag(QPoint from, QPoint to, int moves) {
    press(from);
    QStringList arguments;
    for (int move = 1; move <= moves; ++move) {
        arguments << moveArguments(from + (to - from) * move / moves) << "sleep" << "0.005";
    }
    xdotool(arguments);
    release();
}

void keys(const QString& combination) {
    xdotool({"key", combination});
}

void type(const QString& text) {
    xdotool({"type", "--delay", "2", "--", text});
}

void enter(QWidget* box, const QString& text) {
    click(box);
    keys("ctrl+a");
    type(text);
    keys("Return");
}

void chooseMenu(QWidget* window, const QStringList& path) {
    auto* bar = child<QMenuBar>(window);
    QAction* action = onUi([&] { return actionOf(bar, path.front()); });
    click(onUi([&] { return bar->mapToGlobal(bar->actionGeometry(action).center()); }));
    QMenu* menu = nullptr;
    for (const QString& text : path.mid(1)) {
        menu = onUi([&] { return action->menu(); });
        waitUntil("the menu opens", [&] { return menu->isVisible() && menu->windowHandle()->isExposed(); });
        action = onUi([&] { return actionOf(menu, text); });
        const QPoint at = onUi([&] { return menu->mapToGlobal(menu->actionGeometry(action).center()); });
        // A menu takes no click until the pointer has moved in it.
        drag(at - QPoint(12, 0), at, 8);
    }
    waitUntil("the menu closes", [] { return QApplication::activePopupWidget() == nullptr; });
}

QWidget* awaitDialog(const char* className) {
    QWidget* dialog = nullptr;
    waitUntil(className, [&] {
        dialog = QApplication::activeModalWidget();
        return dialog != nullptr && dialog->inherits(className) && dialog->isActiveWindow() &&
               dialog->windowHandle()->isExposed();
    });
    return dialog;
}

void clickButton(QWidget* parent, const QString& text) {
    click(onUi([&] {
        for (QAbstractButton* button : parent->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && plainText(button->text()).startsWith(text)) {
                return button;
            }
        }
        throw std::runtime_error("no button starts with " + text.toStdString());
    }));
}

void answerFileDialog(const QString& path) {
    const QPointer<QWidget> dialog = awaitDialog("QFileDialog");
    auto* name = child<QLineEdit>(dialog, "fileNameEdit");
    // Its list of completions opens and closes at each folder of the path, and keys are lost as it takes the keyboard.
    onUi([&] { name->setCompleter(nullptr); });
    keys("ctrl+a");
    type(path);
    waitUntil("the path is typed", [&] { return name->text() == path; });
    keys("Return");
    waitUntil("the file dialog closes", [&] { return dialog == nullptr || !dialog->isVisible(); });
}

QString answerMessage(const QString& button) {
    const QPointer<QMessageBox> box = qobject_cast<QMessageBox*>(awaitDialog("QMessageBox"));
    QString text = onUi([&] { return box->text(); });
    clickButton(box, button);
    waitUntil("the message closes", [&] { return box == nullptr || !box->isVisible(); });
    return text;
}

void closeDialogs() {
    waitUntil("the dialogs are closed", [] {
        QWidget* open = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                                     : QApplication::activeModalWidget();
        if (open != nullptr) {
            open->close();
        }
        return open == nullptr;
    });
}

void awaitActive(QWidget* window) {
    waitUntil("the window has the keyboard",
              [&] { return QApplication::activeWindow() == window && window->windowHandle()->isExposed(); });
}

QImage screenOf(QWidget* widget) {
    return onUi([&] {
        widget->repaint();
        const QPoint corner = widget->mapToGlobal(QPoint());
        return widget->screen()->grabWindow(0, corner.x(), corner.y(), widget->width(), widget->height()).toImage();
    });
}

double difference(const QImage& a, const QImage& b) {
    if (a.size() != b.size()) {
        return 1;
    }
    double differing = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            differing += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 16 ? 1 : 0;
        }
    }
    return differing / (a.width() * a.height());
}

}  // namespace kinelab::desktop
