#include "core/model/parameter.h"

#include <cmath>

#include "core/base/text.h"

namespace kinelab {
namespace {

InputError refusal(const Parameter& parameter, std::string_view text, const Message& reason) {
    return InputError(
        {KL_TEXT("{} = {}: {}. Allowed: {}"), fieldOf(parameter), inQuotes(text), reason, parameter.allowedText()},
        {parameter.name});
}

/// Why the value is not allowed; empty if it is.
Message objection(const Parameter& parameter, const Value& value) {
    if (const auto* number = std::get_if<double>(&value); number != nullptr && parameter.isNumber()) {
        if (!std::isfinite(*number)) {
            return KL_TEXT("it is not a finite number");
        }
        if (parameter.type == ParameterType::integer && *number != std::floor(*number)) {
            return KL_TEXT("it is not a whole number");
        }
        return parameter.allowed.contains(*number) ? Message() : KL_TEXT("it is out of range");
    }
    if (const auto* name = std::get_if<std::string>(&value);
        name != nullptr && parameter.type == ParameterType::choice) {
        return findNamed(parameter.choices, *name) ? Message() : KL_TEXT("there is no such choice");
    }
    const bool fits = (std::holds_alternative<bool>(value) && parameter.type == ParameterType::boolean) ||
                      (std::holds_alternative<Auto>(value) && parameter.takesAuto) ||
                      (std::holds_alternative<Formula>(value) && parameter.isNumber());
    return fits ? Message() : KL_TEXT("it is the wrong kind of value");
}

/// Empty unless the text is sound arithmetic without names, and more than one quantity.
std::optional<Formula> arithmeticIn(std::string_view text) {
    try {
        std::optional<Formula> formula = unitOfQuantity(text) ? std::nullopt : std::optional(Formula(text));
        return formula && formula->uses().empty() ? formula : std::nullopt;
    } catch (const FormulaError&) {
        return std::nullopt;
    }
}

/// Empty if there are no limits.
Message rangeText(const Range& range, const Unit& unit) {
    const Quantity low{range.low, unit, 6};
    const Quantity high{range.high, unit, 6};
    const bool hasLow = std::isfinite(range.low);
    const bool hasHigh = std::isfinite(range.high);
    if (hasLow && hasHigh && !range.lowExcluded && !range.highExcluded) {
        return {KL_TEXT("from {} to {}"), low, high};
    }
    std::vector<Message> limits;
    if (hasLow) {
        limits.emplace_back(range.lowExcluded ? KL_TEXT("above {}") : KL_TEXT("of at least {}"), low);
    }
    if (hasHigh) {
        limits.emplace_back(range.highExcluded ? KL_TEXT("below {}") : KL_TEXT("up to {}"), high);
    }
    return Message::list(std::move(limits), KL_TEXT(" and "));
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

Message Parameter::allowedText() const {
    if (type == ParameterType::boolean) {
        return KL_TEXT("true or false");
    }
    if (type == ParameterType::choice) {
        return Message::verbatim(joined(namesOf(choices)));
    }
    const bool whole = type == ParameterType::integer;
    const Message range = rangeText(allowed, unit);
    const Message numbers = range.empty()
                                ? Message(whole ? KL_TEXT("any whole number") : KL_TEXT("any number"))
                                : Message(whole ? KL_TEXT("a whole number {}") : KL_TEXT("a number {}"), range);
    return takesAuto ? Message(KL_TEXT("{}, or auto"), numbers) : numbers;
}

bool Parameter::allows(const Value& value) const {
    return objection(*this, value).empty();
}

void Parameter::check(const Value& value) const {
    if (const Message reason = objection(*this, value); !reason.empty()) {
        throw refusal(*this, spell(value), reason);
    }
}

Value Parameter::parse(std::string_view text, double bareSize) const {
    std::string word = lowerCase(trimmed(text));
    if (type == ParameterType::choice) {
        if (!findNamed(choices, word)) {
            throw InputError(
                {KL_TEXT("{}: {}"), fieldOf(*this), unknownName(KL_TEXT("choice"), text, namesOf(choices)).message()},
                {name});
        }
        return word;
    }
    if (type == ParameterType::boolean) {
        if (word != "true" && word != "false") {
            throw refusal(*this, text, KL_TEXT("it is not a boolean"));
        }
        return word == "true";
    }
    if (takesAuto && word == "auto") {
        return Auto{};
    }
    if (const auto arithmetic = arithmeticIn(text)) {
        return checkedOutcome(text, arithmetic->constant() * (arithmetic->isBare() ? bareSize : 1));
    }
    Value value;
    try {
        value = parseQuantity(text, unit, bareSize);
    } catch (const InputError& error) {
        throw refusal(*this, text, error.message());
    }
    if (const Message reason = objection(*this, value); !reason.empty()) {
        const bool readAsRadians =
            unit == units::radians && bareSize == 1 && !word.empty() && word.back() >= '0' && word.back() <= '9';
        throw refusal(
            *this, text,
            readAsRadians ? Message(KL_TEXT("{} (a bare angle is in radians; add deg for degrees)"), reason) : reason);
    }
    return value;
}

double Parameter::checkedOutcome(std::string_view formula, double number) const {
    if (type == ParameterType::integer && std::abs(number - std::round(number)) < 1e-9) {
        number = std::round(number);
    }
    if (!std::isfinite(number)) {
        throw refusal(*this, formula, KL_TEXT("it does not come to a finite number"));
    }
    if (const Message reason = objection(*this, number); !reason.empty()) {
        throw refusal(*this, formula, {KL_TEXT("it comes to {}, and {}"), Quantity{number, unit, 6}, reason});
    }
    return number;
}

Message Parameter::shown(const Value& value, int digits) const {
    if (const auto* formula = std::get_if<Formula>(&value)) {
        return Message::verbatim("= " + formula->text());
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return Quantity{*number, unit, digits};
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? KL_TEXT("on") : KL_TEXT("off");
    }
    const auto choice = findNamed(choices, spell(value));
    return choice ? choices[*choice].label : Message::verbatim(spell(value));
}

std::string Parameter::format(const Value& value, UnitSystem system, int digits) const {
    return shown(value, digits).worded({.units = system});
}

std::string spell(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return exactNumber(*number);
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? "true" : "false";
    }
    if (const auto* formula = std::get_if<Formula>(&value)) {
        return formula->text();
    }
    const auto* name = std::get_if<std::string>(&value);
    return name != nullptr ? *name : "auto";
}

}  // namespace kinelab
