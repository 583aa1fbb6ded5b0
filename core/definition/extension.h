#pragma once

#include "core/definition/definition.h"
#include "core/model/scenario.h"

namespace kinelab {

/// A definition that has been checked against its base scenario. The user's channels and results follow the base's.
struct Extension {
    Definition definition;
    /// Indices into the definition's lists, each after those that it uses.
    std::vector<std::size_t> channelOrder;
    std::vector<std::size_t> resultOrder;
    /// The base's results that no name of the user's hides.
    std::vector<std::size_t> keptResults;
};

/// The scenario's base with this definition, in place of any that it had. Equal definitions give the same scenario, so
/// their experiments compare equal. Throws InputError, with the names to change as its fields.
ScenarioPtr compile(const Scenario& scenario, const Definition& definition);

/// Empty for a scenario that extends none.
const Definition& definitionOf(const Scenario& scenario);

/// The names that a formula of the channels may use, and those that a formula of the results may.
std::vector<std::string> namesForChannels(const Description& description);
std::vector<std::string> namesForResults(const Description& description);

/// Throws FormulaError unless the formula uses only the one or the other.
void checkNamesIn(const Formula& formula, bool ofChannels, const Description& description);

}  // namespace kinelab
