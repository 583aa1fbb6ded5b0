#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"

namespace kinelab {

/// Without the white space at both ends, no-break spaces included.
std::string_view trimmed(std::string_view text);

/// Takes `prefix` off the front of `text`, if it is there.
inline bool takePrefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// With ASCII letters in lower case, whatever the locale.
std::string lowerCase(std::string_view text);

/// A user's text for a message: in quotes, cut if long, with control characters replaced.
std::string inQuotes(std::string_view text);

std::string joined(std::span<const std::string> words, std::string_view separator = ", ");

/// The shortest spelling that reads back as the same double, whatever the locale.
std::string exactNumber(double value);

/// For people: at most `digits` significant digits, with an exponent only when very large or small.
std::string shortNumber(double value, int digits = 4);

/// The largest of 1, 2 and 5 times a power of ten that is not above `value`, which is positive.
double roundNumberBelow(double value);

/// The known name that a misspelled one most likely stands for, if any is near.
std::optional<std::string> nearestName(std::string_view name, std::span<const std::string> known);

/// "unknown parameter 'spin'; did you mean 'spin_rate'? Allowed: ...", where `kind` is "parameter".
InputError unknownName(const Message& kind, std::string_view name, std::span<const std::string> known);

/// The `name` of each item.
template <class Items>
std::vector<std::string> namesOf(const Items& items) {
    std::vector<std::string> names;
    names.reserve(std::size(items));
    for (const auto& item : items) {
        names.push_back(item.name);
    }
    return names;
}

/// The position of the item with this `name`.
template <class Items>
std::optional<std::size_t> findNamed(const Items& items, std::string_view name) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    return found == std::end(items) ? std::nullopt : std::optional<std::size_t>(found - std::begin(items));
}

/// As findNamed, but throws unknownName.
template <class Items>
std::size_t indexOfNamed(const Items& items, std::string_view name, const Message& kind) {
    if (const auto index = findNamed(items, name)) {
        return *index;
    }
    throw unknownName(kind, name, namesOf(items));
}

}  // namespace kinelab
