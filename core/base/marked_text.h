#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

/// Marks an English literal for translation. Each `{}` in it stands for an argument of a Message. A translation may
/// put them in another order, as `{1}` and `{0}`.
#define KL_TEXT(literal) (::kinelab::MarkedText<::kinelab::placeholdersIn(literal)>(literal))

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

}  // namespace kinelab
