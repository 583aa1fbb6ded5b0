// What outlasts a restart, a second window or a kill, in the program itself.

#include "tests/window/program_test.h"

namespace kinelab::desktop {
namespace {

namespace fs = std::filesystem;

class LostWork : public Program {
protected:
    void pinAndQuit(const char* width) const {
        test::Process program(command({"square", "--set", width}), options());
        awaitTitle("^Square");
        keys("ctrl+p");
        keys("ctrl+q");
        ASSERT_EQ(program.wait().status, 0);
    }

    Document lastSettings() const { return readDocument(home / "config/kinelab/last/square.toml", builtInScenarios()); }

    static std::string activeWindow() {
        const std::string line = test::runProgram({"xdotool", "getwindowfocus"}).out;
        return line.substr(0, line.find('\n'));
    }
};

TEST_F(LostWork, PinsFromTheLastStartAreAskedAbout) {
    pinAndQuit("width=0.3");
    const test::Process again(command({}), options());
    awaitTitle("^Square");
    keys("ctrl+n");
    awaitTitle("^Kinelab");
    keys("Escape");
    EXPECT_EQ(saved("^Square", "kept.toml").pins.size(), 1);
}

TEST_F(LostWork, StartingWithAFileAsksAndStartingWithANameKeepsThePins) {
    pinAndQuit("width=0.3");
    pinAndQuit("width=0.35");
    EXPECT_EQ(lastSettings().pins.size(), 2);
    test::writeFile(scratch / "other.toml", "scenario = \"square\"\n");
    const test::Process again(command({"other.toml"}), options());
    awaitTitle("^Kinelab");
    keys("alt+d");
    awaitTitle("^other");
}

TEST_F(LostWork, AWindowThatClosesLastKeepsAnothersPins) {
    for (const bool touched : {false, true}) {
        test::Process early(command(touched ? std::vector<std::string>{"square", "--set", "gravity=3"}
                                            : std::vector<std::string>{"slinky"}),
                            options());
        awaitTitle(touched ? "^Square" : "linky");
        const std::string first = activeWindow();
        test::Process late(command({"square", "--set", touched ? "width=0.2" : "width=0.3"}), options());
        ASSERT_TRUE(eventually([&] { return activeWindow() != first && !activeWindow().empty(); }));
        awaitTitle("^Square");
        keys("ctrl+p");
        keys("ctrl+q");
        late.wait();
        ASSERT_TRUE(eventually([&] { return activeWindow() == first; }));
        keys("ctrl+q");
        early.wait();
        EXPECT_EQ(lastSettings().pins.size(), touched ? 2 : 1);
    }
    EXPECT_EQ(lastSettings().experiment.get("gravity"), Value(3.0));
}

TEST_F(LostWork, DiscardedValuesDoNotComeBack) {
    test::writeFile(scratch / "lesson.toml", "scenario = \"square\"\n[parameters]\nwidth = 0.2\n");
    test::Process program(command({"lesson.toml", "--set", "width=0.3"}), options());
    awaitTitle("^lesson");
    keys("ctrl+q");
    awaitTitle("^Kinelab");
    keys("alt+d");
    program.wait();
    EXPECT_EQ(lastSettings().experiment.get("width"), Value(0.2));
}

TEST_F(LostWork, ADamagedAutosaveThatCannotBeMovedStays) {
    workAndKill();
    const fs::path copy = autosave().value();
    test::writeFile(copy, "scenario = \"squ");
    const fs::path folder = copy.parent_path();
    test::Process again(command({}), options());
    awaitTitle("^Kinelab");
    fs::create_directory(folder.parent_path() / ("square-" + folder.filename().string() + ".damaged"));
    keys("alt+r");
    awaitTitle("^Not done");
    keys("Return");
    awaitTitle("^Gyrotower");
    keys("ctrl+q");
    again.wait();
    EXPECT_EQ(test::readFile(copy), "scenario = \"squ");
}

TEST_F(LostWork, AnotherMachinesLockGoesStale) {
    workAndKill();
    const fs::path lock = autosave().value().parent_path() / "lock";
    test::writeFile(lock, "1\nkinelab\nanother-machine\n0123\n4567\n");
    {
        test::Process soon(command({}), options());
        awaitTitle("^Gyrotower");
        keys("ctrl+q");
        ASSERT_EQ(soon.wait().status, 0);
    }
    fs::last_write_time(lock, fs::file_time_type::clock::now() - std::chrono::hours(1));
    const test::Process later(command({}), options());
    awaitTitle("^Kinelab");
    keys("alt+r");
    EXPECT_EQ(saved("^Square", "recovered.toml").pins.size(), 1);
}

}  // namespace
}  // namespace kinelab::desktop
