#pragma once

#include <span>

#include "core/model/parameter.h"

/// Parameters whose values are formulas of other parameters.
namespace kinelab {

/// What a tie may use.
std::vector<std::string> numericNames(std::span<const Parameter> parameters);

/// As Parameter::parse, but a formula stays one, and may use these parameters.
Value parseValueOrTie(const Parameter& parameter, std::string_view text, std::span<const Parameter> parameters,
                      double bareSize = 1);

bool hasTies(const Values& values);

/// With each formula replaced by what it comes to. Throws InputError for an unknown name, a cycle, or a number that is
/// not allowed.
Values resolveTies(std::span<const Parameter> parameters, Values values);

/// The refusal of what was typed for this name, for a fault that FormulaError or another reader has found.
InputError badFormula(const Field& field, std::string_view text, const InputError& fault);

}  // namespace kinelab
