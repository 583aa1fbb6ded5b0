#include "core/files/toml/toml_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/text.h"
#include "core/system/text_file.h"

namespace kinelab {

std::string tomlNumber(double value) {
    // "-0" would be read as an integer, which has no sign at zero.
    return value == 0 && std::signbit(value) ? "-0.0" : exactNumber(value);
}

std::string tomlText(std::string_view text) {
    const bool sound = isUtf8(text);
    std::string spelled = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') {
            spelled += {'\\', letter};
        } else if (code < 0x20 || code == 0x7f || (code >= 0x80 && !sound)) {
            spelled += fmt::format("\\u{:04x}", code);
        } else {
            spelled += letter;
        }
    }
    return spelled + '"';
}

std::string tomlValue(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return tomlNumber(*number);
    }
    return std::holds_alternative<bool>(value) ? spell(value) : tomlText(spell(value));
}

std::string tomlList(std::span<const std::string> items) {
    constexpr std::size_t width = 100;
    if (const std::string oneLine = joined(items); oneLine.size() <= width) {
        return "[" + oneLine + "]";
    }
    std::string list = "[";
    std::size_t column = width;
    for (const std::string& item : items) {
        if (column + item.size() > width || item.starts_with('[')) {
            list += "\n ";
            column = 0;
        }
        list.append(" ").append(item).append(",");
        column += item.size() + 2;
    }
    return list + "\n]";
}

std::string tomlNumbers(std::span<const double> numbers) {
    std::vector<std::string> items(numbers.size());
    std::ranges::transform(numbers, items.begin(), tomlNumber);
    return tomlList(items);
}

std::string tomlTextLine(std::string_view key, std::string_view text) {
    return text.empty() ? "" : tomlLine(key, tomlText(text));
}

std::string tomlLine(std::string_view key, std::string_view spelledValue, std::string_view comment) {
    constexpr std::string_view bareLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const bool bare = !key.empty() && key.find_first_not_of(bareLetters) == std::string_view::npos;
    return fmt::format("{} = {}{}{}\n", bare ? std::string(key) : tomlText(key), spelledValue,
                       comment.empty() ? "" : "  # ", comment);
}

}  // namespace kinelab
