#include "content/formulas/formula_trace.h"

#include "content/formulas/names.h"
#include "schema/formula_compiler.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace totality {
namespace {

struct ReadName {
    std::string text;
    FormulaType type = FormulaType::number;
};

/// Compiled code keeps no names, so this compiles the text again, with each read numbered by its place in `names`.
Formula with_numbered_reads(const Formula& formula, const Content& content, std::vector<ReadName>& names) {
    ContentIndex index{.phase_ids = content.index.phase_ids};
    NameLookup lookup{content, index};
    const auto resolve = [&](const FormulaNode& node) {
        NameBinding bound = lookup.bind(node, 0xFFFF);
        bound.symbol = {0, static_cast<std::uint16_t>(names.size())};
        const bool is_call = node.kind == FormulaNode::Kind::call;
        const std::string argument =
            node.arguments.size() == 1 && node.arguments.front().arguments.empty() ? node.arguments.front().text : "";
        names.push_back({is_call ? fmt::format("{}({})", node.text, argument) : node.text, bound.type});
        return bound;
    };
    Formula numbered;
    try {
        compile_formula(numbered, formula.text, FormulaType::number, resolve);
    } catch (const FormulaError&) {
        compile_formula(numbered, formula.text, FormulaType::boolean, resolve);
    }
    return numbered;
}

struct RecordingScope final : FormulaScope {
    RecordingScope(const FormulaScope& of, const std::vector<ReadName>& read_names)
        : inner(of), names(read_names), symbols(names.size()) {}

    float read(Symbol symbol, float first, float second) const override {
        const float value = inner.read(symbols[symbol.index], first, second);
        const ReadName& name = names[symbol.index];
        const std::string entry = name.type == FormulaType::boolean ? fmt::format("{} = {}", name.text, value != 0)
                                                                    : fmt::format("{} = {:g}", name.text, value);
        if (std::ranges::count(entries, entry) == 0) entries.push_back(entry);
        return value;
    }

    const FormulaScope& inner;
    const std::vector<ReadName>& names;
    std::vector<Symbol> symbols;
    mutable std::vector<std::string> entries;
};

} // namespace

std::string formula_trace(const Formula& formula, const FormulaScope& scope, const Content& content) {
    if (formula.is_constant() || formula.text.empty()) return "";
    std::vector<ReadName> names;
    const Formula numbered = with_numbered_reads(formula, content, names);
    if (numbered.code.size() != formula.code.size()) return "";
    RecordingScope recorder{scope, names};
    for (std::size_t i = 0; i < formula.code.size(); ++i)
        if (formula.code[i].op == FormulaOp::read)
            recorder.symbols[numbered.code[i].symbol.index] = formula.code[i].symbol;
    numbered(recorder);
    return fmt::format("{}", fmt::join(recorder.entries, ", "));
}

} // namespace totality
