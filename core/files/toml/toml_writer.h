#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/model/parameter.h"

namespace kinelab {

/// Spellings of TOML values that read back exactly. Files are written line by line with these, since toml++ would
/// sort the keys, drop the comments and print 0.1 with seventeen digits.
std::string tomlNumber(double value);
std::string tomlText(std::string_view text);
std::string tomlValue(const Value& value);
/// Of values already spelled. A long list is broken into lines.
std::string tomlList(std::span<const std::string> items);
std::string tomlNumbers(std::span<const double> numbers);

/// "key = value", with a comment if there is one, and a line feed.
std::string tomlLine(std::string_view key, std::string_view spelledValue, std::string_view comment = {});

/// The line for a text, or nothing if that is empty.
std::string tomlTextLine(std::string_view key, std::string_view text);

}  // namespace kinelab
