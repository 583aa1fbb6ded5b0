#pragma once

#include <string>
#include <vector>

#include "core/files/experiment/document.h"

namespace kinelab {

/// The document that a command line names. `source` is a scenario's name or an experiment file. On top of it come the
/// preset, unless its name is empty, and then each "NAME=VALUE". Throws InputError unless the outcome can be run.
Document loadSource(const std::string& source, const std::string& preset, const std::vector<std::string>& assignments,
                    const Catalog& catalog);

}  // namespace kinelab
