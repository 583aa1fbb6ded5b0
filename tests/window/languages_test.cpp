#include <QPointer>
#include <QTranslator>
#include <QXmlStreamReader>
#include <set>

#include "core/scenarios/registry.h"
#include "tests/desktop/text_recorder.h"
#include "tests/window/program_test.h"
#include "tests/window/window_test.h"
#include "ui/charts/chart_menu.h"
#include "ui/charts/chart_panel.h"
#include "ui/measurements/fit/fit_dialog.h"
#include "ui/style/language.h"
#include "ui/views/scene_painter.h"
#include "ui/window/file_actions.h"

namespace kinelab::desktop {
namespace {

struct Entry {
    QString context;
    QString source;
    QStringList translations;  ///< none if it is unfinished
};

std::vector<Entry> entriesOf(const QString& code) {
    QFile file(ui::qString(test::sourcePath("translations").string()) + "/" + code + ".ts");
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    std::vector<Entry> entries;
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        const QString name = xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
        if (name == "name") {
            context = xml.readElementText();
        } else if (name == "source") {
            entries.push_back({context, xml.readElementText()});
        } else if (name == "translation" && !xml.attributes().hasAttribute("type")) {
            entries.back().translations = xml.readElementText(QXmlStreamReader::IncludeChildElements)
                                              .split(QRegularExpression("\\n {8,}"), Qt::SkipEmptyParts);
        }
    }
    return entries;
}

TEST(Translations, KeepTheirPlaceholders) {
    const auto placeholders = [](const QString& text) {
        static const QRegularExpression mark(R"(%L?(\d)|\{(\d*)\})");
        std::multiset<int> found;
        for (const auto& match : mark.globalMatch(text)) {
            found.insert(match.captured() == "{}" ? static_cast<int>(found.size())
                                                  : (match.captured(1) + match.captured(2)).toInt());
        }
        return found;
    };
    ASSERT_THAT(ui::languageCodes(), testing::IsSupersetOf({"de", "es"}));
    for (const QString& code : ui::languageCodes().mid(1)) {
        for (const Entry& entry : entriesOf(code)) {
            for (const QString& text : entry.translations) {
                EXPECT_TRUE(text.trimmed().isEmpty() || placeholders(text) == placeholders(entry.source))
                    << text.toStdString();
            }
        }
    }
}

TEST(Translations, CountsTakeTheirFormAndUsersLabelsStay) {
    onUi([] {
        const auto runs = [](int count) { return ui::counted(KL_COUNTED("{} runs", "{} run", count)); };
        EXPECT_EQ(runs(1) + ", " + runs(2), "1 run, 2 runs");
        ui::useLanguage("de");
        EXPECT_EQ(runs(1) + ", " + runs(2000), "1 Lauf, 2.000 Läufe");
        EXPECT_EQ(ui::authored("Counterweight", "Hinged trebuchet"), "Gegengewicht");
        EXPECT_EQ(ui::authored("Counterweight", "My trebuchet"), "Counterweight");
        EXPECT_EQ(ui::typedNumber("0,88"), "0.88");
        ui::useLanguage("en");
    });
}

/// Brackets each text that a translator is given to translate, and makes it a third longer, as German is.
class PseudoLanguage : public QTranslator {
public:
    PseudoLanguage() {
        for (const Entry& entry : entriesOf("de")) {
            listed_.emplace(entry.context, entry.source);
        }
        onUi([this] { QCoreApplication::installTranslator(this); });
    }
    ~PseudoLanguage() override { QCoreApplication::removeTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*hint*/, int /*count*/) const override {
        const QString text(source);
        const bool isQts =
            QByteArray(context).startsWith('Q') && QByteArray(context) != "QShortcut" && text != "QT_LAYOUT_DIRECTION";
        return isQts || listed_.contains({context, text})
                   ? "«" + QString(text).replace(QRegularExpression("([aeiou])(?![^{]*\\})"), "\\1·") + "»"
                   : QString();
    }

private:
    std::set<std::pair<QString, QString>> listed_;
};

/// Outside the brackets there may be numbers, units and names, but no words.
void expectTranslated(const QString& text, const QString& where) {
    static const QRegularExpression innermost("«[^«»]*(»|…$)");
    static const QRegularExpression words("[A-Z][a-z]{2,}|\\b[a-z]{2,} [a-z]{3,}\\b");
    static const QRegularExpression neverTranslated(
        "Kinelab|English|Deutsch|Español|Ctrl|Shift|Windows-\\d+|Macintosh|<[^>]*>");
    QString rest = text;
    while (rest.contains(innermost)) {
        rest.remove(innermost);
    }
    EXPECT_FALSE(rest.remove(neverTranslated).contains(words))
        << where.toStdString() << " left out: " << text.toStdString();
}

bool isCutOff(const QWidget* widget) {
    const auto* label = qobject_cast<const QLabel*>(widget);
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    if ((label == nullptr || label->text().isEmpty()) && (button == nullptr || button->text().isEmpty())) {
        return false;
    }
    for (const QWidget* outer = widget; !outer->isWindow();) {
        outer = outer->parentWidget();
        if (widget->mapTo(outer, QPoint(widget->width(), 0)).x() > outer->width()) {
            return true;
        }
    }
    if (label != nullptr && label->wordWrap()) {
        // A long hint may go on in its tooltip.
        return (label->heightForWidth(label->width()) > label->height() && label->toolTip().isEmpty());
    }
    const auto* tool = qobject_cast<const QToolButton*>(widget);
    if (tool != nullptr && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull()) {
        return false;
    }
    return widget->fontMetrics().size(Qt::TextShowMnemonic, label != nullptr ? label->text() : button->text()).width() >
           widget->width();
}

/// `usersOwn` are texts that come from a user's file.
void expectWhole(const QWidget* top, const QString& screen, const QStringList& usersOwn = {}) {
    onUi([&] {
        QCoreApplication::sendPostedEvents();
        // 1366×768 at 150%, less a frame.
        EXPECT_LE(top->minimumSizeHint().height(), 476) << screen.toStdString();
        expectTranslated(top->windowTitle().section(" – ", 1), screen);
        const QList<QWidget*> children = top->findChildren<QWidget*>();
        // Filling a menu may delete its submenus.
        for (QWidget* widget : QList<QPointer<QWidget>>(children.begin(), children.end())) {
            if (widget == nullptr) {
                continue;
            }
            const QString where = screen + ", " + widget->metaObject()->className() + " " + widget->objectName();
            if (auto* menu = qobject_cast<QMenu*>(widget)) {
                Q_EMIT menu->aboutToShow();
                std::ranges::for_each(menu->actions(),
                                      [&](const QAction* action) { expectTranslated(action->text(), where); });
            }
            if (!widget->isVisible()) {
                continue;
            }
            QStringList texts{widget->toolTip(), widget->accessibleName(),
                              widget->property("placeholderText").toString()};
            texts << (qobject_cast<QLineEdit*>(widget) == nullptr ? widget->property("text").toString() : QString());
            const auto* choice = qobject_cast<QComboBox*>(widget);
            const auto* list = qobject_cast<QAbstractItemView*>(widget);
            const QAbstractItemModel* model =
                choice != nullptr ? choice->model() : (list != nullptr ? list->model() : nullptr);
            for (int row = 0; model != nullptr && row < std::min(100, model->rowCount()); ++row) {
                const QString item = model->index(row, 0).data().toString();
                texts << (usersOwn.contains(item) ? QString() : item);
            }
            std::ranges::for_each(texts, [&](const QString& text) { expectTranslated(text, where); });
            EXPECT_FALSE(isCutOff(widget)) << where.toStdString() << " is cut off: " << texts[3].toStdString();
        }
    });
}

/// A base, so that it is there before the window.
struct WithPseudoLanguage {
    PseudoLanguage language;
};

class InAPseudoLanguage : public WithPseudoLanguage, public WindowTest {
protected:
    void expectWholeWindow(const QString& screen) const {
        pause();
        expectWhole(window, screen);
        onUi([&] {
            ui::Look look = ui::Look::of(*lab);
            look.view.layers = {lab->session.scenario().layers.begin(), lab->session.scenario().layers.end()};
            look.view.energyBars = true;
            const ui::ChartSources sources = ui::ChartSources::of(*lab);
            const ui::Moment& moment = *lab->playback.moment();
            QString painted;
            for (const PaintedText& piece : textsOf({1200, 900}, [&](QPainter& painter) {
                     ui::paintFigure(painter, ui::runFigure(sources, look, sources.wholeSpan()), {0, 0, 1200, 900},
                                     look.theme);
                     ui::paintSceneNotes(painter, moment, ui::Panes(moment, {}, look.view, {1200, 900}).camera, look,
                                         {.gauges = {.stopwatch = ui::Stopwatch()}});
                 })) {
                painted += piece.text + "|";
            }
            EXPECT_THAT(painted, testing::AllOf(says("«"), testing::Not(says("…"))));
            expectTranslated(painted, screen + ", painted");
        });
    }

