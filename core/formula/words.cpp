#include "core/formula/words.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/base/text.h"

namespace kinelab {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

}  // namespace

std::optional<NumberWord> numberAt(std::string_view text) {
    if (text.empty() || !(isDigit(text[0]) || text[0] == '.')) {
        return std::nullopt;
    }
    double value = NAN;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument) {
        return std::nullopt;
    }
    const std::string_view after = text.substr(end - text.data());
    std::string_view rest = after;
    for (const std::string_view sign : {"°", "µ", "μ", "%"}) {
        takePrefix(rest, sign);
    }
    rest.remove_prefix(nameAt(rest).size());
    const std::string_view unit = after.substr(0, after.size() - rest.size());
    return NumberWord{value * sizeOfUnit(unit).value_or(NAN), unit, text.size() - rest.size()};
}

std::string_view nameAt(std::string_view text) {
    if (text.empty() || !isLetter(text[0])) {
        return {};
    }
    std::size_t length = 1;
    while (length < text.size() && (isLetter(text[length]) || isDigit(text[length]) || text[length] == '_' ||
                                    (text[length] == '.' && length + 1 < text.size() && isLetter(text[length + 1])))) {
        ++length;
    }
    return text.substr(0, length);
}

std::size_t charactersIn(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

}  // namespace kinelab
