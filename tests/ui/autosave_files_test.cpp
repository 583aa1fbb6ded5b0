#include "ui/window/autosave_files.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/scenarios/registry.h"
#include "tests/support/paths.h"

namespace kinelab::ui {
namespace {

Document withPoints(std::size_t count) {
    const Scenario& square = builtInScenarios().find("square");
    std::vector<double> times(count);
    std::vector<double> values(count);
    for (std::size_t i = 0; i < count; ++i) {
        times[i] = static_cast<double>(i) / 997;
        values[i] = std::sin(times[i]);
    }
    return {.experiment = Experiment(square, {{"width", 0.3}}),
            .pins = {Experiment(square)},
            .data = {{.channel = "y", .times = times, .values = values}}};
}

Document readWhole(const std::filesystem::path& path) {
    Document document = readAutosave(path, builtInScenarios()).document;
    addDataKeptApart(document, path, builtInScenarios());
    document.view.clear();
    return document;
}

TEST(AutosaveFiles, HoldMoreDataThanAnExperimentFileCan) {
    const test::ScratchFolder folder;
    AutosaveWriter writer;
    for (const std::size_t points : {1'300'000, 10}) {
        const Document document = withPoints(points);
        writer.write(folder / "square.toml", {document});
        EXPECT_TRUE(readWhole(folder / "square.toml") == document);
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "square.data"));
}

TEST(AutosaveFiles, KeepTheRestIfTheDataCannotBeWritten) {
    const test::ScratchFolder folder;
    std::filesystem::create_directory(folder / "square.data");
    const Document document = withPoints(30'000);
    EXPECT_THROW(AutosaveWriter().write(folder / "square.toml", {document}), Error);
    const Document kept = readAutosave(folder / "square.toml", builtInScenarios()).document;
    EXPECT_EQ(kept.experiment, document.experiment);
    EXPECT_EQ(kept.pins, document.pins);
}

TEST(AutosaveFiles, TheReleasedSampleOpensWhole) {
    const auto sample = test::sourcePath("tests/released/autosave/square.toml");
    const Autosaved copy = readAutosave(sample, builtInScenarios());
    EXPECT_EQ(copy.origin.path, "lesson.toml");
    EXPECT_EQ(copy.origin.digest, QByteArray::fromHex("00ff"));
    const Document document = readWhole(sample);
    EXPECT_EQ(document.experiment.get("width"), Value(0.3));
    ASSERT_EQ(document.data.size(), 1);
    EXPECT_EQ(document.data[0].values.size(), 3);
}

}  // namespace
}  // namespace kinelab::ui
