/// Parses the text of a formula into a syntax tree.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace totality {

struct FormulaError : std::runtime_error {
    FormulaError(std::size_t at, const std::string& message) : std::runtime_error(message), offset(at) {}
    std::size_t offset; ///< in bytes from the start of the formula
};

struct FormulaNode {
    enum class Kind : std::uint8_t { number, name, call };

    Kind kind = Kind::number;
    std::string text; ///< a name with its dots, or a function, or an operator's symbol
    std::size_t offset = 0;
    std::vector<FormulaNode> arguments;
};

/// Throws `FormulaError`.
FormulaNode parse_formula(std::string_view text);

/// Every name in the tree that is not a function's, in the order written.
std::vector<const FormulaNode*> names_in(const FormulaNode& node);

} // namespace totality
