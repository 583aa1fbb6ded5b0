#include "core/model/parameter.h"

#include <fmt/core.h>

#include <cmath>

#include "core/model/text.h"

namespace kinelab {
namespace {

InputError refusal(const Parameter& parameter, std::string_view text, std::string_view reason) {
    return InputError(
        fmt::format("{} = {}: {}. Allowed: {}", parameter.name, inQuotes(text), reason, parameter.allowedText()),
        {parameter.name});
}

/// Why the value is not allowed; empty if it is.
std::string objection(const Parameter& parameter, const Value& value) {
    if (const auto* number = std::get_if<double>(&value); number != nullptr && parameter.isNumber()) {
        if (!std::isfinite(*number)) {
            return "it is not a finite number";
        }
        if (parameter.type == ParameterType::integer && *number != std::floor(*number)) {
            return "it is not a whole number";
        }
        return parameter.allowed.contains(*number) ? "" : "it is out of range";
    }
    if (const auto* name = std::get_if<std::string>(&value);
        name != nullptr && parameter.type == ParameterType::choice) {
        return findNamed(parameter.choices, *name) ? "" : "there is no such choice";
    }
    const bool fits = (std::holds_alternative<bool>(value) && parameter.type == ParameterType::boolean) ||
                      (std::holds_alternative<Auto>(value) && parameter.takesAuto);
    return fits ? "" : "it is the wrong kind of value";
}

std::string rangeText(const Range& range, const Unit& unit) {
    const auto limit = [&](double value) { return formatQuantity(value, unit, UnitSystem::metric, 6); };
    const bool hasLow = std::isfinite(range.low);
    const bool hasHigh = std::isfinite(range.high);
    if (hasLow && hasHigh && !range.lowExcluded && !range.highExcluded) {
        return fmt::format(" from {} to {}", limit(range.low), limit(range.high));
    }
    std::string text;
    if (hasLow) {
        text += fmt::format(" {} {}", range.lowExcluded ? "above" : "of at least", limit(range.low));
    }
    if (hasHigh) {
        text +=
            fmt::format("{} {} {}", hasLow ? " and" : "", range.highExcluded ? "below" : "up to", limit(range.high));
    }
    return text;
}

}  // namespace

bool Range::contains(double value) const {
    return (lowExcluded ? value > low : value >= low) && (highExcluded ? value < high : value <= high);
}

double Slider::valueAt(double travel) const {
    if (logarithmic) {
        return travel < 1 ? low * std::pow(high / low, travel) : high;
    }
    return std::lerp(low, high, cubic ? travel * travel * travel : travel);
}

std::string Parameter::allowedText() const {
    if (type == ParameterType::boolean) {
        return "true or false";
    }
    if (type == ParameterType::choice) {
        return joined(namesOf(choices));
    }
    const std::string range = rangeText(allowed, unit);
    return fmt::format("{} {}{}{}", range.empty() ? "any" : "a",
                       type == ParameterType::integer ? "whole number" : "number", range, takesAuto ? ", or auto" : "");
}

void Parameter::check(const Value& value) const {
    if (const std::string reason = objection(*this, value); !reason.empty()) {
        throw refusal(*this, spell(value), reason);
    }
}

Value Parameter::parse(std::string_view text, double bareSize) const {
    std::string word = lowerCase(trimmed(text));
    if (type == ParameterType::choice) {
        if (!findNamed(choices, word)) {
            throw InputError(fmt::format("{}: {}", name, unknownName("choice", text, namesOf(choices)).what()), {name});
        }
        return word;
    }
    if (type == ParameterType::boolean) {
        if (word != "true" && word != "false") {
            throw refusal(*this, text, "it is not a boolean");
        }
        return word == "true";
    }
    if (takesAuto && word == "auto") {
        return Auto{};
    }
    Value value;
    try {
        value = parseQuantity(text, unit, bareSize);
    } catch (const InputError& error) {
        throw refusal(*this, text, error.what());
    }
    if (const std::string reason = objection(*this, value); !reason.empty()) {
        const bool readAsRadians =
            unit == units::radians && bareSize == 1 && !word.empty() && word.back() >= '0' && word.back() <= '9';
        throw refusal(*this, text,
                      readAsRadians ? reason + " (a bare angle is in radians; add deg for degrees)" : reason);
    }
    return value;
}

std::string Parameter::format(const Value& value, UnitSystem system, int digits) const {
    if (const auto* number = std::get_if<double>(&value)) {
        return formatQuantity(*number, unit, system, digits);
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? "on" : "off";
    }
    const auto choice = findNamed(choices, spell(value));
    return choice ? choices[*choice].label : spell(value);
}

std::string spell(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return exactNumber(*number);
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? "true" : "false";
    }
    const auto* name = std::get_if<std::string>(&value);
    return name != nullptr ? *name : "auto";
}

}  // namespace kinelab
