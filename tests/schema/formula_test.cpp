#include "core/random.h"
#include "schema/formula_compiler.h"

#include <cmath>
#include <fmt/format.h>
#include <gmock/gmock.h>

namespace totality {
namespace {

/// The names `a`, `b` and `c`.
struct ThreeNumbers final : FormulaScope {
    std::array<float, 3> values{};
    float read(Symbol symbol, float /*first*/, float /*second*/) const override { return values[symbol.index]; }
};

Formula compiled(const std::string& text, FormulaType type = FormulaType::number) {
    Formula formula;
    compile_formula(formula, text, type, [](const FormulaNode& node) {
        if (node.text.size() != 1 || node.text > "c") throw FormulaError{node.offset, "unknown"};
        return NameBinding{.symbol = {0, static_cast<std::uint16_t>(node.text[0] - 'a')}};
    });
    return formula;
}

float result_of(const std::string& text) {
    return compiled(text)(ThreeNumbers{});
}

/// Makes a random formula with as few brackets as it needs, and works out its value directly, with no compiler.
struct PlainEvaluator {
    struct Term {
        std::string text;
        float value;
        int precedence; ///< or, and, not, comparison, sum, product, sign, atom
    };

    Random& random;
    const ThreeNumbers& scope;

    static std::string operand(const Term& term, int least) {
        return term.precedence >= least ? term.text : "(" + term.text + ")";
    }

    static Term infix(const Term& left, const char* sign, const Term& right, int precedence, float value) {
        return {operand(left, precedence) + sign + operand(right, precedence + 1), std::clamp(value, -1e30F, 1e30F),
                precedence};
    }

    Term condition(int depth) {
        const int form = random.below(depth > 0 ? 7 : 4);
        const Term x = form < 4 ? number(depth - 1) : condition(depth - 1);
        const Term y = form < 4 ? number(depth - 1) : condition(depth - 1);
        const auto truth = [](bool holds) { return holds ? 1.0F : 0.0F; };
        switch (form) {
            case 0: return infix(x, " < ", y, 3, truth(x.value < y.value));
            case 1: return infix(x, ">=", y, 3, truth(x.value >= y.value));
            case 2: return infix(x, " == ", y, 3, truth(x.value == y.value));
            case 3: return infix(x, " != ", y, 3, truth(x.value != y.value));
            case 4: return infix(x, " and ", y, 1, truth(x.value != 0 && y.value != 0));
            case 5: return infix(x, " or ", y, 0, truth(x.value != 0 || y.value != 0));
            default: return {"not " + operand(x, 2), truth(x.value == 0), 2};
        }
    }

