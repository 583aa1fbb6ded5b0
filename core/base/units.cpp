#include "core/base/units.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "core/base/text.h"
#include "core/base/unit_doubt.h"
#include "core/base/unit_symbols.h"

namespace kinelab {
namespace {

/// True for a minus.
bool takeSign(std::string_view& text) {
    const bool negative = takePrefix(text, "-") || takePrefix(text, "−");
    if (!negative) {
        takePrefix(text, "+");
    }
    return negative;
}

/// Takes a number without a sign, which may end in a fraction before a unit: "18 1/2 in", "3/4 in".
std::optional<double> takeAmount(std::string_view& text) {
    const auto takeNumber = [](std::string_view& from) {
        double number = NAN;
        from.remove_prefix(std::from_chars(from.data(), from.data() + from.size(), number).ptr - from.data());
        return number;
    };
    const auto takeFraction = [&](std::string_view& from) {
        std::string_view rest = trimmed(from);
        const double above = rest.starts_with('-') ? NAN : takeNumber(rest);
        const double below = takePrefix(rest, "/") && !rest.starts_with('-') ? takeNumber(rest) : NAN;
        const bool found = above == std::floor(above) && below >= 1 && below == std::floor(below) && !rest.empty();
        from = found ? rest : from;
        return found ? std::optional(above / below) : std::nullopt;
    };
    if (const auto fraction = takeFraction(text)) {
        return fraction;
    }
    const double number = takeNumber(text);
    const double amount = number + (text.starts_with(' ') ? takeFraction(text).value_or(0) : 0);
    return std::isfinite(amount) && !std::signbit(number) ? std::optional(amount) : std::nullopt;
}

/// As a tape measure reads: "18 1/2 in", "1ft 6in" or "2 lb 4 oz". Gives the amount in the last unit, and that unit.
std::optional<std::pair<double, std::string_view>> tapeReading(std::string_view text) {
    const bool hasFraction = text.find('/') < text.find_first_not_of("0123456789 /");
    const auto first = takeAmount(text);
    const std::string_view unit = trimmed(text.substr(0, text.find_first_of("0123456789")));
    const auto larger = first && !unit.empty() ? parseUnit(unit) : std::nullopt;
    if (!larger) {
        return std::nullopt;
    }
    text = trimmed(trimmed(text).substr(unit.size()));
    if (text.empty()) {
        return hasFraction ? std::optional(std::pair(*first, unit)) : std::nullopt;
    }
    const auto second = takeAmount(text);
    const auto smaller = second && !trimmed(text).empty() ? parseUnit(text) : std::nullopt;
    if (!smaller || smaller->dimension != larger->dimension || smaller->size >= larger->size) {
        return std::nullopt;
    }
    return std::pair(*first * larger->size / smaller->size + *second, trimmed(text));
}

Message expectedUnit(const Unit& kind) {
    if (kind.si.empty()) {
        return KL_TEXT("give a plain number");
    }
    if (kind.customary == kind.si) {
        return {KL_TEXT("give a unit of {}, such as {}"), kind.noun, kind.si};
    }
    return {KL_TEXT("give a unit of {}, such as {} or {}"), kind.noun, kind.si,
            kind.customary == "°" ? "deg" : kind.customary};
}

/// As "2.500e-12": the zeros at the end count too.
std::string withAllDigits(double number, int digits) {
    const std::string text = fmt::format("{:.{}e}", number, digits - 1);
    const std::size_t mark = text.find('e');
    const int power = mark == std::string::npos ? 0 : std::stoi(text.substr(mark + 1));
    return text.substr(0, mark) + (power == 0 ? "" : fmt::format("e{}", power));
}

std::string withSymbol(const std::string& number, std::string_view symbol) {
    const bool attached = symbol.empty() || symbol == "°" || symbol == "%";
    return fmt::format("{}{}{}", number, attached ? "" : " ", symbol);
}

}  // namespace

ShownUnit shownUnit(const Unit& unit, UnitSystem system) {
    const std::string_view symbol = system == UnitSystem::metric ? unit.metric : unit.customary;
    return {symbol, symbol == unit.si ? 1 : sizeOfUnit(symbol, unit)};
}

std::optional<double> sizeOfUnit(std::string_view symbol) {
    const auto measure = parseUnit(symbol);
    return measure ? std::optional(measure->size) : std::nullopt;
}

double sizeOfUnit(std::string_view symbol, const Unit& kind) {
    auto measure = parseUnit(symbol);
    if (!measure) {
        throw InputError({KL_TEXT("{} is not a known unit; {}"), inQuotes(symbol), expectedUnit(kind)});
    }
    const Dimension wanted = parseUnit(kind.si).value().dimension;
    const bool angleLeftOut = wanted[0] != 0 && wanted[3] != 0 && measure->dimension[3] == 0;
    if (angleLeftOut) {
        measure->dimension[3] = wanted[3];  // Engineers write N m s for N m s/rad.
    }
    if (measure->dimension != wanted) {
        throw InputError({KL_TEXT("{} is a unit of the wrong kind; {}"), inQuotes(symbol), expectedUnit(kind)});
    }
    if (angleLeftOut && symbol.find("Hz") != std::string_view::npos) {
        UnitDoubtListener::report(
            {KL_TEXT(
                 "{} is read with 1 Hz as 1 rad/s. If you mean turns a second, write rps for Hz; otherwise write {}."),
             inQuotes(symbol), kind.si});
    }
    return measure->size;
}

std::optional<std::string_view> unitOfQuantity(std::string_view text) {
    text = trimmed(text);
    takeSign(text);
    if (const auto reading = tapeReading(text)) {
        return reading->second;
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view symbol = trimmed(text.substr(end - text.data()));
    return error != std::errc::invalid_argument && parseUnit(symbol) ? std::optional(symbol) : std::nullopt;
}

double parseQuantity(std::string_view text, const Unit& kind, double bareSize) {
    text = trimmed(text);
    const bool negative = takeSign(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::result_out_of_range) {
        throw InputError(KL_TEXT("it is too large or too small for a number"));
    }
    if (error != std::errc() || text.starts_with('-') || !std::isfinite(number)) {
        throw InputError(KL_TEXT("it is not a finite number"));
    }
    std::string_view symbol = trimmed(text.substr(end - text.data()));
    if (const auto reading = tapeReading(text)) {
        std::tie(number, symbol) = *reading;
    }
    if (symbol.starts_with(',')) {
        throw InputError(KL_TEXT("write it with a decimal point, and no comma"));
    }
    const double value = (negative ? -number : number) * (symbol.empty() ? bareSize : sizeOfUnit(symbol, kind));
    if (!std::isfinite(value)) {
        throw InputError(KL_TEXT("it is too large for a number"));
    }
    return value;
}

std::string formatQuantity(double value, const Unit& unit, UnitSystem system, int digits) {
    const ShownUnit shown = shownUnit(unit, system);
    return withSymbol(shortNumber(shown.fromSi(value), digits), shown.symbol);
}

std::string formatWithError(double value, double error, const Unit& unit, UnitSystem system) {
    const ShownUnit shown = shownUnit(unit, system);
    const double number = shown.fromSi(value);
    const double size = shown.fromSi(error);
    const double places = 1 - std::floor(std::log10(size));
    if (!std::isfinite(places)) {
        return withSymbol(shortNumber(number, 10) + " ± " + shortNumber(size, 2), shown.symbol);
    }
    if (places < 0 || places > 9) {
        const double digits = std::clamp(std::floor(std::log10(std::abs(number))) + 1 + places, 1.0, 17.0);
        return withSymbol(withAllDigits(number, static_cast<int>(digits)) + " ± " + withAllDigits(size, 2),
                          shown.symbol);
    }
    return withSymbol(fmt::format("{0:.{2}f} ± {1:.{2}f}", number, size, static_cast<int>(places)), shown.symbol);
}

}  // namespace kinelab
