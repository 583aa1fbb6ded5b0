#include "core/study/search/search.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/formula/words.h"
#include "core/model/bounds.h"

namespace kinelab {

namespace {

/// With or without a unit; or arithmetic without names. What is neither counts too, and is refused as a number.
bool isNumberAlone(std::string_view text) {
    try {
        return Formula(text).uses().empty();
    } catch (const FormulaError&) {
        return text.empty() || unitOfQuantity(text).has_value();
    }
}

std::string checkedSide(std::string_view text, const Scenario& scenario) {
    if (nameAt(text) == text && !findNamed(scenario.parameters, text)) {
        const std::vector<std::string> known = namesForResults(scenario);
        return findNamed(scenario.results, text) ? std::string(text)
                                                 : throw unknownName(KL_TEXT("result or parameter"), text, known);
    }
    try {
        const Formula formula(text);
        checkNamesIn(formula, false, scenario);
        return formula.text();
    } catch (const FormulaError& fault) {
        throw InputError({KL_TEXT("in the limit on {}: {}"), inQuotes(text), fault.message()});
    }
}

}  // namespace

Parameter limitOn(const Result& result) {
    return {.name = "the limit on " + result.name, .label = KL_TEXT("Limit"), .unit = result.unit};
}

SearchRange SearchRange::parse(std::string_view text, const Scenario& scenario) {
    constexpr std::string_view form = "NAME=LOW:HIGH";
    const auto [parameter, bounds] = variedParameter(text, scenario, form);
    if (std::ranges::count(bounds, ':') != 1) {
        throw InputError({KL_TEXT("vary {} does not have two bounds. Allowed: {}"), inQuotes(text), form},
                         {parameter.name});
    }
    const std::size_t colon = bounds.find(':');
    return {parameter.name, parseRangeEnd(bounds.substr(0, colon), parameter),
            parseRangeEnd(bounds.substr(colon + 1), parameter)};
}

Requirement Requirement::parse(std::string_view text, const Scenario& scenario) {
    const std::size_t sign = std::min(text.find("<="), text.find(">="));
    if (sign == std::string_view::npos) {
        throw InputError(
            {KL_TEXT("{}{} is not a limit. Allowed: 'RESULT<=VALUE' or 'RESULT>=VALUE'{}; each side may be a formula"),
             PerFrontEnd{.commandLine = KL_TEXT("require ")}, inQuotes(text),
             PerFrontEnd{.commandLine = KL_TEXT(", in quotes for the shell")}});
    }
    std::string_view left = trimmed(text.substr(0, sign));
    std::string_view right = trimmed(text.substr(sign + 2));
    bool atMost = text[sign] == '<';
    for (const std::string_view side : {left, right}) {
        int depth = 0;
        for (const char c : side) {
            depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
            if (depth == 0 && (c == '<' || c == '>')) {
                throw InputError(
                    {KL_TEXT("{} has more than one comparison. Allowed: one in each limit, so give two limits"),
                     inQuotes(text)});
            }
        }
    }
    if (isNumberAlone(left) && !isNumberAlone(right)) {
        std::swap(left, right);
        atMost = !atMost;
    }
    Requirement requirement{checkedSide(left, scenario), atMost};
    if (!isNumberAlone(right)) {
        requirement.against = checkedSide(right, scenario);
        return requirement;
    }
    Result subject = requirement.subject(scenario);
    if (nameAt(left) != left) {
        subject.unit = unitNamed(unitOfQuantity(right).value_or(""));
    }
    requirement.limit = std::get<double>(limitOn(subject).parse(right));
    return requirement;
}

std::string Requirement::spelled() const {
    return result + (atMost ? " <= " : " >= ") + (against.empty() ? exactNumber(limit) : against);
}

Result Requirement::subject(const Scenario& scenario) const {
    if (const auto index = findNamed(scenario.results, result)) {
        return scenario.results[*index];
    }
    const auto parameter = findNamed(scenario.parameters, result);
    return parameter
               ? Result{result, fullLabelOf(scenario.parameters[*parameter]), scenario.parameters[*parameter].unit}
               : Result{result, Message::verbatim(result)};
}

std::vector<std::string> Requirement::names() const {
    return namesOf(Formula(against.empty() ? result : result + "+" + against).uses());
}

Target Target::parse(std::string_view text, const Scenario& scenario) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError({KL_TEXT("target {} has no value. Allowed: RESULT=VALUE"), inQuotes(text)});
    }
    const Result& result = scenario.results[scenario.resultIndex(trimmed(text.substr(0, equals)))];
    const Parameter value{.name = "the target for " + result.name, .label = KL_TEXT("Target"), .unit = result.unit};
    return {result.name, std::get<double>(value.parse(text.substr(equals + 1)))};
}

void Search::check(const Scenario& scenario) const {
    scenario.resultIndex(goal());
    std::ranges::for_each(targets, [&](const Target& target) {
        limitOn(scenario.results[scenario.resultIndex(target.result)]).check(target.value);
    });
    if (isRobust()) {
        builds.check(scenario);
    }
    if (ranges.empty()) {
        throw InputError({KL_TEXT("nothing is varied. Allowed: {}"),
                          PerFrontEnd{.commandLine = KL_TEXT("one or more of --vary NAME=LOW:HIGH"),
                                      .window = KL_TEXT("one or more parameters")}});
    }
    checkVariedOnce(namesOf(ranges));
    for (const SearchRange& range : ranges) {
        checkRange(scenario.parameters[scenario.parameterIndex(range.name)], range.low, range.high);
    }
    for (const Requirement& requirement : requirements) {
        limitOn(requirement.subject(scenario)).check(requirement.limit);
        Requirement::parse(requirement.spelled(), scenario);
    }
}

}  // namespace kinelab
