#pragma once

#include <QApplication>
#include <QImage>
#include <QStringList>
#include <QWidget>
#include <functional>
#include <future>
#include <stdexcept>

/// Drives real windows as a user does. The script runs on a thread of its own, so that it can answer modal dialogs, and
/// sends its mouse and key events through the X server with xdotool.
namespace kinelab::desktop {

/// Starts an X server with a window manager and a QApplication, and runs the script beside them. Gives its result.
int runWithDesktop(char* programName, const std::function<int()>& script);

/// Calls `work` on the window's thread, and gives its result. Widgets may be touched only this way.
template <class Work>
auto onUi(Work work) {
    std::packaged_task<decltype(work())()> task(std::move(work));
    auto result = task.get_future();
    QMetaObject::invokeMethod(qApp, [&task] { task(); }, Qt::BlockingQueuedConnection);
    return result.get();
}

/// Waits until the condition, which is called on the window's thread, holds. Throws after a minute.
void waitUntil(const char* what, const std::function<bool()>& condition);

/// The child of that type and name; with an empty name, the first of the type.
template <class Widget = QWidget>
Widget* child(const QWidget* parent, const QString& name = {}) {
    auto* found = onUi([&] { return parent->findChild<Widget*>(name); });
    if (found == nullptr) {
        throw std::runtime_error("no widget is named " + name.toStdString());
    }
    return found;
}

/// On the screen: the point at these parts of the widget's width and height. It is scrolled into view first.
QPoint pointOf(QWidget* widget, double across = 0.5, double down = 0.5);

/// Each of these returns once the application has received the events.
void xdotool(const QStringList& arguments);
void moveMouse(QPoint to);
void click(QPoint at, int button = 1);
void click(QWidget* widget);
void press(QPoint at);
void release();
void drag(QPoint from, QPoint to, int moves = 8);
/// Such as "ctrl+s" or "Return".
void keys(const QString& combination);
void type(const QString& text);
/// Replaces the text of a box, and presses Return.
void enter(QWidget* box, const QString& text);

/// Clicks through the window's menus, by their texts without mnemonics: {"View", "Theme", "Dark"}. A prefix will do.
void chooseMenu(QWidget* window, const QStringList& path);

/// Waits until a modal dialog of this class has the keyboard.
QWidget* awaitDialog(const char* className = "QDialog");
/// Clicks the button of that text in a dialog or a window.
void clickButton(QWidget* parent, const QString& text);
/// Waits for a file dialog, and types the path into it.
void answerFileDialog(const QString& path);
/// Waits for a message box, answers it with that button, and gives its text.
QString answerMessage(const QString& button);
/// Closes every menu and modal dialog.
void closeDialogs();
/// Waits until the window has the keyboard.
void awaitActive(QWidget* window);

/// What the X server shows of the widget.
QImage screenOf(QWidget* widget);
/// The part of the pixels that differ clearly.
double difference(const QImage& a, const QImage& b);

}  // namespace kinelab::desktop
