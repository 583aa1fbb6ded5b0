#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace kinelab::test {

/// A command that asks for more than one of the limits allows.
struct PastLimit {
    std::string command;
    std::string refusal;  ///< a part of its message
};

/// One or more for every limit. The files that they read are written into the folder.
std::vector<PastLimit> pastEveryLimit(const std::filesystem::path& folder);

/// Runs it in that folder, with 1 GB of address space.
ProcessResult runWithinAGigabyte(const PastLimit& request, const std::filesystem::path& folder);

}  // namespace kinelab::test
