#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/system/output_file.h"

namespace kinelab::cli {

/// Where an option such as --csv sends its text: to a file, to standard output for "-", or nowhere for "".
/// Make it before the work, so that a file that cannot be written is found at once.
class OutputTarget {
public:
    explicit OutputTarget(const std::string& name) : standardOutput_(name == "-") {
        if (!name.empty() && !standardOutput_) {
            file_.emplace(name);
        }
    }

    bool wanted() const { return standardOutput_ || file_; }
    bool isStandardOutput() const { return standardOutput_; }

    void write(std::string_view text) {
        if (file_) {
            file_->write(text);
        } else if (standardOutput_) {
            writeStandardOutput(text);
        }
    }

    void commit() {
        if (file_) {
            file_->commit();
        }
    }

private:
    bool standardOutput_;
    std::optional<OutputFile> file_;
};

}  // namespace kinelab::cli
