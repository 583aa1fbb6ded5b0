#include "core/system/output_file.h"

#include <fcntl.h>
#include <grp.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.h"
#include "tests/support/paths.h"

namespace kinelab::test {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t fileCount(const ScratchFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST(OutputFile, TheOldFileStaysUntilTheCommit) {
    const ScratchFolder folder;
    writeFile(folder / "a.csv", "old");
    OutputFile file(folder / "a.csv");
    file.write("new");
    EXPECT_EQ(readFile(folder / "a.csv"), "old");
    file.commit();
    EXPECT_EQ(readFile(folder / "a.csv"), "new");
    EXPECT_EQ(fileCount(folder), 1);
}

TEST(OutputFile, AGroupsFileStaysTheGroups) {
    if (geteuid() != 0) {
        GTEST_SKIP() << "only root can stand in for two users";
    }
    constexpr uid_t owner = 60001;
    constexpr uid_t colleague = 60002;
    constexpr gid_t team = 60003;
    const ScratchFolder folder;
    fs::permissions(folder.path(), fs::perms::all);
    const fs::path path = folder / "shared.toml";
    writeFile(path, "old");
    ASSERT_EQ(chown(path.c_str(), owner, team) + chmod(path.c_str(), 0660), 0);
    const auto saveAsColleague = [&] {
        if (setgroups(1, &team) + setgid(colleague) + setuid(colleague) == 0) {
            writeWholeFile(path, "new");
        }
        _exit(0);
    };
    EXPECT_EXIT(saveAsColleague(), testing::ExitedWithCode(0), "");
    struct stat saved{};
    ASSERT_EQ(stat(path.c_str(), &saved), 0);
    EXPECT_EQ(readFile(path), "new");
    EXPECT_EQ(saved.st_gid, team);
    EXPECT_EQ(saved.st_mode & 0777, 0660);
}

TEST(OutputFile, NothingIsLeftWithoutACommit) {
    const ScratchFolder folder;
    OutputFile(folder / "a.csv").write("half");
    EXPECT_EQ(fileCount(folder), 0);
}

TEST(OutputFile, AnotherProgramCanFillIt) {
    const ScratchFolder folder;
    OutputFile file(folder / "фильм 1.mp4");
    EXPECT_EQ(file.temporaryPath().extension(), ".mp4");
    writeFile(file.temporaryPath(), "frames");
    file.commit();
    EXPECT_EQ(readFile(folder / "фильм 1.mp4"), "frames");
}

TEST(OutputFile, KeepsLinksAndModes) {
    const ScratchFolder folder;
    writeFile(folder / "real", "old");
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(folder / "real", mode);
    fs::create_symlink("real", folder / "link");
    fs::create_symlink("unborn", folder / "dangling");
    writeWholeFile(folder / "link", "new");
    writeWholeFile(folder / "dangling", "born");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(readFile(folder / "real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), mode);
    EXPECT_EQ(readFile(folder / "unborn"), "born");
}

TEST(OutputFile, WritesAPipeDirectly) {
    const ScratchFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    const int reader = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    writeWholeFile(folder / "pipe", "abc");
    std::string got(3, ' ');
    EXPECT_EQ(read(reader, got.data(), got.size()), 3);
    close(reader);
    EXPECT_EQ(got, "abc");
    EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
}

TEST(OutputFile, FindsAnUnwritableTargetAtOnce) {
    const ScratchFolder folder;
    writeFile(folder / "file", "");
    fs::create_symlink("loop", folder / "loop");
    for (const fs::path& path : {folder.path(), folder / "absent/a", folder / "file/a", folder / "loop",
                                 folder / "new/", folder / std::string(300, 'a'), fs::path()}) {
        EXPECT_THROW(OutputFile{path}, Failure) << path;
    }
    EXPECT_EQ(fileCount(folder), 2);
}

}  // namespace
}  // namespace kinelab::test
