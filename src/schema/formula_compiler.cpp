#include "schema/formula_compiler.h"

#include "core/parse_float.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace totality {
namespace {

struct BuiltIn {
    std::string_view name;
    std::size_t arguments;
    FormulaOp op;
};

constexpr BuiltIn built_ins[] = {
    {"-", 1, FormulaOp::negate},  {"abs", 1, FormulaOp::abs},          {"floor", 1, FormulaOp::floor},
    {"ceil", 1, FormulaOp::ceil}, {"round", 1, FormulaOp::round},      {"sqrt", 1, FormulaOp::sqrt},
    {"log", 1, FormulaOp::log},   {"sin", 1, FormulaOp::sin},          {"cos", 1, FormulaOp::cos},
    {"+", 2, FormulaOp::add},     {"-", 2, FormulaOp::subtract},       {"*", 2, FormulaOp::multiply},
    {"/", 2, FormulaOp::divide},  {"%", 2, FormulaOp::modulo},         {"^", 2, FormulaOp::power},
    {"pow", 2, FormulaOp::power}, {"<", 2, FormulaOp::less},           {"<=", 2, FormulaOp::less_equal},
    {">", 2, FormulaOp::greater}, {">=", 2, FormulaOp::greater_equal},
};

constexpr std::array<std::string_view, 13> function_names{"if",    "min",  "max", "clamp", "abs", "floor", "ceil",
                                                          "round", "sqrt", "pow", "log",   "sin", "cos"};

struct FormulaCompiler {
    const NameResolver& resolve;
    std::vector<FormulaInstruction> code;
    std::uint16_t inputs = 0;

    void expect(const FormulaNode& node, FormulaType wanted) {
        if (compile(node) == wanted) return;
        const std::string what = node.kind == FormulaNode::Kind::call ? "the result of " + node.text : node.text;
        throw FormulaError{
            node.offset,
            wanted == FormulaType::number
                ? fmt::format("{} is true or false, and a number is needed; write if(condition, 1, 0)", what)
                : fmt::format("{} is a number, and a condition is needed; compare it, as in x > 0", what)};
    }

    static void expect_count(const FormulaNode& call, std::size_t count) {
        if (call.arguments.size() != count)
            throw FormulaError{call.offset, fmt::format("{} takes {} {}, not {}", call.text, count,
                                                        count == 1 ? "value" : "values", call.arguments.size())};
    }

    /// Evaluates only the branch that is taken, so that the other draws no random numbers.
    template <class Then, class Else> void branch(const FormulaNode& condition, Then then, Else otherwise) {
        expect(condition, FormulaType::boolean);
        const std::size_t test = code.size();
        code.push_back({FormulaOp::jump_unless});
        then();
        const std::size_t exit = code.size();
        code.push_back({FormulaOp::jump});
        code[test].target = static_cast<std::uint16_t>(code.size());
        otherwise();
        code[exit].target = static_cast<std::uint16_t>(code.size());
    }

    void push(float number) { code.push_back({.number = number}); }

    std::optional<FormulaType> compile_logic(const FormulaNode& call) {
        const std::vector<FormulaNode>& parts = call.arguments;
        const auto second = [&] { expect(parts[1], FormulaType::boolean); };
        FormulaType type = FormulaType::boolean;
        if (call.text == "and" || call.text == "or") {
            expect_count(call, 2);
            call.text == "and" ? branch(parts[0], second, [&] { push(0); })
                               : branch(
                                     parts[0], [&] { push(1); }, second);
        } else if (call.text == "not") {
            expect_count(call, 1);
            expect(parts[0], FormulaType::boolean);
            code.push_back({FormulaOp::logical_not});
        } else if (call.text == "if") {
            expect_count(call, 3);
            branch(
                parts[0], [&] { type = compile(parts[1]); }, [&] { expect(parts[2], type); });
        } else if (call.text == "==" || call.text == "!=") {
            expect(parts[1], compile(parts[0]));
            code.push_back({call.text == "==" ? FormulaOp::equal : FormulaOp::not_equal});
        } else {
            return std::nullopt;
        }
        return type;
    }

    std::optional<FormulaType> compile_arithmetic(const FormulaNode& call) {
        const std::vector<FormulaNode>& parts = call.arguments;
        if (call.text == "min" || call.text == "max" || call.text == "clamp" ||
            (call.text == "+" && parts.size() == 1)) {
            if (call.text == "clamp") expect_count(call, 3);
            if (call.text != "+" && parts.size() < 2) expect_count(call, 2);
            for (std::size_t i = 0; i < parts.size(); ++i) {
                expect(parts[i], FormulaType::number);
                if (i > 0)
                    code.push_back(
                        {call.text == "max" || (call.text == "clamp" && i == 1) ? FormulaOp::max : FormulaOp::min});
            }
            return FormulaType::number;
        }
        const BuiltIn* found = nullptr;
        for (const BuiltIn& built_in : built_ins)
            if (built_in.name == call.text && (found == nullptr || built_in.arguments == parts.size()))
                found = &built_in;
        if (found == nullptr) return std::nullopt;
        expect_count(call, found->arguments);
        for (const FormulaNode& part : parts) expect(part, FormulaType::number);
        code.push_back({found->op});
        return found->op >= FormulaOp::less ? FormulaType::boolean : FormulaType::number;
    }

    FormulaType compile(const FormulaNode& node) {
        if (node.kind == FormulaNode::Kind::number) {
            float number = 0;
            if (parse_float(node.text, number).ec != std::errc{} || number > max_formula_value)
                throw FormulaError{node.offset, node.text + " is too large or too small a number"};
            push(number);
            return FormulaType::number;
        }
        if (node.kind == FormulaNode::Kind::name && (node.text == "true" || node.text == "false")) {
            push(node.text == "true" ? 1 : 0);
            return FormulaType::boolean;
        }
        if (node.kind == FormulaNode::Kind::call) {
            if (const auto type = compile_logic(node)) return *type;
            if (const auto type = compile_arithmetic(node)) return *type;
        }
        const NameBinding bound = resolve(node);
        inputs |= bound.inputs;
        const std::size_t passed = bound.takes_numbers ? node.arguments.size() : 0;
        for (std::size_t i = 0; i < passed; ++i) expect(node.arguments[i], FormulaType::number);
        if (bound.constant)
            push(*bound.constant);
        else
            code.push_back(
                {.op = FormulaOp::read, .arguments = static_cast<std::uint8_t>(passed), .symbol = bound.symbol});
        return bound.type;
    }
};

struct EmptyScope final : FormulaScope {
    float read(Symbol /*symbol*/, float /*first*/, float /*second*/) const override { return 0; }
};

} // namespace

void compile_formula(Formula& formula, std::string_view text, FormulaType type, const NameResolver& resolve) {
    FormulaCompiler compiler{resolve};
    compiler.expect(parse_formula(text), type);
    if (compiler.code.size() > max_formula_instructions)
        throw FormulaError{0, fmt::format("it has more than {} steps; move part of it into a variable's `value`",
                                          max_formula_instructions)};
    formula.code = std::move(compiler.code);
    formula.inputs = compiler.inputs;
    if (std::ranges::count(formula.code, FormulaOp::read, &FormulaInstruction::op) > 0) return;
    formula.value = formula(EmptyScope{});
    formula.code.clear();
}

std::span<const std::string_view> built_in_functions() {
    return function_names;
}

SourceLocation location_in_formula(SourceLocation location, std::string_view text, std::size_t offset) {
    if (location.line > 0 && text.find('\n') == std::string_view::npos) location.column += 1 + static_cast<int>(offset);
    return location;
}

} // namespace totality
