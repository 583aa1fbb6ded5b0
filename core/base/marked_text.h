#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

/// Marks an English literal for translation. Each `{}` in it stands for an argument of a Message. A translation may
/// put them in another order, as `{1}` and `{0}`.
#define KL_TEXT(literal) (::kinelab::MarkedText<::kinelab::placeholdersIn(literal)>(literal))

/// The same for a text whose words depend on a count: its English for many and for one, which have the same `{}`.
/// A translation has as many forms as its language needs.
#define KL_COUNTED(many, one, count) \
    (::kinelab::CountedText<::kinelab::placeholdersIn(many)>{{many, one, static_cast<std::size_t>(count)}})

namespace kinelab {

consteval std::size_t placeholdersIn(std::string_view text) {
    return static_cast<std::size_t>(std::count(text.begin(), text.end(), '{'));
}

/// What KL_TEXT gives. Its type counts the placeholders, so a Message with too few arguments does not compile.
template <std::size_t Placeholders>
struct MarkedText {
    constexpr explicit MarkedText(const char* literal) : english(literal) {}

    bool operator==(const MarkedText& other) const { return std::string_view(english) == other.english; }

    const char* english;
};

struct PluralForms {
    const char* many;
    const char* one;
    std::size_t count;
};

/// What KL_COUNTED gives.
template <std::size_t Placeholders>
struct CountedText : PluralForms {};

}  // namespace kinelab
