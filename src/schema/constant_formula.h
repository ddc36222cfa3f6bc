/// Evaluates formulas that read only named constants. Any number in content may be written as one.
#pragma once

#include "schema/formula_compiler.h"
#include "schema/id_registry.h"

namespace totality {

constexpr std::string_view constant_prefix = "const.";

/// Whether `name` is how a formula spells the id or tag, in which it writes `_` for `-`.
bool is_formula_spelling(std::string_view name, std::string_view id);

/// Throws `FormulaError` unless the node is a known `const.ID`.
NameBinding bind_constant(const FormulaNode& node, const IdRegistry& registry);

/// Throws `FormulaError`.
float evaluate_constant_formula(std::string_view text, const IdRegistry& registry);

} // namespace totality
