#include "core/model/bounds.h"

#include <set>

#include "core/base/text.h"

namespace kinelab {
namespace {

void checkIsNumber(const Parameter& parameter) {
    if (!parameter.isNumber()) {
        throw InputError({KL_TEXT("{} is not a number, so it has no range. Allowed: in a sweep, a list of {}"),
                          fieldOf(parameter), parameter.allowedText()},
                         {parameter.name});
    }
}

}  // namespace

std::pair<const Parameter&, std::string_view> variedParameter(std::string_view text, const Scenario& scenario,
                                                              std::string_view form) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos || trimmed(text.substr(equals + 1)).empty()) {
        throw InputError({KL_TEXT("vary {} has no values. Allowed: {}"), inQuotes(text), form});
    }
    return {scenario.parameters[scenario.parameterIndex(trimmed(text.substr(0, equals)))], text.substr(equals + 1)};
}

double parseRangeEnd(std::string_view text, const Parameter& parameter) {
    checkIsNumber(parameter);
    Parameter plain = parameter;
    plain.takesAuto = false;
    return std::get<double>(plain.parse(text));
}

void checkRange(const Parameter& parameter, double low, double high) {
    checkIsNumber(parameter);
    parameter.check(low);
    parameter.check(high);
    if (!(low < high)) {
        throw InputError(
            {low == high ? KL_TEXT("{} from {} to {}: the range is empty. Allowed: a start below the end")
                         : KL_TEXT("{} from {} to {}: the range is reversed. Allowed: a start below the end"),
             fieldOf(parameter), parameter.shown(low), parameter.shown(high)},
            {parameter.name});
    }
}

void checkVariedOnce(const std::vector<std::string>& names) {
    std::set<std::string> seen;
    for (const std::string& name : names) {
        if (!seen.insert(name).second) {
            throw InputError({KL_TEXT("{} is varied twice. Allowed: each parameter once"), Field{name}}, {name});
        }
    }
}

}  // namespace kinelab
