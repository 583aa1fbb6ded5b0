#include "core/formula/formula.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <random>

#include "core/base/text.h"
#include "core/formula/evaluator.h"
#include "tests/support/refusal.h"

namespace kinelab {
namespace {

using testing::HasSubstr;

TEST(Formula, HasTheUsualPrecedenceAndUnitsThatTouchNumbers) {
    const std::vector<std::pair<const char*, double>> known{{"-2^2", -4},
                                                            {"2^3^2", 512},
                                                            {"2^-1", 0.5},
                                                            {"1 - 2 - 3", -4},
                                                            {"12 / 3 / 2", 2},
                                                            {"1 < 2 && 3 >= 4 || 1 <= 1 ? 5 : 6", 5},
                                                            {"90deg", std::numbers::pi / 2},
                                                            {"18mm * 2lb", 0.018 * 0.90718474},
                                                            {"1e3mm", 1},
                                                            {"hypot(3, 4) + sign(-2) + floor(-0.5)", 3},
                                                            {"min(3, 1) + max(3, 1)", 4},
                                                            {"ln(exp(2)) + log10(1000)", 5},
                                                            {"atan2(1, 0)", std::numbers::pi / 2}};
    for (const auto& [text, value] : known) {
        EXPECT_DOUBLE_EQ(Formula(text).constant(), value) << text;
    }
}

TEST(Formula, AFaultHasItsColumn) {
    const std::vector<std::pair<const char*, std::size_t>> faults{{"1 + * 2", 5}, {"2 x", 3},          {"a = 1", 3},
                                                                  {"1 + 2)", 6},  {"3 + 4furlong", 5}, {"a $ b", 3}};
    for (const auto& [text, column] : faults) {
        try {
            ADD_FAILURE() << Formula(text).text() << " was accepted";
        } catch (const FormulaError& fault) {
            EXPECT_NEAR(static_cast<double>(fault.column()), static_cast<double>(column), 1) << text;
            EXPECT_THAT(fault.what(), HasSubstr("column " + std::to_string(fault.column())));
        }
    }
    for (const char* text : {"", "rnd()", "sum(1, 2)", "1, 2", "sin", "sin(1, 2)", "\"a\"", "(1"}) {
        EXPECT_THROW(Formula{text}, FormulaError) << text;
    }
}

TEST(Formula, HasLimitsOnItsLengthAndDepth) {
    const auto nested = [](std::size_t levels) { return std::string(levels, '(') + "1" + std::string(levels, ')'); };
    EXPECT_EQ(Formula(nested(50)).constant(), 1);
    EXPECT_THAT(test::refusalOf([&] { Formula{nested(51)}; }), HasSubstr("50"));
    std::string sum = "10";
    while (sum.size() < 1000) {
        sum += "+1";
    }
    EXPECT_EQ(Formula(sum).constant(), 509);
    EXPECT_THAT(test::refusalOf([&] { Formula{sum + "0"}; }), testing::ContainsRegex("1,?000"));
}

TEST(Formula, ACycleIsRefusedWithItsMembersAlone) {
    const std::vector<std::string> names{"outside", "hen", "egg", "plain"};
    const Formula outside("hen + 1");
    const Formula hen("egg * plain");
    const Formula egg("hen");
    const std::vector<const Formula*> formulas{&outside, &hen, &egg, nullptr};
    EXPECT_THAT(test::refusalOf([&] { evaluationOrder(names, formulas); }),
                testing::AllOf(HasSubstr("hen"), HasSubstr("egg"), testing::Not(HasSubstr("outside"))));
}

/// A random formula of `x`, and what C++ makes of it.
std::pair<std::string, double> randomTerm(std::mt19937& random, int depth, double x) {
    if (depth == 0) {
        const double number = std::uniform_real_distribution(0.1, 3.0)(random);
        return random() % 2 == 0 ? std::pair(exactNumber(number), number) : std::pair(std::string("x"), x);
    }
    const auto [left, a] = randomTerm(random, depth - 1, x);
    const auto [right, b] = randomTerm(random, depth - 1, x);
    switch (random() % 6) {
        case 0:
            return {"(" + left + " + " + right + ")", a + b};
        case 1:
            return {"(" + left + "-" + right + ")", a - b};
        case 2:
            return {"sin(" + left + " * " + right + ")", std::sin(a * b)};
        case 3:
            return {"(" + left + " / (1 + " + right + "^2))", a / (1 + b * b)};
        case 4:
            return {"(-" + left + "^2 / 9)", -a * a / 9};
        default:
            return {"max(" + left + ", " + right + ")", std::max(a, b)};
    }
}

TEST(Formula, RandomOnesComeToWhatTheCompilerMakesOfThem) {
    std::mt19937 random(13);
    for (int round = 0; round < 500; ++round) {
        const double x = std::uniform_real_distribution(-2.0, 2.0)(random);
        const auto [text, expected] = randomTerm(random, 1 + round % 4, x);
        // The library may fold constants in another order, which costs a few roundings of numbers up to about 50.
        EXPECT_NEAR(Evaluator(Formula(text), [&](const std::string&) { return &x; })(), expected, 1e-11) << text;
    }
}

}  // namespace
}  // namespace kinelab
