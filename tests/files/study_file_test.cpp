#include <gmock/gmock.h>

#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/support/mutation.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"
#include "tests/support/soak.h"

namespace kinelab {
namespace {

TEST(StudyFile, EveryExampleOpensAndIsSavedUnchanged) {
    int studies = 0;
    for (const auto& file : std::filesystem::directory_iterator(test::sourcePath("resources/examples"))) {
        if (file.path().extension() == ".toml") {
            const Document document = readDocument(file.path(), builtInScenarios());
            EXPECT_EQ(parseDocument(formatCheckedDocument(document), builtInScenarios(), "saved"), document) << file;
            studies += document.study.panels.empty() ? 0 : 1;
        }
    }
    EXPECT_GE(studies, 6);
}

TEST(StudyFile, APanelHasItsOwnSettingsAndAnOverlayAlongTheAxisOfItsUnit) {
    const Document map =
        readDocument(test::sourcePath("resources/examples/gyrotower_stability_map.toml"), builtInScenarios());
    const StudyPanel& panel = map.study.panels.at(0);
    EXPECT_EQ(panel.axes.at(panel.overlayAxis(*map.experiment.scenario).value()).name, "spin_rate");
    EXPECT_EQ(panel.sweepOf(map.experiment).experimentOf(31),
              Experiment(*map.experiment.scenario,
                         {{"spin_pattern", std::string("same")}, {"gyroscopes", 2.0}, {"spin_rate", 4.0}}));
}

TEST(StudyFile, AFaultIsRefusedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"vary = ['radius=2:1:3']\nresult = 'top_height_min'", "line 3: radius from 2 m to 1 m"},
        {"vary = 'radius=1,2'\nresult = 'top_height_mim'", "line 4: unknown gyrotower result"},
        {"vary = 'radius=1,2'\nchannel = 'top'", "line 4: unknown gyrotower channel"},
        {"vary = 'radius=1,2'", "line 2: a panel draws nothing"},
        {"vary = []\nchannel = 'top_x'", "Allowed: 1 or 2"},
        {"vary = 'radius=1:2:101'\nchannel = 'top_x'", "at most 100 time histories"},
        {"vary = ['radius=1,2', 'gravity=1,2']\nresult = 'top_height_min'\noverlay = 'critical_spin_rate'",
         "has no axis"},
        {"vary = 'radius=1,2'\nchannel = 'top_x'\nparameters.gravity = -1", "line 5: gravity"},
        {"vary = 'radius=1,2'\nchanel = 'top_x'", "did you mean 'channel'"},
    };
    for (const auto& fault : faults) {
        const std::string text = "scenario = 'gyrotower'\n[[study.panels]]\n" + fault.first;
        EXPECT_THAT(test::refusalOf([&] { parseDocument(text, builtInScenarios(), "file"); }),
                    testing::HasSubstr(fault.second));
    }
}

TEST(StudyFile, ADamagedOneIsRefusedOrSavedAsRead) {
    const std::string sound = test::readFile(test::sourcePath("resources/examples/gyrotower_figure_5.toml"));
    std::mt19937 random(5);
    for (int trial = 0; trial < test::rounds(1'000, 50'000); ++trial) {
        Document document;
        if (test::refusalOf([&] {
                document = parseDocument(test::mutated(sound, random), builtInScenarios(), "file");
            }) == "accepted") {
            EXPECT_EQ(parseDocument(formatDocument(document), builtInScenarios(), "saved"), document) << trial;
        }
    }
}

}  // namespace
}  // namespace kinelab
