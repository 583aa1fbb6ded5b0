#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "tests/support/paths.h"

namespace kinelab::test {

/// Changes to this process's environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

struct ProcessOptions {
    Environment environment;
    std::filesystem::path folder;  ///< to run in; by default this process's
    std::string input;
    std::chrono::seconds timeout{60};
};

struct ProcessResult {
    int status = 0;  ///< the exit code, or minus the signal that killed it
    std::string out;
    std::string err;
};

/// A program started without a shell, whose output is captured. It does not outlive this object.
class Process {
public:
    /// The first word is the program: a path, or a name on the PATH.
    explicit Process(const std::vector<std::string>& words, const ProcessOptions& options = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void signal(int number) const;

    /// Throws if the program outlasts its timeout.
    ProcessResult wait();

private:
    ScratchFolder streams_;
    std::chrono::seconds timeout_;
    pid_t id_ = 0;
};

ProcessResult runProgram(const std::vector<std::string>& words, const ProcessOptions& options = {});

/// Runs the built kinelab-cli.
ProcessResult runCli(std::vector<std::string> arguments, const ProcessOptions& options = {});

/// Whether the condition came true within the time.
bool eventually(const std::function<bool()>& condition, std::chrono::seconds timeout = std::chrono::seconds(20));

/// Selects a German locale, with decimal commas. It is compiled on first use, so the system need not have it.
const Environment& germanLocale();

}  // namespace kinelab::test
