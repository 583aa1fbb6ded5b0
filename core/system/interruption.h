#pragma once

#include <stop_token>
#include <thread>

namespace kinelab {

inline constexpr int interruptedStatus = 130;

/// Turns Ctrl-C, SIGTERM and SIGHUP into a stop request. If the program has not ended half a second later, as when it
/// waits on a pipe, its temporary files are removed and it exits with `interruptedStatus`.
/// A closed pipe or a file size limit becomes a failed write, rather than a signal. A program makes one, in `main`.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

/// For the end of a program that has cleaned up. After Ctrl-C at a terminal, a shell ends its loop or its script only
/// if the program died of that signal. A signal that another program sent gives `interruptedStatus` instead.
void dieIfTheTerminalInterrupted();

}  // namespace kinelab
