#include "schema/formula.h"

#include "core/trig.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace totality {
namespace {

/// The C library's `log` and `exp` differ between platforms, so these sum their series. `x` is positive.
double portable_log(double x) {
    int exponent = 0;
    const double mantissa = std::frexp(x, &exponent) * 2;
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int odd = 27; odd > 0; odd -= 2) sum = sum * ratio * ratio + 1.0 / odd;
    return 2 * ratio * sum + (exponent - 1) * std::numbers::ln2;
}

double portable_exp(double x) {
    const double twos = std::floor(std::clamp(x, -120.0, 80.0) / std::numbers::ln2 + 0.5);
    const double rest = std::clamp(x, -120.0, 80.0) - twos * std::numbers::ln2;
    double sum = 1;
    for (int term = 13; term > 0; --term) sum = 1 + sum * rest / term;
    return std::ldexp(sum, static_cast<int>(twos));
}

float formula_power(float base, float exponent) {
    if (exponent == 0) return 1;
    if (base == 0 || (base < 0 && exponent != std::floor(exponent))) return 0;
    const auto magnitude = static_cast<float>(portable_exp(exponent * portable_log(std::abs(base))));
    return base < 0 && std::fmod(exponent, 2.0F) != 0 ? -magnitude : magnitude;
}

/// The result has the sign of the divisor.
float formula_modulo(float value, float divisor) {
    const float rest = divisor == 0 ? 0 : std::fmod(value, divisor);
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

float apply_unary(FormulaOp op, float a) {
    switch (op) {
        case FormulaOp::negate: return -a;
        case FormulaOp::logical_not: return a == 0 ? 1 : 0;
        case FormulaOp::abs: return std::abs(a);
        case FormulaOp::floor: return std::floor(a);
        case FormulaOp::ceil: return std::ceil(a);
        case FormulaOp::round: return std::round(a);
        case FormulaOp::sqrt: return a > 0 ? std::sqrt(a) : 0;
        case FormulaOp::log: return a > 0 ? static_cast<float>(portable_log(a)) : 0;
        case FormulaOp::sin: return sine(radians(std::fmod(a, 360.0F)));
        default: return cosine(radians(std::fmod(a, 360.0F)));
    }
}

float apply_binary(FormulaOp op, float a, float b) {
    switch (op) {
        case FormulaOp::add: return a + b;
        case FormulaOp::subtract: return a - b;
        case FormulaOp::multiply: return a * b;
        case FormulaOp::divide: return b == 0 ? 0 : a / b;
        case FormulaOp::modulo: return formula_modulo(a, b);
        case FormulaOp::power: return formula_power(a, b);
        case FormulaOp::min: return std::min(a, b);
        case FormulaOp::max: return std::max(a, b);
        case FormulaOp::less: return a < b ? 1 : 0;
        case FormulaOp::less_equal: return a <= b ? 1 : 0;
        case FormulaOp::greater: return a > b ? 1 : 0;
        case FormulaOp::greater_equal: return a >= b ? 1 : 0;
        case FormulaOp::equal: return a == b ? 1 : 0;
        default: return a != b ? 1 : 0;
    }
}

} // namespace

float Formula::run(const FormulaScope& scope) const {
    std::array<float, max_formula_instructions + 1> stack;
    std::size_t size = 0;
    const auto bounded = [](float result) { return std::clamp(result, -max_formula_value, max_formula_value); };
    stack[0] = 0;
    for (std::size_t next = 0; next < code.size();) {
        const FormulaInstruction& step = code[next++];
        if (step.op == FormulaOp::number) {
            stack[size++] = step.number;
        } else if (step.op == FormulaOp::read) {
            size -= step.arguments;
            stack[size] = bounded(scope.read(step.symbol, step.arguments > 0 ? stack[size] : 0,
                                             step.arguments > 1 ? stack[size + 1] : 0));
            ++size;
        } else if (step.op == FormulaOp::jump) {
            next = step.target;
        } else if (step.op == FormulaOp::jump_unless) {
            if (stack[--size] == 0) next = step.target;
        } else if (step.op < FormulaOp::add) {
            stack[size - 1] = apply_unary(step.op, stack[size - 1]);
        } else {
            --size;
            stack[size - 1] = bounded(apply_binary(step.op, stack[size - 1], stack[size]));
        }
    }
    return std::clamp(stack[0], min, max) + 0.0F; // adding 0 turns -0 into 0
}

int IntFormula::operator()(const FormulaScope& scope) const {
    constexpr float limit = 1e9F;
    return static_cast<int>(std::clamp(std::floor(Formula::operator()(scope)), -limit, limit));
}

} // namespace totality
