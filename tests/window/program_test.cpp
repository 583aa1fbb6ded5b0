// The `kinelab` program itself, started as a user starts it.

#include "tests/window/program_test.h"

namespace kinelab::desktop {
namespace {

TEST_F(Program, ClosesInMidRunAndTheSettingsComeBack) {
    // Hours of computing, were it waited for.
    test::Process first(
        command({"gyrotower", "--set", "gyroscopes=100", "--set", "rim_points=500", "--set", "duration=3600"}),
        options());
    awaitTitle("Gyrotower");
    keys("ctrl+q");
    EXPECT_EQ(first.wait().status, 0);
    const test::Process second(command({}), options());
    EXPECT_EQ(saved("Gyrotower", "again.toml").experiment.get("gyroscopes"), Value(100.0));
}

TEST_F(Program, AnExportedPlotShowsTheFilesData) {
    test::writeFile(
        scratch / "measured.toml",
        "scenario = \"square\"\n[[data]]\nchannel = \"spring_length\"\ntimes = [1, 2]\nvalues = [0.1, 0.2]\n");
    ASSERT_EQ(withoutDisplay({"measured.toml", "--export-plot", "plot.svg"}).status, 0);
    EXPECT_THAT(test::readFile(scratch / "plot.svg"),
                testing::AllOf(HasSubstr("Spring length"), HasSubstr("Measured")));
}

TEST_F(Program, OffersRecoveryAfterAKill) {
    workAndKill();
    const test::Process again(command({}), options());
    awaitTitle("^Kinelab");
    keys("alt+r");
    const Document recovered = saved("Square", "recovered.toml");
    EXPECT_EQ(recovered.experiment.get("width"), Value(0.3));
    EXPECT_EQ(recovered.pins.size(), 1);
}

TEST_F(Program, ADamagedAutosaveIsReportedAndChangesNothing) {
    workAndKill();
    test::writeFile(autosave().value(), "format = 1\nscenario = \"squ");
    const test::Process again(command({}), options());
    awaitTitle("^Kinelab");
    keys("alt+r");
    awaitTitle("^Not done");
    keys("Return");
    EXPECT_EQ(saved("Gyrotower", "untouched.toml").experiment, Experiment(builtInScenarios().find("gyrotower")));
}

TEST_F(Program, WritesTheSameCsvUnderAGermanLocale) {
    const test::Process program(command({"gyrotower", "--set", "spin_rate=17.5", "--language", "en"}),
                                options(test::germanLocale()));
    awaitTitle("Gyrotower");
    keys("ctrl+d");
    awaitTitle("Export data");
    keys("Return");
    awaitTitle("Export data as");
    keys("Return");
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(scratch / "gyrotower.csv"); }));
    EXPECT_EQ(test::readFile(scratch / "gyrotower.csv"),
              test::runCli({"run", "gyrotower", "--set", "spin_rate=17.5", "--csv", "-"}).out);
}

TEST_F(Program, StartsUnderWaylandWithNoXServer) {
    const test::Environment wayland{
        {"XDG_RUNTIME_DIR", home.path()}, {"WAYLAND_DISPLAY", "lab"}, {"DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}};
    const test::Process compositor(
        {"weston", "--backend=headless-backend.so", "--use-pixman", "--socket=lab", "--width=1280", "--height=720"},
        options(wayland));
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(home / "lab"); }));

    // The protocol's log shows the window's title, and each picture that the compositor is handed.
    test::writeFile(scratch / "log", "");
    const test::Process program({"sh", "-c", "WAYLAND_DEBUG=1 exec \"$0\" square 2>log", test::programPath("kinelab")},
                                options(wayland));
    EXPECT_TRUE(eventually([&] {
        const QByteArray log = QByteArray::fromStdString(test::readFile(scratch / "log"));
        return log.contains("set_title(\"Square") && log.count(".attach(") > 20;
    }));
}

TEST_F(Program, SaysWhenThereIsNoDisplay) {
    const auto result = withoutDisplay({});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("no display"));
}