    Term number(int depth) {
        if (depth <= 0 || random.chance(0.15F)) {
            const int name = random.below(5);
            const float literal = std::array{0.0F, 0.5F, 2.0F, 3.0F, 0.1F, 1e20F}[random.below(6)];
            return name < 3 ? Term{std::string(1, static_cast<char>('a' + name)), scope.values[name], 7}
                            : Term{fmt::to_string(literal), literal, 7};
        }
        const Term x = number(depth - 1);
        const Term y = number(depth - 1);
        const auto call = [](const std::string& text, float value) { return Term{text, value, 7}; };
        switch (random.below(11)) {
            case 0: return infix(x, " + ", y, 4, x.value + y.value);
            case 1: return infix(x, "-", y, 4, x.value - y.value);
            case 2: return infix(x, " * ", y, 5, x.value * y.value);
            case 3: return infix(x, "/", y, 5, y.value == 0 ? 0 : x.value / y.value);
            case 4: return {"-" + operand(x, 6), -x.value, 6};
            case 5: return call(fmt::format("min({}, {})", x.text, y.text), std::min(x.value, y.value));
            case 6: return call(fmt::format("max({},{})", x.text, y.text), std::max(x.value, y.value));
            case 7: return call(fmt::format("floor({})", x.text), std::floor(x.value));
            case 8: return call(fmt::format("abs( {} )", x.text), std::abs(x.value));
            case 9: return call(fmt::format("sqrt({})", x.text), x.value > 0 ? std::sqrt(x.value) : 0);
            default: {
                const Term test = condition(depth - 2);
                return call(fmt::format("if({}, {}, {})", test.text, x.text, y.text),
                            test.value != 0 ? x.value : y.value);
            }
        }
    }
};

TEST(Formula, RandomOnesGiveExactlyWhatAPlainEvaluatorDoes) {
    Random random{21};
    for (int i = 0; i < 20000; ++i) {
        ThreeNumbers scope;
        scope.values = {random.symmetric(10), static_cast<float>(random.below(4)), random.symmetric(1e15F)};
        PlainEvaluator plain{random, scope};
        const bool is_condition = i % 3 == 0;
        const PlainEvaluator::Term term = is_condition ? plain.condition(3) : plain.number(4);
        ASSERT_EQ(compiled(term.text, is_condition ? FormulaType::boolean : FormulaType::number)(scope), term.value)
            << term.text;
    }
}

TEST(Formula, PowersLogarithmsAndAnglesAgreeWithTheCLibrary) {
    Random random{22};
    const std::array formulas{compiled("a ^ b"), compiled("log(a)"), compiled("sin(c)"), compiled("cos(c)")};
    for (int i = 0; i < 5000; ++i) {
        ThreeNumbers scope;
        scope.values = {random.between(0.001F, 300), random.symmetric(8), random.symmetric(2000)};
        const double base = scope.values[0];
        const double power = std::pow(base, static_cast<double>(scope.values[1]));
        const double angle = scope.values[2] * std::numbers::pi / 180;
        ASSERT_NEAR(formulas[0](scope), power, 2e-7 * power);
        ASSERT_NEAR(formulas[1](scope), std::log(base), 1e-6);
        ASSERT_NEAR(formulas[2](scope), std::sin(angle), 1e-4);
        ASSERT_NEAR(formulas[3](scope), std::cos(angle), 1e-4);
    }
}

TEST(Formula, WhatHasNoValueIsZeroAndNothingIsInfinite) {
    for (const char* text : {"1 / a", "5 % a", "sqrt(a - 1)", "log(a)", "(a - 2) ^ 0.5", "a ^ -1"})
        EXPECT_EQ(result_of(text), 0) << text;
    EXPECT_EQ(result_of("1e30 * 1e30"), max_formula_value);
    EXPECT_EQ(result_of("-7 % 3"), 2);
    EXPECT_EQ(result_of("-2 ^ 2"), -4);
    EXPECT_EQ(result_of("2 ^ 10"), 1024);
}

TEST(Formula, ANoBreakSpaceIsASpace) {
    EXPECT_EQ(result_of("1\u00A0+\u00A02"), 3);
}

TEST(Formula, AMistakeIsNamedAtItsColumn) {
    const auto error_in = [](const std::string& text) -> std::string {
        try {
            compiled(text);
        } catch (const FormulaError& error) {
            return fmt::format("{}: {}", error.offset, error.what());
        }
        return "";
    };
    using testing::StartsWith;
    EXPECT_THAT(error_in("a + "), StartsWith("4: expected a number"));
    EXPECT_THAT(error_in("if(a > 1 && b > 1, 1, 0)"), StartsWith("9: write `and`"));
    EXPECT_THAT(error_in("0,5 * a"), StartsWith("1: a comma only separates"));
    EXPECT_THAT(error_in("2 * (a > 1)"), StartsWith("7: the result of > is true or false"));
    EXPECT_THAT(error_in("if(a, 1, 2)"), StartsWith("3: a is a number"));
    EXPECT_THAT(error_in("clamp(a, 1)"), StartsWith("0: clamp takes 3 values"));
    EXPECT_THAT(error_in(std::string(500, '(')), StartsWith("24: brackets are nested"));
    std::string long_sum = "a";
    for (int i = 0; i < 200; ++i) long_sum += "+a";
    EXPECT_THAT(error_in(long_sum), StartsWith("0: it has more than 256 steps"));
}

} // namespace
} // namespace totality
