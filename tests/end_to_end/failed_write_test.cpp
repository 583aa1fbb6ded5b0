#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>

#include "tests/support/process.h"

namespace kinelab::test {
namespace {

/// A folder that holds one older file, which must outlive every failure.
class FailedWrite : public testing::Test {
protected:
    FailedWrite() { writeFile(folder / "a.csv", "old"); }
    void TearDown() override { EXPECT_EQ(readFile(folder / "a.csv"), "old"); }

    std::ptrdiff_t files() const { return std::distance(std::filesystem::directory_iterator(folder.path()), {}); }

    /// It would take minutes.
    std::vector<std::string> longRun(const std::vector<std::string>& more) const {
        std::vector<std::string> words{
            programPath("kinelab-cli"), "run", "gyrotower", "--set", "duration=3600", "--set", "time_step=1e-5"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    /// The script has the program as $0.
    ProcessResult runScript(const std::string& script) const {
        return runProgram({"bash", "-o", "pipefail", "-c", script, programPath("kinelab-cli")},
                          {.folder = folder.path()});
    }

    ScratchFolder folder;
};

TEST_F(FailedWrite, AnInterruptionLeavesNothingBehind) {
    for (const int signal : {SIGINT, SIGTERM}) {
        Process process(longRun({"--csv", folder / "a.csv", "--save", folder / "a.toml"}));
        ASSERT_TRUE(eventually([&] { return files() == 3; }));
        process.signal(signal);
        EXPECT_EQ(process.wait().status, 130);
        EXPECT_EQ(files(), 1);
    }
}

TEST_F(FailedWrite, AnInterruptionEndsAWaitForAPipe) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    Process process(longRun({"--csv", folder / "a.csv", "--save", folder / "pipe"}));
    ASSERT_TRUE(eventually([&] { return files() == 3; }));
    process.signal(SIGINT);
    EXPECT_EQ(process.wait().status, 130);
    EXPECT_EQ(files(), 2);
}

TEST_F(FailedWrite, AKillLeavesTheOldFileWhole) {
    Process process(longRun({"--csv", folder / "a.csv"}));
    ASSERT_TRUE(eventually([&] { return files() == 2; }));
    process.signal(SIGKILL);
    EXPECT_EQ(process.wait().status, -SIGKILL);
}

TEST_F(FailedWrite, AnUnwritableTargetIsFoundBeforeTheRun) {
    const ProcessResult result = runProgram(longRun({"--csv", folder / "a.csv", "--save", folder / "absent/a.toml"}));
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::HasSubstr("absent/a.toml"));
    EXPECT_EQ(files(), 1);
}

TEST_F(FailedWrite, RunningOutOfRoomIsReported) {
    for (const char* script : {R"(ulimit -f 8; "$0" run gyrotower --csv a.csv)", R"("$0" list > /dev/full)",
                               R"("$0" run gyrotower --csv - | head -c 1)"}) {
        const ProcessResult result = runScript(script);
        EXPECT_EQ(result.status, 1) << script;
        EXPECT_THAT(result.err, testing::HasSubstr("cannot write"));
        EXPECT_EQ(files(), 1);
    }
}

TEST_F(FailedWrite, ARedirectedStreamIsAddedToRatherThanReplaced) {
    EXPECT_THAT(runScript(R"(echo first; "$0" run gyrotower --set duration=0.1 --csv /dev/fd/1)").out,
                testing::StartsWith("first\ntime (s),"));
}

}  // namespace
}  // namespace kinelab::test