TEST_F(Program, ExportsWithoutADisplayAndLeavesTheSettingsAlone) {
    for (const char* name : {"plot.svg", "plot.pdf", "plot.png"}) {
        const auto result = withoutDisplay(
            {"gyrotower", "--export-plot", name, "--charts", "energy,top_height,top_y:top_x", "--size", "900x700"});
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.err, "");
    }
    EXPECT_EQ(QImage((scratch / "plot.png").c_str()).size(), QSize(900, 700));
    EXPECT_THAT(test::runProgram({"pdftotext", scratch / "plot.pdf", "-"}).out, HasSubstr("Top height (m)"));
    EXPECT_THAT(test::runProgram({"pdfimages", "-list", scratch / "plot.pdf"}).out, testing::Not(HasSubstr(" image ")));

    EXPECT_EQ(withoutDisplay({"slinky", "--screenshot", "window.png", "--size", "1920x1080"}).status, 0);
    EXPECT_EQ(QImage((scratch / "window.png").c_str()).size(), QSize(1920, 1080));
    EXPECT_EQ(
        withoutDisplay({"slinky", "--export-movie", "fall.gif", "--speed", "1", "--fps", "10", "--size", "321x200"})
            .status,
        0);
    EXPECT_THAT(test::readFile(scratch / "fall.gif"), testing::StartsWith("GIF89a"));
    EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

TEST_F(Program, ShowsThe2dViewWithoutOpenGl) {
    const auto shot = [&](const char* view, const test::Environment& environment) {
        EXPECT_EQ(test::runProgram(command({"gyrotower", "--screenshot", "shot.png", "--view", view, "--at", "3"}),
                                   options(environment))
                      .status,
                  0);
        return QImage((scratch / "shot.png").c_str());
    };
    const test::Environment noOpenGl{{"QT_XCB_GL_INTEGRATION", "none"}};
    EXPECT_EQ(difference(shot("3d", noOpenGl), shot("2d", noOpenGl)), 0);
    EXPECT_GT(difference(shot("3d", {}), shot("2d", {})), 0.01);
}

TEST_F(Program, WithoutFfmpegSaysWhatToInstallAndWritesFrames) {
    const test::Environment noPrograms{{"PATH", home.path()}};
    const auto result = withoutDisplay({"slinky", "--export-movie", "fall.mp4"}, noPrograms);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr("apt install ffmpeg"), HasSubstr(".png")));
    EXPECT_EQ(
        withoutDisplay({"slinky", "--export-movie", "fall.png", "--speed", "1", "--fps", "2", "--size", "200x200"},
                       noPrograms)
            .status,
        0);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 3);
}

TEST_F(Program, RefusesBadInputAndLeavesTheOldFile) {
    test::writeFile(scratch / "old.png", "old");
    const std::vector<std::pair<std::vector<std::string>, const char*>> cases{
        {{"gyrotowr", "--export-plot", "old.png"}, "gyrotower"},
        {{"gyrotower", "--export-plot", "old.png", "--set", "radius=2kg"}, "radius"},
        {{"gyrotower", "--export-plot", "old.png", "--charts", "top_heigth"}, "top_height"},
        {{"gyrotower", "--export-plot", "old.png", "--size", "16385x100"}, "16384"},
        {{"gyrotower", "--export-plot", "old.bmp"}, ".svg"},
        {{"gyrotower", "--screenshot", "old.png", "--at", "nan"}, "--at"},
        {{"gyrotower", "--screenshot", "old.png", "--view", "4d"}, "both"},
        {{"gyrotower", "--screnshot", "old.png"}, "--screenshot"},
        {{"gyrotower", "--export-movie", "old.png", "--fps", "0"}, "--fps"},
        {{"gyrotower", "--export-movie", "old.png", "--speed", "1e-9"}, "frames"},
    };
    for (const auto& [arguments, named] : cases) {
        const auto result = withoutDisplay(arguments);
        EXPECT_EQ(result.status, 2) << named;
        EXPECT_THAT(result.err, HasSubstr(named));
    }
    EXPECT_EQ(withoutDisplay({"gyrotower", "--export-plot", "no/such/folder.svg"}).status, 1);
    EXPECT_EQ(test::readFile(scratch / "old.png"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

}  // namespace
}  // namespace kinelab::desktop
