#include "core/base/unit_symbols.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "core/base/text.h"

namespace kinelab {
namespace {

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
constexpr Dimension ofPower{1, 2, -3, 0};
constexpr Dimension ofPressure{1, -1, -2, 0};

constexpr auto namedUnits = std::to_array<NamedUnit>({
    {" m meter meters metre metres metros mètres ", {1, ofLength}},
    {" km kilometer kilometers kilometre kilometres ", {1e3, ofLength}},
    {" dm ", {0.1, ofLength}},
    {" cm centimeter centimeters centimetre centimetres zentimeter centímetros centimètres ", {1e-2, ofLength}},
    {" mm millimeter millimeters millimetre millimetres milímetros millimètres ", {1e-3, ofLength}},
    {" um µm μm micrometer micrometers micrometre micrometres micron microns ", {1e-6, ofLength}},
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
    {" s sec secs second seconds sekunde sekunden segundos secondes ", {1, ofTime}},
    {" ms msec millisecond milliseconds millisekunden ", {1e-3, ofTime}},
    {" ns nanosecond nanoseconds ", {1e-9, ofTime}},
    {" us µs μs microsecond microseconds ", {1e-6, ofTime}},
    {" min minute minutes ", {60, ofTime}},
    {" h hr hour hours ", {3600, ofTime}},
    {" rad radian radians ", {1, ofAngle}},
    {" deg degree degrees ° º ", {fullTurn / 360, ofAngle}},
    {" rev turn turns ", {fullTurn, ofAngle}},
    {" rpm RPM ", {fullTurn / 60, {0, 0, -1, 1}}},
    {" rps ", {fullTurn, {0, 0, -1, 1}}},
    {" Hz hertz ", {1, {0, 0, -1, 0}}},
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
    {" W watt watts ", {1, ofPower}},
    {" kW ", {1e3, ofPower}},
    {" mW ", {1e-3, ofPower}},
    {" hp ", {550 * 0.3048 * poundForce, ofPower}},
    {" Pa ", {1, ofPressure}},
    {" kPa ", {1e3, ofPressure}},
    {" MPa ", {1e6, ofPressure}},
    {" GPa ", {1e9, ofPressure}},
    {" psi ", {poundForce / (0.0254 * 0.0254), ofPressure}},
    {" % ", {0.01, {}}},
});

bool takeSeparator(std::string_view& text) {
    return takePrefix(text, " ") || takePrefix(text, "*") || takePrefix(text, "·") || takePrefix(text, "⋅") ||
           takePrefix(text, "\u00a0");
}

/// Takes "²", "^2", "2" or "^-1"; the power is 1 if there is none.
std::optional<int> takePower(std::string_view& text) {
    if (takePrefix(text, " squared")) {
        return 2;
    }
    const bool caret = takePrefix(text, "^");
    const int sign = takePrefix(text, "-") || takePrefix(text, "−") || takePrefix(text, "⁻") ? -1 : 1;
    static constexpr std::array<std::string_view, 12> digits{"1", "2", "3", "4", "5", "6",
                                                             "¹", "²", "³", "⁴", "⁵", "⁶"};
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (takePrefix(text, digits[i])) {
            return sign * static_cast<int>(i % 6 + 1);
        }
    }
    return caret || sign < 0 ? std::nullopt : std::optional(1);
}

/// Takes the longest unit name that `text` starts with.
std::optional<Measure> takeName(std::string_view& text) {
    for (std::size_t length = std::min<std::size_t>(text.size(), 13); length > 0; --length) {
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
        const int sign = takePrefix(text, "/") || takePrefix(text, "per ") ? -1 : 1;
        while (takeSeparator(text)) {
        }
        std::optional<Measure> factor;
        if (!bracketed && takePrefix(text, "(")) {
            factor = takeProduct(text, true);
            if (!takePrefix(text, ")")) {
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

}  // namespace

std::optional<Measure> parseUnit(std::string_view symbol) {
    constexpr std::size_t longestSymbol = 40;
    symbol = trimmed(symbol);
    symbol.remove_prefix(symbol.starts_with("1/") ? 1 : 0);
    return symbol.size() > longestSymbol ? std::nullopt : takeProduct(symbol, false);
}

}  // namespace kinelab
