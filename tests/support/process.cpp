#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <thread>

namespace kinelab::test {
namespace {

std::vector<std::string> changedEnvironment(const Environment& changes) {
    std::vector<std::string> entries;
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string entry = *inherited;
        if (!changes.contains(entry.substr(0, entry.find('=')))) {
            entries.push_back(entry);
        }
    }
    for (const auto& [name, value] : changes) {
        if (!value.empty()) {
            entries.emplace_back(name).append("=").append(value);
        }
    }
    return entries;
}

std::vector<char*> nullTerminated(const std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        pointers[i] = const_cast<char*>(words[i].c_str());
    }
    return pointers;
}

}  // namespace

Process::Process(const std::vector<std::string>& words, const ProcessOptions& options) : timeout_(options.timeout) {
    writeFile(streams_ / "in", options.input);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, (streams_ / "in").c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (streams_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (streams_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    if (!options.folder.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());
    }
    const std::vector<std::string> environment = changedEnvironment(options.environment);
    const int error = posix_spawnp(&id_, words.front().c_str(), &actions, nullptr, nullTerminated(words).data(),
                                   nullTerminated(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start " + words.front());
    }
}

Process::~Process() {
    if (id_ > 0) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

void Process::signal(int number) const {
    if (id_ > 0) {
        kill(id_, number);
    }
}

ProcessResult Process::wait() {
    int status = 0;
    if (id_ <= 0 || !eventually([&] { return waitpid(id_, &status, WNOHANG) == id_; }, timeout_)) {
        throw std::runtime_error("the program did not end in time. It said: " + readFile(streams_ / "err"));
    }
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), readFile(streams_ / "out"),
            readFile(streams_ / "err")};
}

ProcessResult runProgram(const std::vector<std::string>& words, const ProcessOptions& options) {
    return Process(words, options).wait();
}

ProcessResult runCli(std::vector<std::string> arguments, const ProcessOptions& options) {
    arguments.insert(arguments.begin(), programPath("kinelab-cli"));
    return runProgram(arguments, options);
}

bool eventually(const std::function<bool()>& condition, std::chrono::seconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

const Environment& germanLocale() {
    static const ScratchFolder folder;
    static const Environment environment = [] {
        const std::string name = "de_DE.UTF-8";
        const ProcessResult made = runProgram({"localedef", "-i", "de_DE", "-f", "UTF-8", folder / name});
        Environment german{{"LOCPATH", folder.path()}, {"LC_ALL", name}, {"LANG", name}, {"LANGUAGE", ""}};
        if (runProgram({"locale", "decimal_point"}, {.environment = german}).out != ",\n") {
            throw std::runtime_error("cannot make a German locale: " + made.err);
        }
        return german;
    }();
    return environment;
}

}  // namespace kinelab::test
