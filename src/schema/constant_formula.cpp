#include "schema/constant_formula.h"

#include <algorithm>

namespace totality {

bool is_formula_spelling(std::string_view name, std::string_view id) {
    return std::ranges::equal(name, id, [](char typed, char real) { return typed == (real == '-' ? '_' : real); });
}

NameBinding bind_constant(const FormulaNode& node, const IdRegistry& registry) {
    if (node.kind != FormulaNode::Kind::name || !node.text.starts_with(constant_prefix))
        throw FormulaError{node.offset,
                           "this number is fixed when the content loads, so it can use constants but not " + node.text};
    const std::string name = node.text.substr(constant_prefix.size());
    for (const auto& [id, value] : registry.constants())
        if (is_formula_spelling(name, id)) return {.constant = value};
    throw FormulaError{node.offset, registry.unknown_id_message("constants", name)};
}

float evaluate_constant_formula(std::string_view text, const IdRegistry& registry) {
    Formula formula;
    compile_formula(formula, text, FormulaType::number,
                    [&](const FormulaNode& node) { return bind_constant(node, registry); });
    return formula.value;
}

} // namespace totality
