#pragma once

#include <span>

#include "app/cli/command.h"

namespace kinelab::cli {

/// Finds the command that the words ask for, and fills in what it was given. Throws InputError.
/// Gives nothing if they asked for the help or the version, which it has then printed.
const Command* parseCommandLine(std::span<char*> words, std::span<const Command> commands, Invocation& invocation);

}  // namespace kinelab::cli
