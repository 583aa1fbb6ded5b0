#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/scenario.h"

/// Reading and checking the values between which a sweep, a search or a fit varies a parameter.
namespace kinelab {

/// What follows `--vary`: a parameter, and the text after "NAME=". Throws InputError, which shows the `form`.
std::pair<const Parameter&, std::string_view> variedParameter(std::string_view text, const Scenario& scenario,
                                                              std::string_view form);

/// One end of a range. Throws InputError unless the parameter is a number, and allows this one.
double parseRangeEnd(std::string_view text, const Parameter& parameter);

/// Throws InputError unless the parameter is a number that allows both ends, and `low` is below `high`.
void checkRange(const Parameter& parameter, double low, double high);

/// Throws InputError if a name is there twice.
void checkVariedOnce(const std::vector<std::string>& names);

}  // namespace kinelab
