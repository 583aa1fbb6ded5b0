#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

#include "core/run/forecast.h"

namespace kinelab::cli {

/// Writes "lead: message" on standard error.
void printNote(std::string_view lead, std::string_view message);

/// A line on standard error that shows how far the work has come, and goes when this object does.
/// It shows only on a terminal, and only for work that takes a while. Any thread may call it.
class ProgressLine {
public:
    explicit ProgressLine(std::string label);
    ~ProgressLine();

    /// If the work turns out to be long, a note says so once, with this advice. That needs no terminal.
    void adviseIfLong(Message shortcut) { shortcut_ = std::move(shortcut); }

    /// `part` is from 0 to 1.
    void show(double part);

private:
    std::string label_;
    bool onTerminal_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point due_;
    TimeLeft timeLeft_;
    Message shortcut_;
    std::mutex mutex_;
};

}  // namespace kinelab::cli
