#include "core/definition/definition.h"

#include <cmath>

#include "core/base/text.h"
#include "core/formula/words.h"
#include "core/model/ties.h"

namespace kinelab {
namespace {

/// From 0 to about twice the value, within the limits.
Slider sliderAround(double value, const Range& allowed, const Unit& unit) {
    if (std::isfinite(allowed.high - allowed.low)) {
        return linear(allowed.low, allowed.high);
    }
    const ShownUnit shown = shownUnit(unit);
    const double size = shown.fromSi(std::abs(value));
    const double reach = shown.toSi(std::isnormal(size) ? roundNumberBelow(std::min(5 * size, 1e300)) : 1);
    const double farther = std::max(reach, std::abs(value));
    return linear(std::max(allowed.low, value > 0 && allowed.high > 0 ? 0 : -farther),
                  std::min(allowed.high, value < 0 && allowed.low < 0 ? 0 : farther));
}

/// What is inside the brackets, if the text is this function of one argument.
std::optional<std::string_view> soleArgument(std::string_view text, std::string_view function) {
    text = trimmed(text);
    if (nameAt(text) != function) {
        return std::nullopt;
    }
    text = trimmed(text.substr(function.size()));
    if (!takePrefix(text, "(") || !text.ends_with(')')) {
        return std::nullopt;
    }
    text.remove_suffix(1);
    int depth = 0;
    for (const char c : text) {
        depth += c == '(' ? 1 : (c == ')' ? -1 : 0);
        if (depth < 0 || (depth == 0 && c == ',')) {
            return std::nullopt;
        }
    }
    return text;
}

/// Gives the entry with its name and unit, and the text of its formula.
template <class Entry>
std::pair<Entry, std::string_view> splitEntry(std::string_view text, std::string_view flag) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(
            {KL_TEXT("{} {} has no formula. Allowed: NAME=FORMULA, or NAME (UNIT)=FORMULA"), flag, inQuotes(text)});
    }
    const std::string_view head = trimmed(text.substr(0, equals));
    const std::size_t bracket = head.ends_with(')') ? head.find('(') : std::string_view::npos;
    Entry entry{.name = std::string(trimmed(head.substr(0, bracket)))};
    checkFormulaName(entry.name);
    try {
        if (bracket != std::string_view::npos) {
            entry.unit = unitNamed(head.substr(bracket + 1, head.size() - bracket - 2));
        }
    } catch (const InputError& fault) {
        throw InputError({KL_TEXT("{}: {}"), entry.name, fault.message()});
    }
    return {entry, text.substr(equals + 1)};
}

Formula formulaOf(const std::string& name, std::string_view text) {
    try {
        return Formula(text);
    } catch (const FormulaError& fault) {
        throw badFormula({name}, text, fault);
    }
}

}  // namespace

Parameter Variable::parameter(const std::string& title) const {
    Parameter made{.name = name,
                   .label = Message::authored(label.empty() ? name : label, title),
                   .role = start ? ParameterRole::start : ParameterRole::property,
                   .unit = unit,
                   .allowed = between(min.value_or(anyNumber.low), max.value_or(anyNumber.high)),
                   .group = KL_TEXT("Variables"),
                   .help = help.empty() ? KL_TEXT("A variable of your own.") : Message::authored(help, title),
                   .defaultValue = value};
    if (!(made.allowed.low < made.allowed.high)) {
        throw InputError({KL_TEXT("{} has a min of {} and a max of {}. Allowed: a min below the max"), fieldOf(made),
                          made.shown(made.allowed.low), made.shown(made.allowed.high)},
                         {name});
    }
    made.check(value);
    made.slider = slider ? linear((*slider)[0], (*slider)[1]) : sliderAround(value, made.allowed, unit);
    const auto [low, high, logarithmic, cubic] = made.slider;
    if (!(low < high) || !std::isfinite(high - low) || !made.allows(low) || !made.allows(high)) {
        throw InputError({KL_TEXT("the slider of {} runs from {} to {}. Allowed: a start below the end, and each {}"),
                          fieldOf(made), made.shown(low), made.shown(high), made.allowedText()},
                         {name});
    }
    made.slider.logarithmic = low > 0 && high >= 100 * low;
    return made;
}

const std::vector<std::string>& resultKindNames() {
    static const std::vector<std::string> names{"formula", "max", "min", "mean", "rms", "period", "value"};
    return names;
}

std::vector<std::string> Definition::names() const {
    std::vector<std::string> all = namesOf(variables);
    std::ranges::copy(namesOf(channels), std::back_inserter(all));
    std::ranges::copy(namesOf(results), std::back_inserter(all));
    return all;
}

void Definition::remove(std::string_view name) {
    const auto isIt = [&](const auto& entry) { return entry.name == name; };
    std::erase_if(variables, isIt);
    std::erase_if(channels, isIt);
    std::erase_if(results, isIt);
}

UserChannel parseUserChannel(std::string_view text) {
    auto [channel, formula] = splitEntry<UserChannel>(text, "--channel");
    channel.formula = formulaOf(channel.name, formula);
    return channel;
}

UserResult parseUserResult(std::string_view text) {
    auto [result, formula] = splitEntry<UserResult>(text, "--result");
    for (const ResultKind kind :
         {ResultKind::max, ResultKind::min, ResultKind::mean, ResultKind::rms, ResultKind::period}) {
        if (const auto argument = soleArgument(formula, resultKindNames()[static_cast<std::size_t>(kind)])) {
            result.kind = kind;
            formula = *argument;
            break;
        }
    }
    result.formula = formulaOf(result.name, formula);
    return result;
}

RunMoment parseRunMoment(std::string_view text, const Field& field, const std::vector<Option>& events) {
    text = trimmed(text);
    if (text.empty() || nameAt(text) != text || text == "pi") {
        return std::get<double>(
            Parameter{.name = field.name, .label = field.label, .unit = units::seconds, .allowed = notNegative}.parse(
                text));
    }
    std::vector<std::string> known = namesOf(events);
    known.emplace_back("end");
    if (std::ranges::count(known, text) == 0) {
        throw InputError({KL_TEXT("{}: {}, or a time"), field, unknownName(KL_TEXT("event"), text, known).message()});
    }
    return std::string(text);
}

}  // namespace kinelab