    /// By the English of its menu item.
    void trigger(const QString& english) const {
        onUi([&] {
            Q_EMIT window->charts().menu()->aboutToShow();
            for (QAction* action : window->findChildren<QAction*>()) {
                if (action->text().remove(QRegularExpression("[«»·&]")) == english && action->isEnabled()) {
                    QTimer::singleShot(0, action, &QAction::trigger);
                    return;
                }
            }
            ADD_FAILURE() << "no action is called " << english.toStdString();
        });
        onUi([] { QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents, 0); });
    }
};

TEST_F(InAPseudoLanguage, NoTextOfTheWindowIsLeftOutOrCutOff) {
    for (const char* scenario : {"gyrotower", "slinky", "square", "trebuchet"}) {
        load(scenario);
        expectWholeWindow(scenario);
    }
    EXPECT_LE(onUi([&] { return window->minimumSizeHint().width(); }), 903);
    for (const char* combination : {"ctrl+p", "ctrl+r", "ctrl+b", "ctrl+t", "ctrl+shift+t", "ctrl+shift+b", "ctrl+w"}) {
        keys(combination);
        expectWholeWindow(combination);
    }
    for (const char* path : {"docs/worksheets/slinky.toml", "resources/machines/hinged_trebuchet.toml"}) {
        onUi([&] { window->files().open(ui::qString(test::sourcePath(path).string())); });
        expectWholeWindow(path);
    }
    keys("ctrl+shift+e");
    expectWholeWindow("the drawing board");
}

