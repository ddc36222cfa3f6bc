/// A number or a condition that content may write as a formula, and the stack machine that evaluates it. The machine
/// has no loops, and uses only operations that give the same bits on every platform.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace totality {

/// Every result and intermediate value is clamped to this magnitude, so none is ever infinite or NaN.
constexpr float max_formula_value = 1e30F;
constexpr std::size_t max_formula_instructions = 256;

/// A value that a formula reads from the game. The layer that defines the names gives these their meaning.
struct Symbol {
    std::uint16_t kind = 0;
    std::uint16_t index = 0;
};

enum class FormulaOp : std::uint8_t {
    number,
    read,
    jump,
    jump_unless,
    negate,
    logical_not,
    abs,
    floor,
    ceil,
    round,
    sqrt,
    log,
    sin,
    cos,
    add,
    subtract,
    multiply,
    divide,
    modulo,
    power,
    min,
    max,
    less,
    less_equal,
    greater,
    greater_equal,
    equal,
    not_equal,
};

struct FormulaInstruction {
    FormulaOp op = FormulaOp::number;
    std::uint8_t arguments = 0; ///< how many values a read takes from the stack
    std::uint16_t target = 0;   ///< of a jump, which is always forward
    Symbol symbol;
    float number = 0;
};

/// Supplies the values that formulas read.
class FormulaScope {
public:
    virtual ~FormulaScope() = default;
    /// `first` and `second` are a function's arguments. A condition is 0 or 1.
    virtual float read(Symbol symbol, float first, float second) const = 0;
};

struct Formula {
    /// The number, if it is constant. Otherwise a typical result, which is only for estimates.
    float value = 0;
    std::string text;                     ///< empty if a plain number was written
    std::vector<FormulaInstruction> code; ///< empty if it is constant
    float min = -max_formula_value;       ///< results are clamped to the field's range
    float max = max_formula_value;
    std::uint16_t inputs = 0; ///< the groups of names that it reads

    Formula(float number = 0) : value(number) {}

    bool is_constant() const { return code.empty(); }
    /// Whether a number was written, and no formula. Only such a number is scaled by strength and stats.
    bool is_plain() const { return text.empty() && code.empty(); }
    bool can_be_positive() const { return !is_constant() || value > 0; }
    /// Whether it is that constant.
    bool operator==(float number) const { return is_constant() && value == number; }

    float operator()(const FormulaScope& scope) const { return is_constant() ? value : run(scope); }

private:
    float run(const FormulaScope& scope) const;
};

/// Its result is rounded down.
struct IntFormula : Formula {
    IntFormula(int number = 0) : Formula(static_cast<float>(number)) {}
    int operator()(const FormulaScope& scope) const;
};

struct BoolFormula : Formula {
    BoolFormula(bool truth = true) : Formula(truth ? 1.0F : 0.0F) {}
    bool always() const { return is_constant() && value != 0; }
    bool never() const { return is_constant() && value == 0; }
    bool operator()(const FormulaScope& scope) const { return Formula::operator()(scope) != 0; }
};

} // namespace totality
