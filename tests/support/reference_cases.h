#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

/// The cases in tests/cases. One gives a scenario or a `file`, parameters, and either `expect`, or `refused` with a
/// word that the message `names`. It may also give a `command` other than run, `arguments`, and a `data` file.
namespace kinelab::test {

struct ReferenceCase {
    std::string name;
    nlohmann::json definition;

    /// The scenario's name, or the file's path.
    std::string source() const;
    /// Each "NAME=VALUE".
    std::vector<std::string> assignments() const;
    bool refused() const { return definition.value("refused", false); }

    /// A number holds within atol + rtol × |expected|; {"min", "max"} is a band; anything else must be equal.
    bool holds(const nlohmann::json& got, const nlohmann::json& expected) const;
};

void PrintTo(const ReferenceCase& reference, std::ostream* out);

/// Those that need the command line, or those that do not.
std::vector<ReferenceCase> referenceCases(bool ofTheCommandLine);

}  // namespace kinelab::test
