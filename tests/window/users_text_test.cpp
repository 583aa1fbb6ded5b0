// Titles, column names and paths are users' text. They are shown as typed, and never taken for markup or a formula.

#include <QAbstractButton>
#include <QAction>
#include <QLabel>
#include <QTextDocument>
#include <QXmlStreamReader>

#include "tests/support/process.h"
#include "tests/window/window_test.h"
#include "ui/measurements/fit/fit_dialog.h"
#include "ui/measurements/import/data_dialog.h"
#include "ui/style/text.h"
#include "ui/window/file_actions.h"

namespace kinelab::desktop {
namespace {

const std::string markup = "=1+<b>R&D %1 {}";

/// With a character that XML cannot hold, too.
const std::string markedUpExperiment = R"(scenario = "square"
parameters.duration = 0.5
variables.mine = {value = 1, label = ")" +
                                       markup + R"( variable", help = ")" + markup + R"("}
channels.curve = {formula = "y", label = ")" +
                                       markup + R"( channel\u0001"}
results.number = {max = "y", label = ")" +
                                       markup + R"( result"}
[study]
title = ")" + markup + R"( study\u0001"
[[study.panels]]
title = ")" + markup + R"( panel\uFFFF"
vary = "gravity=1,2"
result = "y_min"
[[data]]
channel = "y"
column = ")" + markup + R"( column\u001b"
times = [0, 0.1, 0.2, 0.3]
values = [0, -0.01, -0.05, -0.1]
)";

/// The text that a viewer shows.
QString textOfSvg(const std::filesystem::path& path) {
    QXmlStreamReader xml(QByteArray::fromStdString(test::readFile(path)));
    xml.readNextStartElement();
    QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    return text;
}

/// Of all that shows the sample, how much would take it for markup.
QStringList misread() {
    return onUi([] {
        QStringList found;
        const auto check = [&](const QString& text, bool interpreted) {
            if (interpreted && text.contains("<b>R&D")) {
                found << text;
            }
        };
        for (const QWidget* widget : QApplication::allWidgets()) {
            check(widget->toolTip(), true);
            if (const auto* label = qobject_cast<const QLabel*>(widget)) {
                check(label->text(), label->textFormat() != Qt::PlainText || label->buddy() != nullptr);
            } else if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
                check(button->text(), true);
            }
            for (const QAction* action : widget->actions()) {
                check(action->text(), true);
            }
        }
        return found;
    });
}

class UsersText : public WindowTest {
protected:
    UsersText() {
        std::filesystem::create_directory(folder);
        test::writeFile(folder / (markup + ".toml"), markedUpExperiment);
    }

    void open(const std::string& name) const {
        auto* files = child<ui::FileActions>(window);
        QMetaObject::invokeMethod(files, [files, path = ui::qString((folder / name).string())] { files->open(path); });
    }

    std::filesystem::path folder = scratch / "物理 класс 'ב' $(x)";
};

TEST_F(UsersText, StaysTextInTheWindow) {
    open(markup + ".toml");
    waitUntil("the file is open", [&] { return window->windowTitle().startsWith(ui::qString(markup)); });
    pause();
    keys("ctrl+t");
    chooseMenu(window, {"File", "Open recent", ui::qString(scratch.path().string())});
    chooseMenu(window, {"Study", "Fit to measurements"});
    awaitActive(child<ui::FitDialog>(window));
    EXPECT_EQ(misread(), QStringList());

    test::writeFile(folder / (markup + ".csv"), "t," + markup + "\n0,1\n0.1,2\n0.2,4\n");
    open(markup + ".csv");
    const auto* preview = qobject_cast<ui::DataDialog*>(awaitDialog("kinelab::ui::DataDialog"));
    waitUntil("the preview is up to date", [&] { return preview->upToDate(); });
    EXPECT_EQ(misread(), QStringList());
    closeDialogs();

    open("no " + markup);
    awaitDialog("QMessageBox");
    EXPECT_EQ(misread(), QStringList());
    EXPECT_THAT(answerMessage("OK"), says(ui::qString(markup)));
}

TEST_F(UsersText, StaysTextInFilesWhateverTheLocale) {
    const auto run = [&](const char* program, std::vector<std::string> words) {
        words.insert(words.begin(), test::programPath(program));
        const auto result = test::runProgram(words, {.environment = {{"LC_ALL", "C"}}, .folder = folder});
        EXPECT_EQ(result.status, 0) << result.err;
    };
    const std::string source = markup + ".toml";
    run("kinelab", {source, "--export-plot", "研究 1.svg"});
    EXPECT_THAT(textOfSvg(folder / "研究 1.svg"),
                testing::AllOf(says(ui::qString(markup + " study")), says(ui::qString(markup + " panel"))));
    run("kinelab", {source, "--export-plot", "график.svg", "--charts", "y"});
    EXPECT_THAT(textOfSvg(folder / "график.svg"), says("Measured"));
    run("kinelab", {source, "--export-plot", "own.svg", "--charts", "curve,spectrum:curve"});
    EXPECT_THAT(textOfSvg(folder / "own.svg"), says(ui::qString(markup + " channel")));
    run("kinelab", {source, "--export-report", "報告.pdf"});
    EXPECT_THAT(test::runProgram({"pdftotext", folder / "報告.pdf", "-"}).out, testing::HasSubstr(markup + " result"));
    run("kinelab", {source, "--export-movie", "./-%d pipe: 映画.gif", "--fps", "1", "--size", "128x128"});
    EXPECT_THAT(test::readFile(folder / "-%d pipe: 映画.gif"), testing::StartsWith("GIF89a"));
    run("kinelab-cli", {"sweep", source, "--csv", "ταχύτητα 1.csv"});
    EXPECT_THAT(test::readFile(folder / "ταχύτητα 1.csv"), testing::Not(testing::ContainsRegex("(^|[,\n])\"?=")));
}

TEST_F(UsersText, ANameThatIsNotUtf8IsRefusedRatherThanChanged) {
    const auto result =
        test::runProgram({test::programPath("kinelab"), "square", "--export-plot", "caf\xe9.svg"}, {.folder = folder});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::HasSubstr("UTF-8"));
}

}  // namespace
}  // namespace kinelab::desktop
