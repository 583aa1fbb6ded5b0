#include "core/base/units.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

#include "core/base/text.h"
#include "core/base/unit_doubt.h"

namespace kinelab {
namespace {

/// Powers of mass, length, time and angle. Angle counts, so that hertz is never taken for radians a second.
using Dimension = std::array<int, 4>;

struct Measure {
    double size = 1;
    Dimension dimension{};
};

struct NamedUnit {
    std::string_view names;  ///< each between spaces
    Measure measure;
};

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double pound = 0.45359237;
constexpr double poundForce = pound * 9.80665;
constexpr Dimension ofMass{1, 0, 0, 0};
constexpr Dimension ofLength{0, 1, 0, 0};
constexpr Dimension ofTime{0, 0, 1, 0};
constexpr Dimension ofAngle{0, 0, 0, 1};
constexpr Dimension ofSpeed{0, 1, -1, 0};
constexpr Dimension ofForce{1, 1, -2, 0};
constexpr Dimension ofEnergy{1, 2, -2, 0};

constexpr auto namedUnits = std::to_array<NamedUnit>({
    {" m meter meters metre metres ", {1, ofLength}},
    {" km ", {1e3, ofLength}},
    {" cm ", {1e-2, ofLength}},
    {" mm ", {1e-3, ofLength}},
    {" um µm μm ", {1e-6, ofLength}},
    {" in inch inches \" ", {0.0254, ofLength}},
    {" ft foot feet ' ", {0.3048, ofLength}},
    {" yd yard yards ", {0.9144, ofLength}},
    {" mi mile miles ", {1609.344, ofLength}},
    {" kg Kg kilogram kilograms ", {1, ofMass}},
    {" g gram grams ", {1e-3, ofMass}},
    {" mg ", {1e-6, ofMass}},
    {" t tonne tonnes ", {1e3, ofMass}},
    {" lb lbs lbm pound pounds ", {pound, ofMass}},
    {" oz ounce ounces ", {pound / 16, ofMass}},
    {" slug slugs ", {poundForce / 0.3048, ofMass}},
    {" s sec secs second seconds ", {1, ofTime}},
    {" ms ", {1e-3, ofTime}},
    {" us µs μs ", {1e-6, ofTime}},
    {" min minute minutes ", {60, ofTime}},
    {" h hr hour hours ", {3600, ofTime}},
    {" rad radian radians ", {1, ofAngle}},
    {" deg degree degrees ° º ", {fullTurn / 360, ofAngle}},
    {" rev turn turns ", {fullTurn, ofAngle}},
    {" rpm RPM ", {fullTurn / 60, {0, 0, -1, 1}}},
    {" rps ", {fullTurn, {0, 0, -1, 1}}},
    {" Hz ", {1, {0, 0, -1, 0}}},
    {" mph ", {0.44704, ofSpeed}},
    {" kph ", {1 / 3.6, ofSpeed}},
    {" kn knot knots ", {1852.0 / 3600, ofSpeed}},
    {" N newton newtons ", {1, ofForce}},
    {" kN ", {1e3, ofForce}},
    {" mN ", {1e-3, ofForce}},
    {" lbf ", {poundForce, ofForce}},
    {" kgf ", {9.80665, ofForce}},
    {" Ns ", {1, {1, 1, -1, 0}}},
    {" Nms ", {1, {1, 2, -1, 0}}},
    {" J Nm joule joules ", {1, ofEnergy}},
    {" kJ ", {1e3, ofEnergy}},
    {" mJ ", {1e-3, ofEnergy}},
    {" % ", {0.01, {}}},
});

/// Takes `prefix` off the front of `text`, if it is there.
bool take(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

bool takeSeparator(std::string_view& text) {
    return take(text, " ") || take(text, "*") || take(text, "·") || take(text, "⋅") || take(text, "\u00a0");
}

/// Takes "²", "^2", "2" or "^-1"; the power is 1 if there is none.
std::optional<int> takePower(std::string_view& text) {
    const bool caret = take(text, "^");
    const int sign = take(text, "-") || take(text, "⁻") ? -1 : 1;
    static constexpr std::array<std::string_view, 6> digits{"1", "2", "3", "¹", "²", "³"};
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (take(text, digits[i])) {
            return sign * static_cast<int>(i % 3 + 1);
        }
    }
    return caret || sign < 0 ? std::nullopt : std::optional(1);
}

/// Takes the longest unit name that `text` starts with.
std::optional<Measure> takeName(std::string_view& text) {
    for (std::size_t length = std::min<std::size_t>(text.size(), 10); length > 0; --length) {
        const std::string_view word = text.substr(0, length);
        const char next = length < text.size() ? lowerCase(text.substr(length, 1)).front() : ' ';
        if (word.find(' ') != std::string_view::npos || (next >= 'a' && next <= 'z')) {
            continue;
        }
        const std::string spaced = fmt::format(" {} ", word);
        for (const NamedUnit& unit : namedUnits) {
            if (unit.names.find(spaced) != std::string_view::npos) {
                text.remove_prefix(length);
                return unit.measure;
            }
        }
    }
    return std::nullopt;
}

/// Reads a product of units, up to the end or a closing bracket. A slash divides by the next factor only.
std::optional<Measure> takeProduct(std::string_view& text, bool bracketed) {
    Measure product;
    while (!text.empty() && !(bracketed && text.starts_with(')'))) {
        const int sign = take(text, "/") ? -1 : 1;
        while (takeSeparator(text)) {
        }
        std::optional<Measure> factor;
        if (!bracketed && take(text, "(")) {
            factor = takeProduct(text, true);
            if (!take(text, ")")) {
                return std::nullopt;
            }
        } else {
            factor = takeName(text);
        }
        const auto power = takePower(text);
        if (!factor || !power) {
            return std::nullopt;
        }
        product.size *= std::pow(factor->size, sign * *power);
        for (std::size_t i = 0; i < product.dimension.size(); ++i) {
            product.dimension[i] += sign * *power * factor->dimension[i];
        }
        while (takeSeparator(text)) {
        }
    }
    return product;
}

std::optional<Measure> parseUnit(std::string_view symbol) {
    constexpr std::size_t longestSymbol = 40;
    symbol = trimmed(symbol);
    return symbol.size() > longestSymbol ? std::nullopt : takeProduct(symbol, false);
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

double parseQuantity(std::string_view text, const Unit& kind, double bareSize) {
    text = trimmed(text);
    const bool negative = take(text, "-") || take(text, "−");
    if (!negative) {
        take(text, "+");
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::result_out_of_range) {
        throw InputError(KL_TEXT("it is too large or too small for a number"));
    }
    if (error != std::errc() || text.starts_with('-') || !std::isfinite(number)) {
        throw InputError(KL_TEXT("it is not a finite number"));
    }
    const std::string_view symbol = trimmed(text.substr(end - text.data()));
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
