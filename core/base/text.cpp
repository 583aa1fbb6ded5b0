#include "core/base/text.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace kinelab {
namespace {

constexpr std::size_t longestQuote = 80;

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replace = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replace, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string> nearestName(std::string_view name, std::span<const std::string> known) {
    const std::string wanted = lowerCase(name.substr(0, longestQuote));
    std::size_t best = std::max<std::size_t>(2, wanted.size() / 2) + 1;
    std::optional<std::string> nearest;
    for (const std::string& candidate : known) {
        const std::string lower = lowerCase(candidate.substr(0, longestQuote));
        std::size_t distance = editDistance(wanted, lower);
        if (wanted.size() >= 3 && lower.find(wanted) != std::string::npos) {
            distance = std::min<std::size_t>(distance, 2);
        }
        if (distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string_view trimmed(std::string_view text) {
    static constexpr std::array<std::string_view, 7> spaces{" ", "\t", "\r", "\n", "\u00a0", "\u2009", "\u202f"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) {
                text.remove_prefix(space.size());
            }
            if (text.ends_with(space)) {
                text.remove_suffix(space.size());
            }
        }
    }
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min(text.size(), longestQuote);
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0) == 0x80) {
        --length;  // Never cut inside a UTF-8 character.
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < 0x20 || c == 0x7f; }, '?');
    return fmt::format("'{}{}'", shown, length < text.size() ? "..." : "");
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        text.append(i == 0 ? "" : separator).append(words[i]);
    }
    return text;
}

std::string exactNumber(double value) {
    return fmt::format("{}", value);
}

std::string shortNumber(double value, int digits) {
    if (value == 0) {
        return "0";
    }
    std::string text = fmt::format("{:.{}g}", value, digits);
    const std::size_t exponent = text.find('e');
    if (exponent == std::string::npos) {
        return text;
    }
    if (std::abs(value) >= 1 && std::abs(value) < 1e7) {
        return fmt::format("{:.0f}", value);
    }
    const int power = std::stoi(text.substr(exponent + 1));
    return fmt::format("{}e{}", text.substr(0, exponent), power);
}

double roundNumberBelow(double value) {
    const int power = static_cast<int>(std::floor(std::log10(value) + 1e-12));
    const double leading = value / std::pow(10.0, power) + 1e-9;
    // Read from text, so that the result is the double nearest the round number.
    const std::string text = fmt::format("{}e{}", leading >= 5 ? 5 : (leading >= 2 ? 2 : 1), power);
    double rounded = value;
    std::from_chars(text.data(), text.data() + text.size(), rounded);
    return rounded;
}

InputError unknownName(const Message& kind, std::string_view name, std::span<const std::string> known) {
    const Message allowed = known.empty() ? KL_TEXT("none") : Message::verbatim(joined(known));
    if (const auto nearest = nearestName(name, known)) {
        return InputError({KL_TEXT("unknown {} {}; did you mean {}? Allowed: {}"), kind, inQuotes(name),
                           inQuotes(*nearest), allowed});
    }
    return InputError({KL_TEXT("unknown {} {}. Allowed: {}"), kind, inQuotes(name), allowed});
}

}  // namespace kinelab
