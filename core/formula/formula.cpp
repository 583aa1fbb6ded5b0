#include "core/formula/formula.h"

#include <cassert>
#include <cmath>

#include "core/base/text.h"
#include "core/formula/evaluator.h"
#include "core/formula/words.h"

namespace kinelab {
namespace {

constexpr std::size_t longestFormula = 1000;
constexpr int deepestBrackets = 50;
constexpr std::size_t longestName = 64;

/// Signs that word processors and web pages put in place of the language's own, each for one character.
std::string withPlainSigns(std::string_view typed) {
    std::string text;
    while (!typed.empty()) {
        const auto replaces = [&](std::initializer_list<std::string_view> signs, char plain) {
            const bool found =
                std::ranges::any_of(signs, [&](std::string_view sign) { return takePrefix(typed, sign); });
            text.append(found ? 1 : 0, plain);
            return found;
        };
        if (!replaces({"−", "–"}, '-') && !replaces({"×", "·", "⋅"}, '*') && !replaces({"÷"}, '/') &&
            !replaces({"\u00a0", "\t", "\n", "\r"}, ' ')) {
            text += typed.front();
            typed.remove_prefix(1);
        }
    }
    return text;
}

FormulaError errorAt(std::string_view text, std::size_t offset, std::string_view word, const Message& reason) {
    return {reason, 1 + charactersIn(text.substr(0, offset)), charactersIn(word)};
}

/// Gives the length of the number at this offset, with the unit that touches it.
std::size_t checkNumber(std::string_view text, std::size_t offset, const NumberWord& number) {
    const std::string_view word = text.substr(offset, number.length);
    if (!number.unit.empty() && !sizeOfUnit(number.unit)) {
        throw errorAt(text, offset, word,
                      {KL_TEXT("{} is not a known unit. Allowed: a unit such as mm or deg, or * before a name"),
                       inQuotes(number.unit)});
    }
    if (!std::isfinite(number.value)) {
        throw errorAt(text, offset, word, {KL_TEXT("{} is too large or too small for a number"), inQuotes(word)});
    }
    return number.length;
}

/// Gives the length of the sign at this offset. muparser knows some that the language does not have.
std::size_t checkSign(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    for (const std::string_view sign : {"<=", ">=", "&&", "||"}) {
        if (rest.starts_with(sign)) {
            return sign.size();
        }
    }
    if (rest.find_first_of(" +-*/^<>?:(),") == 0 && !rest.starts_with("**")) {
        return 1;
    }
    std::size_t length = rest.starts_with("**") ? 2 : 1;
    while (length < rest.size() && charactersIn(rest.substr(length, 1)) == 0) {
        ++length;
    }
    throw errorAt(text, offset, rest.substr(0, length),
                  {KL_TEXT("{} has no meaning in a formula. Allowed: + - * / ^ < <= > >= && || ? : and brackets"),
                   inQuotes(rest.substr(0, length))});
}

void visitInOrder(std::size_t index, std::span<const std::string> names, std::span<const Formula* const> formulas,
                  std::vector<std::size_t>& path, std::vector<std::size_t>& order) {
    if (formulas[index] == nullptr || std::ranges::count(order, index) > 0) {
        return;
    }
    if (auto member = std::ranges::find(path, index); member != path.end()) {
        std::vector<std::string> cycle;
        std::transform(member, path.end(), std::back_inserter(cycle), [&](std::size_t i) { return names[i]; });
        throw InputError({KL_TEXT("formulas go in a circle, where each uses the next: {}, {}. Allowed: none that "
                                  "depends on itself"),
                          joined(cycle), names[index]},
                         cycle);
    }
    path.push_back(index);
    for (const Formula::Use& use : formulas[index]->uses()) {
        if (const auto used = std::ranges::find(names, use.name); used != names.end()) {
            visitInOrder(used - names.begin(), names, formulas, path, order);
        }
    }
    path.pop_back();
    order.push_back(index);
}

}  // namespace

FormulaError::FormulaError(const Message& reason, std::size_t column, std::size_t length)
    : InputError({KL_TEXT("at column {}, {}"), column, reason}), column_(column), length_(length) {}

Formula::Formula(std::string_view typed) : text_(withPlainSigns(trimmed(typed))) {
    const std::string_view text = text_;
    if (text.empty()) {
        throw FormulaError(KL_TEXT("the formula is empty"), 1, 0);
    }
    if (const std::size_t length = charactersIn(text); length > longestFormula) {
        throw FormulaError({KL_TEXT("the formula is too long. Allowed: {} characters"), longestFormula},
                           longestFormula + 1, length - longestFormula);
    }
    int depth = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (const auto number = numberAt(text.substr(at))) {
            bare_ = bare_ && number->unit.empty();
            at += checkNumber(text, at, *number);
        } else if (const std::string_view name = nameAt(text.substr(at)); !name.empty()) {
            const bool called = trimmed(text.substr(at + name.size())).starts_with('(');
            if (called != isFunctionName(name)) {
                throw errorAt(text, at, name,
                              called ? unknownName(KL_TEXT("function"), name, functionNames()).message()
                                     : Message(KL_TEXT("{} is a function. Allowed: {}(…)"), inQuotes(name), name));
            }
            if (name.size() > longestName) {
                throw errorAt(text, at, name, {KL_TEXT("the name is too long. Allowed: {} characters"), longestName});
            }
            if (!called && name != "pi" && !findNamed(uses_, name)) {
                uses_.push_back({std::string(name), 1 + charactersIn(text.substr(0, at))});
            }
            bare_ = false;
            at += name.size();
        } else {
            depth += text[at] == '(' ? 1 : (text[at] == ')' ? -1 : 0);
            if (depth > deepestBrackets) {
                throw errorAt(text, at, "(",
                              {KL_TEXT("brackets are nested too deeply. Allowed: {} levels"), deepestBrackets});
            }
            if (text[at] == ',' && depth == 0) {
                throw errorAt(text, at, ",",
                              KL_TEXT("a comma parts only a function's arguments. Write a decimal point"));
            }
            at += checkSign(text, at);
        }
    }
    const double anything = 1;
    const Evaluator syntaxCheck(*this, [&](const std::string& /*name*/) { return &anything; });
}

