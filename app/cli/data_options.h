#pragma once

#include <string>
#include <utility>
#include <vector>

#include "app/cli/command.h"

namespace kinelab::cli {

/// The options that read a table, match its columns and line them up with the model.
std::vector<Argument> dataArguments();

/// The columns that --data and --match name, or else the document's own, as the other options adjust them.
/// It says on standard error how many rows it used and skipped.
std::vector<Measurement> loadData(const Invocation& invocation, const Document& document);

/// The two sides of "NAME=VALUE" or "FROM:TO". Throws InputError, which shows the `option` and its `form`.
std::pair<std::string, std::string> splitAt(char mark, std::string_view text, std::string_view option,
                                            std::string_view form);

/// The table of --data, by --given, --match and --sigma.
Trials loadTrials(const Invocation& invocation, const Scenario& scenario);

}  // namespace kinelab::cli
