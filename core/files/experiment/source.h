#pragma once

#include <string>
#include <vector>

#include "core/files/experiment/document.h"

namespace kinelab {

/// What a command line lays over its source, in this order.
struct Amendments {
    std::vector<std::string> channels;  ///< as parseUserChannel takes them
    std::vector<std::string> results;
    std::string preset;                    ///< empty for none
    std::vector<std::string> assignments;  ///< each "NAME=VALUE"
};

/// The document that a command line names. `source` is a scenario's name or an experiment file. Throws InputError
/// unless the outcome can be run.
Document loadSource(const std::string& source, const Amendments& amendments, const Catalog& catalog);

}  // namespace kinelab
