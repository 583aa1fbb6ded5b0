// The window words core's messages for itself: with labels, in the user's units, and without flags.

#include <QLineEdit>
#include <QTranslator>

#include "core/scenarios/registry.h"
#include "tests/window/window_test.h"
#include "ui/style/wording.h"

namespace kinelab::desktop {
namespace {

using testing::AllOf;
using testing::Not;
using WindowWording = WindowTest;

TEST_F(WindowWording, AnIntervalThatIsTooShortIsRefusedWithoutAFlag) {
    load("square");
    awaitActive(window);
    keys("ctrl+d");
    enter(child(awaitDialog("kinelab::ui::OptionsDialog"), "interval"), "1e-12");
    answerFileDialog(file("run.csv"));
    EXPECT_THAT(answerMessage("OK"), AllOf(says("A sample interval of 1e-12 s gives"), Not(says("--"))));
}

TEST_F(WindowWording, ARefusalHasLabelsAndTheUsersUnits) {
    load("trebuchet");
    chooseMenu(window, {"View", "Units", "US"});
    enter(box("roller_offset"), "9");
    waitUntil("it is refused", [&] { return lab->session.refusal().has_value(); });
    EXPECT_THAT(message(),
                AllOf(says("“Roller offset” = 9 ft"), says("“Arm length” to at least 9.001 ft"), Not(says("_"))));
}

/// Puts brackets around each of core's texts.
class Bracketing : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*hint*/, int /*count*/) const override {
        return QString(context) == "core" ? '[' + QString(text) + ']' : QString();
    }
};

TEST_F(WindowWording, EveryLabelOfEveryScenarioGoesThroughTheTranslator) {
    onUi([] {
        Bracketing translator;
        QCoreApplication::installTranslator(&translator);
        const auto expectTranslated = [](std::initializer_list<Message> labels) {
            for (const Message& label : labels) {
                EXPECT_TRUE(label.empty() || ui::translated(label).startsWith('[')) << label;
            }
        };
        for (const ScenarioPtr& scenario : builtInScenarios().scenarios) {
            expectTranslated({scenario->title, scenario->shortTitle, scenario->summary});
            for (const Parameter& parameter : scenario->parameters) {
                expectTranslated({parameter.label, parameter.fullLabel, parameter.group, parameter.help});
            }
            for (const Channel& channel : scenario->channels) {
                expectTranslated({channel.label, channel.fullLabel, channel.help});
            }
            for (const Result& result : scenario->results) {
                expectTranslated({result.label, result.fullLabel, result.help});
            }
            for (const Preset& preset : scenario->presets) {
                expectTranslated({preset.title, preset.lookFor});
            }
        }
        EXPECT_EQ(ui::translated(Message::verbatim("Time")), "Time");
        QCoreApplication::removeTranslator(&translator);
    });
}

}  // namespace
}  // namespace kinelab::desktop
