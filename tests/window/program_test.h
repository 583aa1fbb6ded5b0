#pragma once

#include <gmock/gmock.h>

#include <csignal>

#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/desktop/desktop.h"
#include "tests/support/process.h"

namespace kinelab::desktop {

using test::eventually;
using testing::HasSubstr;

/// Starts the `kinelab` program itself, with a home of its own.
class Program : public testing::Test {
protected:
    test::ProcessOptions options(test::Environment more = {}) const {
        more.insert({{"XDG_CONFIG_HOME", home / "config"}, {"XDG_DATA_HOME", home / "data"}});
        return {.environment = more, .folder = scratch.path()};
    }

    static std::vector<std::string> command(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), test::programPath("kinelab"));
        return arguments;
    }

    test::ProcessResult withoutDisplay(const std::vector<std::string>& arguments, test::Environment more = {}) const {
        more.insert({{"DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}});
        return test::runProgram(command(arguments), options(more));
    }

    /// Waits until a window whose title matches has the keyboard. The window manager's "active" window will not do: it
    /// goes on naming one that has closed, and the next program's may get the same number.
    static void awaitTitle(const std::string& pattern) {
        if (!eventually(
                [&] {
                    return testing::Value(test::runProgram({"xdotool", "getwindowfocus", "getwindowname"}).out,
                                          testing::ContainsRegex(pattern));
                },
                std::chrono::seconds(60))) {
            throw std::runtime_error("no window is titled " + pattern);
        }
    }

    std::optional<std::filesystem::path> autosave() const {
        std::error_code gone;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(home / "data", gone)) {
            if (entry.path().filename() == "square.toml") {
                return entry.path();
            }
        }
        return std::nullopt;
    }

    /// Changes a run by pinning it, and kills the program once that is autosaved.
    void workAndKill() const {
        test::Process program(command({"square", "--set", "width=0.3"}), options());
        awaitTitle("Square");
        keys("ctrl+p");
        ASSERT_TRUE(eventually([&] { return autosave().has_value(); }));
        program.signal(SIGKILL);
        program.wait();
    }

    Document saved(const char* title, const char* name) const {
        awaitTitle(title);
        keys("ctrl+s");
        awaitTitle("Save");
        keys("ctrl+a");
        type(name);
        keys("Return");
        awaitTitle(name);
        return readDocument(scratch / name, builtInScenarios());
    }

    test::ScratchFolder home;
    test::ScratchFolder scratch;
};

}  // namespace kinelab::desktop
