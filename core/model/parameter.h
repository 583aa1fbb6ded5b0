#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/message.h"
#include "core/base/units.h"
#include "core/formula/formula.h"

namespace kinelab {

/// The value `auto`: the model chooses.
struct Auto {
    bool operator==(const Auto&) const = default;
};

/// A parameter's value: a number in SI (whole for an integer), a switch, the name of a choice, `auto`, or a formula
/// that ties it to other parameters. A model is given what the formulas come to.
using Value = std::variant<double, bool, std::string, Auto, Formula>;

/// One value for each of a scenario's parameters, in their order.
using Values = std::vector<Value>;

struct Setting {
    std::string name;
    Value value;

    bool operator==(const Setting&) const = default;
};

/// Hard limits. Every allowed number is also finite.
struct Range {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    bool lowExcluded = false;
    bool highExcluded = false;

    bool contains(double value) const;
};

inline constexpr Range anyNumber{};
inline constexpr Range positive{.low = 0, .lowExcluded = true};
inline constexpr Range notNegative{.low = 0};
inline constexpr Range allowedDuration{.low = 0, .high = 3600, .lowExcluded = true};

constexpr Range between(double low, double high) {
    return {low, high};
}

/// What the slider spans. The box beside it takes anything allowed.
struct Slider {
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    bool cubic = false;  ///< the value grows with the cube of the knob's travel

    /// The value at a part of the knob's travel, from 0 to 1.
    double valueAt(double travel) const;
};

constexpr Slider linear(double low, double high) {
    return {low, high, false};
}

constexpr Slider logarithmic(double low, double high) {
    return {low, high, true};
}

/// For a value that spans decades and may also be 0, which a logarithmic slider cannot reach.
constexpr Slider fromZeroTo(double high) {
    return {.low = 0, .high = high, .cubic = true};
}

enum class ParameterType { real, integer, boolean, choice };

/// What a parameter is for. General code asks for this, and never for a name or a heading.
enum class ParameterRole {
    property,  ///< of the machine or its surroundings
    start,     ///< a position or a velocity at time zero
    duration,  ///< how long the run lasts, in s
    timeStep,  ///< the solver's setting to shorten when a run diverges
    solver,    ///< any other setting of how the run is computed
};

struct Option {
    std::string name;
    Message label;
};

/// The label of a parameter, channel or result for a place without a heading, such as an axis or a list.
template <class Item>
const Message& fullLabelOf(const Item& item) {
    return item.fullLabel.empty() ? item.label : item.fullLabel;
}

/// A parameter, channel or result, as a message names it.
template <class Item>
Field fieldOf(const Item& item) {
    return {item.name, fullLabelOf(item)};
}

/// Everything that forms, files, `--set` and the manual know about one parameter.
struct Parameter {
    std::string name;
    Message label;
    Message fullLabel;  ///< if `label` needs its group's heading to make sense: "Arm length" for "Length"
    ParameterRole role = ParameterRole::property;
    ParameterType type = ParameterType::real;
    Unit unit = units::none;
    Range allowed;
    Slider slider;
    bool takesAuto = false;
    std::vector<Option> choices;
    Message group;
    Message help;
    Value defaultValue;
    /// The first file format that has it. Files leave a later one out while it has its default, and so stay readable by
    /// earlier releases.
    int sinceFormat = 1;
    std::size_t part = 0;  ///< the one of the NumberedParts that it belongs to, from 1; 0 for none

    bool isNumber() const { return type == ParameterType::real || type == ParameterType::integer; }

    bool isSolverSetting() const { return role == ParameterRole::timeStep || role == ParameterRole::solver; }

    /// What is allowed, in words: "a whole number from 1 to 100".
    Message allowedText() const;

    bool allows(const Value& value) const;

    /// Throws InputError unless the value is allowed.
    void check(const Value& value) const;

    /// Reads and checks a value as users type it, or arithmetic without names. A bare number, or arithmetic on bare
    /// numbers, is multiplied by `bareSize`.
    Value parse(std::string_view text, double bareSize = 1) const;

    /// What a formula came to, as a value: round-off does not keep it from being whole. Throws InputError if it is not
    /// allowed.
    double checkedOutcome(std::string_view formula, double number) const;

    /// For people: "30°", "Alternating", "auto".
    Message shown(const Value& value, int digits = 4) const;
    /// The same in English.
    std::string format(const Value& value, UnitSystem system = UnitSystem::metric, int digits = 4) const;
};

/// The value in SI, as `parse` reads it back exactly: "0.5", "true", "auto".
std::string spell(const Value& value);

}  // namespace kinelab