TEST_F(InAPseudoLanguage, NoTextOfADialogIsLeftOutOrCutOff) {
    load("square");
    const auto expectWholeDialog = [&](const QWidget* dialog, const QString& name, const QStringList& usersOwn = {}) {
        expectWhole(dialog, name, usersOwn);
        EXPECT_LE(onUi([&] { return dialog->minimumSizeHint().width(); }), 903) << name.toStdString();
    };
    for (const char* item : {"Export charts…", "Export view…", "Export data…", "Export movie…", "Report…", "Lesson…",
                             "Add a variable…", "Add a channel…", "Add a result…", "One channel against another…"}) {
        trigger(item);
        expectWholeDialog(awaitDialog(), item);
        closeDialogs();
        awaitActive(window);
    }
    trigger("Try a fit on synthetic data");
    expectWholeDialog(awaitDialog(), "the import", {"Time (s)", "Position (m)"});
    keys("Return");
    waitUntil("there is data", [&] { return !lab->session.document().data.empty(); });
    awaitActive(window);
    keys("ctrl+f");
    auto* fit = child<ui::FitDialog>(window);
    awaitActive(fit);
    expectWholeDialog(fit, "the fit");
}

TEST_F(Program, TheWindowFollowsTheSystemAndExportsStayEnglishUnlessAsked) {
    const auto plot = [&](std::vector<std::string> more, const test::Environment& environment) {
        more.insert(more.begin(), {"square", "--export-plot", "plot.svg", "--charts", "energy"});
        EXPECT_EQ(withoutDisplay(more, environment).status, 0);
        return test::readFile(scratch / "plot.svg");
    };
    EXPECT_THAT(plot({}, test::germanLocale()), HasSubstr(">Time (s)<"));
    EXPECT_THAT(plot({"--language", "de"}, {}), HasSubstr(">Zeit (s)<"));
    EXPECT_THAT(plot({"--language", "es_MX"}, test::germanLocale()), HasSubstr(">Tiempo (s)<"));
    const auto unknown = withoutDisplay({"--language", "tlh"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("en, de, es"));

    const test::Process program(command({"square"}), options(test::germanLocale()));
    awaitTitle("Quadrat");
}

TEST_F(Program, TheLanguageAndTheTextSizeComeBack) {
    std::filesystem::create_directories(home / "config/kinelab");
    test::writeFile(home / "config/kinelab/settings.ini", "[General]\nlanguage=es\ntext_size=1.25\n");
    test::Process program(command({"square"}), options());
    awaitTitle("Cuadrado");
    keys("ctrl+q");
    EXPECT_EQ(program.wait().status, 0);
    EXPECT_THAT(test::readFile(home / "config/kinelab/settings.ini"),
                testing::AllOf(HasSubstr("language=es"), HasSubstr("text_size=1.25")));
}

}  // namespace
}  // namespace kinelab::desktop
