#include "core/model/ties.h"

#include "core/base/text.h"
#include "core/formula/evaluator.h"

namespace kinelab {
namespace {

void checkTie(const Formula& formula, std::span<const Parameter> parameters) {
    formula.checkNames(numericNames(parameters), KL_TEXT("numbers, and the names of numeric parameters and variables"));
}

/// Whether a text that is no sound formula was meant as one, rather than as a number with a bad unit or a comma.
bool wasMeantAsFormula(std::string_view text) {
    text = trimmed(text);
    return !text.empty() && (text.find_first_of("+*()<>?") != std::string_view::npos ||
                             text.find_first_of("0123456789.,-") != 0 || text.find_last_of("/^-") == text.size() - 1);
}

}  // namespace

std::vector<std::string> numericNames(std::span<const Parameter> parameters) {
    std::vector<std::string> names;
    for (const Parameter& parameter : parameters) {
        if (parameter.isNumber()) {
            names.push_back(parameter.name);
        }
    }
    return names;
}

InputError badFormula(const Field& field, std::string_view text, const InputError& fault) {
    return InputError({KL_TEXT("{} = {}: {}"), field, inQuotes(text), fault.message()}, {field.name});
}

Value parseValueOrTie(const Parameter& parameter, std::string_view text, std::span<const Parameter> parameters,
                      double bareSize) {
    const auto unit = unitOfQuantity(text);
    const std::string word = lowerCase(trimmed(text));
    if (!parameter.isNumber() || word == "auto" || word == "true" || word == "false") {
        return parameter.parse(text, bareSize);
    }
    try {
        Formula formula(text);
        checkTie(formula, parameters);
        // "2*h" is two hours, unless there is a variable h.
        if (unit && formula.uses().empty()) {
            return parameter.parse(text, bareSize);
        }
        if (formula.uses().empty()) {
            const Value number = parameter.parse(text, bareSize);
            return formula.isBare() ? number : std::move(formula);
        }
        return formula;
    } catch (const FormulaError& fault) {
        if (unit || !wasMeantAsFormula(text)) {
            return parameter.parse(text, bareSize);
        }
        throw badFormula(fieldOf(parameter), text, fault);
    }
}

bool hasTies(const Values& values) {
    return std::ranges::any_of(values, [](const Value& value) { return std::holds_alternative<Formula>(value); });
}

Values resolveTies(std::span<const Parameter> parameters, Values values) {
    if (!hasTies(values)) {
        return values;
    }
    std::vector<const Formula*> formulas(values.size());
    std::ranges::transform(values, formulas.begin(), [](const Value& value) { return std::get_if<Formula>(&value); });
    for (const std::size_t index : evaluationOrder(namesOf(parameters), formulas)) {
        const Parameter& parameter = parameters[index];
        const Formula& formula = *formulas[index];
        const auto addressOf = [&](const std::string& name) {
            const std::size_t used = findNamed(parameters, name).value();
            if (!std::holds_alternative<double>(values[used])) {
                throw InputError(
                    {KL_TEXT("{} is auto, which is known only once the run starts. Allowed: a number there"),
                     fieldOf(parameters[used])});
            }
            return &std::get<double>(values[used]);
        };
        double number = 0;
        try {
            checkTie(formula, parameters);
            number = Evaluator(formula, addressOf)();
        } catch (const InputError& fault) {
            throw badFormula(fieldOf(parameter), formula.text(), fault);
        }
        values[index] = parameter.checkedOutcome(formula.text(), number);
    }
    return values;
}

}  // namespace kinelab
