#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/marked_text.h"

namespace kinelab {

/// A kind of quantity, by the symbols of its units. Every number inside Kinelab and in its files is in `si`.
struct Unit {
    std::string_view si;
    std::string_view customary = si;  ///< shown to those who choose US customary units
    std::string_view metric = si;     ///< shown otherwise
    MarkedText<0> noun = KL_TEXT("plain number");

    bool operator==(const Unit&) const = default;
};

namespace units {
inline constexpr Unit none{.si = ""};
inline constexpr Unit fraction{.si = "", .customary = "%", .metric = "%"};
inline constexpr Unit seconds{.si = "s", .noun = KL_TEXT("time")};
inline constexpr Unit meters{.si = "m", .customary = "ft", .noun = KL_TEXT("length")};
inline constexpr Unit kilograms{.si = "kg", .customary = "lb", .noun = KL_TEXT("mass")};
inline constexpr Unit radians{.si = "rad", .customary = "°", .metric = "°", .noun = KL_TEXT("angle")};
inline constexpr Unit hertz{.si = "Hz", .noun = KL_TEXT("frequency")};
inline constexpr Unit radiansPerSecond{.si = "rad/s", .noun = KL_TEXT("angular speed")};
inline constexpr Unit metersPerSecond{.si = "m/s", .customary = "ft/s", .noun = KL_TEXT("speed")};
inline constexpr Unit acceleration{
    .si = "m/s^2", .customary = "ft/s²", .metric = "m/s²", .noun = KL_TEXT("acceleration")};
inline constexpr Unit newtons{.si = "N", .customary = "lbf", .noun = KL_TEXT("force")};
inline constexpr Unit joules{.si = "J", .customary = "ft lbf", .noun = KL_TEXT("energy")};
inline constexpr Unit torque{.si = "N m", .customary = "lbf ft", .noun = KL_TEXT("torque")};
inline constexpr Unit angularAcceleration{
    .si = "rad/s^2", .customary = "rad/s²", .metric = "rad/s²", .noun = KL_TEXT("angular acceleration")};
inline constexpr Unit newtonsPerMeter{.si = "N/m", .customary = "lbf/ft", .noun = KL_TEXT("stiffness")};
inline constexpr Unit linearDamping{.si = "N s/m", .customary = "lbf s/ft", .noun = KL_TEXT("damping")};
inline constexpr Unit angularDamping{
    .si = "N m s/rad", .customary = "lbf ft s/rad", .noun = KL_TEXT("angular damping")};
inline constexpr Unit impulse{.si = "N s", .customary = "lbf s", .noun = KL_TEXT("impulse")};
inline constexpr Unit momentum{.si = "kg m/s", .customary = "lb ft/s", .noun = KL_TEXT("momentum")};
inline constexpr Unit angularMomentum{
    .si = "kg m^2/s", .customary = "lb ft²/s", .metric = "kg m²/s", .noun = KL_TEXT("angular momentum")};
inline constexpr Unit inertia{
    .si = "kg m^2", .customary = "lb ft²", .metric = "kg m²", .noun = KL_TEXT("moment of inertia")};
inline constexpr Unit areaDensity{
    .si = "kg/m^2", .customary = "lb/ft²", .metric = "kg/m²", .noun = KL_TEXT("mass per area")};
inline constexpr Unit density{.si = "kg/m^3", .customary = "lb/ft³", .metric = "kg/m³", .noun = KL_TEXT("density")};
}  // namespace units

/// A value in SI, which people see in their own units.
struct Quantity {
    double value = 0;
    Unit unit = units::none;
    int digits = 4;
};

enum class UnitSystem { metric, customary };

/// The unit in which people see a quantity.
struct ShownUnit {
    std::string_view symbol;
    double size = 1;  ///< in SI

    double fromSi(double value) const { return value / size; }
    double toSi(double value) const { return value * size; }
};

ShownUnit shownUnit(const Unit& unit, UnitSystem system = UnitSystem::metric);

/// The size in SI of a unit such as "cm", "lbf/in" or "m/s²", or nothing if it is not a unit at all.
std::optional<double> sizeOfUnit(std::string_view symbol);

/// The size in SI of a unit of the given kind. Throws InputError if it is unknown, or of another kind.
double sizeOfUnit(std::string_view symbol, const Unit& kind);

/// The kind of quantity that a user means by a unit, shown in that unit. Throws InputError if it is no unit.
Unit unitNamed(std::string_view symbol);

/// Of a slope against time, and of an area over time.
Unit perSecond(const Unit& unit);
Unit timesSecond(const Unit& unit);

/// What follows the number of a text such as "4.5 lb". Empty if the text is not one number, with or without a unit.
std::optional<std::string_view> unitOfQuantity(std::string_view text);

/// Reads "0.5", "30deg" or "4.5 lb" into SI. A bare number is multiplied by `bareSize`.
/// Throws InputError with the reason alone: the caller adds the field and the value.
double parseQuantity(std::string_view text, const Unit& kind, double bareSize = 1);

/// An SI value for people, with its unit: "12.53 rad/s", "30°".
std::string formatQuantity(double value, const Unit& unit, UnitSystem system = UnitSystem::metric, int digits = 4);

/// "21.003 ± 0.012 N/m": the error to two digits, and the value to the same decimal place.
std::string formatWithError(double value, double error, const Unit& unit, UnitSystem system = UnitSystem::metric);

}  // namespace kinelab
