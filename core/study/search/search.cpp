#include "core/study/search/search.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/model/bounds.h"

namespace kinelab {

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
            {KL_TEXT("require {} is not a limit. Allowed: 'RESULT<=VALUE' or 'RESULT>=VALUE', in quotes for the shell"),
             inQuotes(text)});
    }
    const Result& result = scenario.results[scenario.resultIndex(trimmed(text.substr(0, sign)))];
    return {result.name, text[sign] == '<', std::get<double>(limitOn(result).parse(text.substr(sign + 2)))};
}

void Search::check(const Scenario& scenario) const {
    scenario.resultIndex(result);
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
        limitOn(scenario.results[scenario.resultIndex(requirement.result)]).check(requirement.limit);
    }
}

}  // namespace kinelab