void Formula::checkNames(std::span<const std::string> known, const Message& allowed) const {
    for (const auto& [name, column] : uses_) {
        if (std::ranges::find(known, name) != known.end()) {
            continue;
        }
        const auto nearest = nearestName(name, known);
        throw FormulaError(nearest ? Message(KL_TEXT("{} is unknown; did you mean {}? Allowed: {}"), inQuotes(name),
                                             inQuotes(*nearest), allowed)
                                   : Message(KL_TEXT("{} is unknown. Allowed: {}"), inQuotes(name), allowed),
                           column, name.size());
    }
}

double Formula::constant() const {
    assert(uses_.empty());
    return Evaluator(*this, {})();
}

void checkFormulaName(std::string_view name) {
    if (name.empty() || nameAt(name) != name || name.find('.') != std::string_view::npos || name.size() > longestName) {
        throw InputError({KL_TEXT("{} is not a name. Allowed: up to {} letters, digits and _, starting with a letter"),
                          inQuotes(name), longestName},
                         {std::string(name)});
    }
    if (isFunctionName(name) || name == "pi" || name == "time" || lowerCase(name) == "auto") {
        throw InputError({KL_TEXT("{} is a word of the formulas' own. Allowed: another name"), inQuotes(name)},
                         {std::string(name)});
    }
}

std::vector<std::size_t> evaluationOrder(std::span<const std::string> names, std::span<const Formula* const> formulas) {
    std::vector<std::size_t> order;
    std::vector<std::size_t> path;
    for (std::size_t i = 0; i < names.size(); ++i) {
        visitInOrder(i, names, formulas, path, order);
    }
    return order;
}

}  // namespace kinelab
