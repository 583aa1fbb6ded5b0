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

    bool operator==(const Amendments&) const = default;
};

/// Throws InputError, though not for values that do not go together.
void amend(Document& document, const Amendments& amendments);

/// The document that a command line names. `source` is a scenario's name or an experiment file. Throws InputError
/// unless the outcome can be run.
Document loadSource(const std::string& source, const Amendments& amendments, const Catalog& catalog);

}  // namespace kinelab
