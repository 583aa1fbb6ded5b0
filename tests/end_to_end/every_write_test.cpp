// Each kind of file that the programs write, against each way in which writing can fail.

#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/process.h"

namespace kinelab::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct Write {
    std::string name;
    std::string command;  ///< for bash, with the programs on the PATH and a sample experiment as $0
    std::string file;     ///< the first that it writes
};

std::vector<Write> everyWrite() {
    std::vector<Write> writes{
        {"RunCsv", "kinelab-cli run square --csv a.csv", "a.csv"},
        {"RunSave", "kinelab-cli run square --save a.toml", "a.toml"},
        {"SweepCsv", "kinelab-cli sweep square --vary gravity=1:2:3 --csv a.csv", "a.csv"},
        {"OptimizeSave",
         "kinelab-cli optimize square --set duration=0.01 --maximize y_min --vary gravity=1:2 --save a.toml", "a.toml"},
        {"FitSave", R"(kinelab-cli fit "$0" --vary gravity=1:20 --save a.toml)", "a.toml"},
    };
    if (fs::exists(programPath("kinelab"))) {
        const std::string movie = "kinelab slinky --speed 1 --fps 4 --size 128x128 --export-movie ";
        writes.insert(writes.end(), {{"PlotSvg", "kinelab slinky --export-plot a.svg", "a.svg"},
                                     {"PlotPdf", "kinelab slinky --export-plot a.pdf", "a.pdf"},
                                     {"PlotPng", "kinelab slinky --export-plot a.png", "a.png"},
                                     {"Screenshot", "kinelab slinky --screenshot a.png", "a.png"},
                                     {"MovieMp4", movie + "a.mp4", "a.mp4"},
                                     {"MovieGif", movie + "a.gif", "a.gif"},
                                     {"MovieFrames", movie + "a.png", "a-00001.png"},
                                     {"Examples", "kinelab --export-examples .", "gyrotower_figure_2.svg"}});
    }
    return writes;
}

class EveryWrite : public testing::TestWithParam<Write> {
protected:
    EveryWrite() { writeFile(target, "old"); }

    ProcessResult runAfter(const std::string& prelude, Environment environment = {}) const {
        environment.insert({{"PATH", pathWithPrograms()}, {"DISPLAY", ""}});
        return runProgram(
            {"bash", "-c", prelude + " " + GetParam().command, sourcePath("tests/released/format-1.toml")},
            {.environment = environment, .folder = folder.path()});
    }

    ProcessResult runWithFault(int signal) const {
        return runAfter("exec setsid", {{"LD_PRELOAD", KINELAB_WRITE_FAULT},
                                        {"ASAN_OPTIONS", "verify_asan_link_order=0"},
                                        {"WRITE_FAULT", std::to_string(signal)},
                                        {"WRITE_FAULT_FOLDER", fs::canonical(folder.path())}});
    }

    void expectOnlyTheOldFile() const {
        EXPECT_EQ(readFile(target), "old");
        EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    }

    ScratchFolder folder;
    fs::path target = folder / GetParam().file;
};

TEST_P(EveryWrite, LeavesTheOldFileWhenItFails) {
    const ProcessResult full = runWithFault(0);
    EXPECT_EQ(full.status, 1);
    EXPECT_THAT(full.err, HasSubstr("No space left"));
    expectOnlyTheOldFile();

    EXPECT_EQ(runWithFault(SIGINT).status, 130);
    expectOnlyTheOldFile();

    // Without this capability, root too must respect the modes.
    const std::string asOwner = geteuid() == 0 ? "setpriv --bounding-set=-dac_override" : "";
    for (const fs::path& readOnly : {folder.path(), target}) {
        fs::permissions(readOnly, fs::perms::owner_write, fs::perm_options::remove);
        const ProcessResult denied = runAfter(asOwner);
        fs::permissions(readOnly, fs::perms::owner_write, fs::perm_options::add);
        EXPECT_EQ(denied.status, 1);
        EXPECT_THAT(denied.err, HasSubstr("Permission denied"));
        expectOnlyTheOldFile();
    }

    EXPECT_EQ(runWithFault(SIGKILL).status, -SIGKILL);
    EXPECT_EQ(readFile(target), "old");
    for (const auto& entry : fs::directory_iterator(folder.path())) {
        EXPECT_TRUE(entry.path() == target || entry.path().filename().string().starts_with(".kinelab-")) << entry;
    }

    fs::remove(target);
    fs::create_symlink("/dev/fd/3", target);
    const ProcessResult closedPipe = runAfter("exec 3> >(true); wait $!;");
    EXPECT_EQ(closedPipe.status, 1);
    EXPECT_THAT(closedPipe.err, testing::ContainsRegex("cannot write|could not write"));
}

INSTANTIATE_TEST_SUITE_P(, EveryWrite, testing::ValuesIn(everyWrite()),
                         [](const auto& instance) { return instance.param.name; });

}  // namespace
}  // namespace kinelab::test
