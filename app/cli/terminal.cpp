#include "app/cli/terminal.h"

#include <fmt/core.h>

#include <cstdio>
#include <utility>

#include "core/system/output_file.h"

namespace kinelab::cli {
namespace {

using namespace std::chrono_literals;

constexpr const char* clearLine = "\r\033[K";

}  // namespace

void printNote(std::string_view lead, std::string_view message) {
    std::fputs(fmt::format("{}: {}\n", lead, message).c_str(), stderr);
}

ProgressLine::ProgressLine(std::string label)
    : label_(std::move(label)),
      onTerminal_(standardErrorIsTerminal()),
      due_(std::chrono::steady_clock::now() + 500ms) {}

ProgressLine::~ProgressLine() {
    if (shown_) {
        std::fputs(clearLine, stderr);
    }
}

void ProgressLine::show(double part) {
    if (!onTerminal_ && shortcut_.empty()) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    const auto left = timeLeft_.at(part);
    if (left > TimeLeft::longWait && !shortcut_.empty()) {
        std::fputs(shown_ ? clearLine : "", stderr);
        printNote("note", timeLeftText(*left).english() + "; " + std::exchange(shortcut_, {}).english());
    }
    if (const auto now = std::chrono::steady_clock::now(); onTerminal_ && now >= due_) {
        due_ = now + 100ms;
        shown_ = true;
        std::fputs(fmt::format("{}{} {:.0f}%{}", clearLine, label_, 100 * part,
                               left ? ", " + timeLeftText(*left).english() : "")
                       .c_str(),
                   stderr);
    }
}

}  // namespace kinelab::cli
