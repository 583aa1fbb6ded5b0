#pragma once

#include <gmock/gmock.h>

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSlider>
#include <QUrl>
#include <ostream>

#include "tests/desktop/open_window.h"
#include "tests/support/paths.h"
#include "ui/style/text.h"

inline void PrintTo(const QString& text, std::ostream* stream) {
    *stream << '"' << text.toStdString() << '"';
}

namespace kinelab::desktop {

inline auto says(const QString& part) {
    return testing::ResultOf([](const QString& text) { return text.toStdString(); },
                             testing::HasSubstr(part.toStdString()));
}

class WindowTest : public testing::Test, public OpenWindow {
protected:
    QString file(const char* name) const { return ui::qString((scratch / name).string()); }
    double number(std::string_view parameter) const { return std::get<double>(experiment().get(parameter)); }

    /// Starts an export by its keys, takes its dialog as it is, and waits for the file.
    void exportWith(const QString& combination, const char* name) const {
        awaitActive(window);
        keys(combination);
        clickButton(awaitDialog("kinelab::ui::OptionsDialog"), "Export");
        saveAs(name);
    }

    void saveAs(const char* name) const {
        answerFileDialog(file(name));
        waitUntil("the file is written", [&] {
            return std::filesystem::exists(scratch / name) && QApplication::activeModalWidget() == nullptr;
        });
        awaitActive(window);
    }

    void drop(const QString& path) const {
        onUi([&] {
            QMimeData dropped;
            dropped.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent entering({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
            QDropEvent dropping(QPointF(600, 300), Qt::CopyAction, &dropped, Qt::LeftButton, {});
            QApplication::sendEvent(window, &entering);
            QApplication::sendEvent(window, &dropping);
        });
    }

    test::ScratchFolder scratch;
};

}  // namespace kinelab::desktop
