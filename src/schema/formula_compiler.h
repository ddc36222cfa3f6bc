/// Type-checks a formula and compiles it for the stack machine.
#pragma once

#include "schema/diagnostics.h"
#include "schema/formula.h"
#include "schema/formula_syntax.h"

#include <functional>
#include <optional>
#include <span>

namespace totality {

enum class FormulaType : std::uint8_t { number, boolean };

/// What a name or a function of the game stands for.
struct NameBinding {
    FormulaType type = FormulaType::number;
    Symbol symbol;
    std::optional<float> constant; ///< used instead of the symbol
    std::uint16_t inputs = 0;      ///< see `Formula::inputs`
    bool takes_numbers = false;    ///< the call's arguments, at most two, are evaluated and passed to the read
};

/// Takes a name, or a call of a function that is not built in. Throws `FormulaError`.
using NameResolver = std::function<NameBinding(const FormulaNode&)>;

/// Compiles `text` into the formula's code, or into its value if it reads nothing. Throws `FormulaError`.
void compile_formula(Formula& formula, std::string_view text, FormulaType type, const NameResolver& resolve);

std::span<const std::string_view> built_in_functions();

/// The place in its file of an error in `text`, a string that starts at `location`.
SourceLocation location_in_formula(SourceLocation location, std::string_view text, std::size_t offset);

} // namespace totality
