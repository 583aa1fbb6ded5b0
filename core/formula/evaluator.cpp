// The one adapter to muparser.

#include "core/formula/evaluator.h"

#include <muParserBase.h>

#include <array>
#include <cmath>
#include <numbers>

#include "core/base/text.h"
#include "core/formula/words.h"

namespace kinelab {
namespace {

struct PlainFunction {
    const char* name;
    double (*call)(double);
};

constexpr auto plainFunctions = std::to_array<PlainFunction>({
    {"sin", std::sin},
    {"cos", std::cos},
    {"tan", std::tan},
    {"asin", std::asin},
    {"acos", std::acos},
    {"atan", std::atan},
    {"sinh", std::sinh},
    {"cosh", std::cosh},
    {"tanh", std::tanh},
    {"exp", std::exp},
    {"ln", std::log},
    {"log10", std::log10},
    {"sqrt", std::sqrt},
    {"abs", std::fabs},
    {"floor", std::floor},
    {"sign", [](double x) { return x > 0 ? 1 : (x < 0 ? -1 : x); }},
});

/// A number that is missing makes the whole missing.
template <auto Combine>
double folded(const double* values, int count) {
    double result = values[0];
    for (const double value : std::span(values, count).subspan(1)) {
        result = std::isnan(result) || std::isnan(value) ? NAN : Combine(result, value);
    }
    return result;
}

double lesser(double a, double b) {
    return std::min(a, b);
}

double greater(double a, double b) {
    return std::max(a, b);
}

double distance(double a, double b) {
    return std::hypot(a, b);
}

int readNumber(const char* text, int* position, double* value) {
    const auto number = numberAt(text);
    if (number) {
        *position += static_cast<int>(number->length);
        *value = number->value;
    }
    return number ? 1 : 0;
}

/// muparser's own position is at times the start of a word and at times its end, so the word is looked up near it.
FormulaError syntaxError(std::string_view text, const mu::ParserError& error) {
    const std::string token(trimmed(error.GetToken()));
    std::size_t offset = error.GetPos() < 0 ? text.size() : std::min<std::size_t>(error.GetPos(), text.size());
    const auto at = [&](std::size_t where, const Message& reason, std::string_view word = " ") {
        return FormulaError(reason, 1 + charactersIn(text.substr(0, where)), charactersIn(word));
    };
    const std::size_t found = token.empty() ? std::string_view::npos : text.rfind(token, offset);
    offset = found == std::string_view::npos ? offset : found;
    switch (error.GetCode()) {
        case mu::ecUNEXPECTED_EOF:
            return at(text.size(), KL_TEXT("the formula ends too soon. Allowed: a number or a name there"));
        case mu::ecMISSING_PARENS:
            return at(text.size(), KL_TEXT("a bracket is not closed"));
        case mu::ecMISSING_ELSE_CLAUSE:
        case mu::ecMISPLACED_COLON:
        case mu::ecUNEXPECTED_CONDITIONAL:
            return at(offset, KL_TEXT("a choice is not whole. Allowed: a ? b : c"));
        case mu::ecTOO_MANY_PARAMS:
            return at(offset, {KL_TEXT("{} has too many arguments"), token}, token);
        case mu::ecTOO_FEW_PARAMS:
            return at(offset, {KL_TEXT("{} has too few arguments"), token}, token);
        case mu::ecUNEXPECTED_VAL:
        case mu::ecUNEXPECTED_VAR:
        case mu::ecUNEXPECTED_FUN:
            return at(offset,
                      {KL_TEXT("an operator is missing before {}. Allowed: * for a product, and a unit only where it "
                               "touches its number"),
                       inQuotes(token)},
                      token);
        default:
            return at(offset,
                      token.empty() ? KL_TEXT("the formula cannot be read")
                                    : Message(KL_TEXT("{} cannot stand there"), inQuotes(token)),
                      token.empty() ? " " : token);
    }
}

}  // namespace

/// Only what the language has: muparser's ready-made parser would bring more functions and constants.
class Evaluator::Parser final : public mu::ParserBase {
public:
    Parser() {
        AddValIdent(readNumber);
        InitCharSets();
        InitFun();
        InitConst();
        InitOprt();
        // It would round in its own way, and takes 0.5 && 1 for false.
        EnableOptimizer(false);
    }

private:
    void InitCharSets() override {
        DefineNameChars("0123456789._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        DefineOprtChars("+-*^/?<>=&|");
        DefineInfixOprtChars("+-");
    }
    void InitFun() override {
        for (const auto& [name, call] : plainFunctions) {
            DefineFun(name, call);
        }
        DefineFun("atan2", +[](double y, double x) { return std::atan2(y, x); });
        DefineFun("min", folded<lesser>);
        DefineFun("max", folded<greater>);
        DefineFun("hypot", +[](const double* values, int count) { return std::abs(folded<distance>(values, count)); });
    }
    void InitConst() override { DefineConst("pi", std::numbers::pi); }
    void InitOprt() override {
        DefineInfixOprt("-", [](double x) { return -x; });
        DefineInfixOprt("+", [](double x) { return x; });
    }
};

Evaluator::Evaluator(const Formula& formula, const Binding& addressOf) : parser_(std::make_unique<Parser>()) {
    try {
        for (const Formula::Use& use : formula.uses()) {
            parser_->DefineVar(use.name, const_cast<double*>(addressOf(use.name)));  // No formula has an assignment.
        }
        parser_->SetExpr(formula.text());
        parser_->Eval();
    } catch (const mu::ParserError& error) {
        throw syntaxError(formula.text(), error);
    }
}

Evaluator::Evaluator(Evaluator&&) noexcept = default;
Evaluator& Evaluator::operator=(Evaluator&&) noexcept = default;
Evaluator::~Evaluator() = default;

double Evaluator::operator()() const {
    const double value = parser_->Eval();
    return std::isfinite(value) ? value : NAN;
}

const std::vector<std::string>& functionNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all = namesOf(plainFunctions);
        all.insert(all.end(), {"atan2", "min", "max", "hypot"});
        return all;
    }();
    return names;
}

bool isFunctionName(std::string_view name) {
    return std::ranges::count(functionNames(), name) > 0;
}

}  // namespace kinelab
