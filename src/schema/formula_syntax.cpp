#include "schema/formula_syntax.h"

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/contrib/parse_tree.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/rules.hpp>

namespace totality {
namespace {

namespace pegtl = tao::pegtl;

constexpr int max_bracket_depth = 24;

/// A hint for the text at which parsing stopped, if it is a common mistake. Otherwise null.
const char* syntax_hint_at(std::string_view rest) {
    if (rest.starts_with("&")) return "write `and`, not &&";
    if (rest.starts_with("|")) return "write `or`, not ||";
    if (rest.starts_with("!")) return "write `not`, not !";
    if (rest.starts_with("?")) return "write if(condition, this, otherwise), not ? and :";
    if (rest.starts_with("=")) return "write == to compare";
    if (rest.starts_with("<") || rest.starts_with(">")) return "comparisons cannot be chained; join two with `and`";
    if (rest.starts_with("'") || rest.starts_with("\"")) return "names take no quotes; write one as items.lantern";
    if (rest.starts_with(",")) return "a comma only separates a function's arguments; write a half as 0.5";
    if (!rest.empty() && static_cast<unsigned char>(rest.front()) >= 0x80)
        return "a formula has only plain letters and signs; write * for times, / for divide, - for minus and >= for at "
               "least";
    return nullptr;
}

namespace grammar {

using namespace pegtl;

enum class Wanted : std::uint8_t { value, bracket, end };

/// Never matches: it reports what was expected here.
template <Wanted What> struct Expected {
    using rule_t = Expected;
    using subs_t = empty_list;

    template <class Input> static bool match(Input& input) {
        const char* hint = syntax_hint_at({input.current(), input.size(0)});
        const char* general = What == Wanted::value     ? "expected a number, a name or ( here; for 50%, write 0.5"
                              : What == Wanted::bracket ? "expected ) or an operator here"
                                                        : "expected an operator here, such as * or `and`";
        throw FormulaError{input.byte(), hint != nullptr ? hint : general};
    }
};

struct Blank : star<sor<space, pegtl::string<'\xC2', '\xA0'>>> {}; // text copied from a page has no-break spaces
struct Exponent : seq<one<'e', 'E'>, opt<one<'+', '-'>>, plus<digit>> {};
struct Number : seq<sor<seq<plus<digit>, opt<one<'.'>, star<digit>>>, seq<one<'.'>, plus<digit>>>, opt<Exponent>> {};
struct Name : seq<identifier, star<one<'.'>, plus<identifier_other>>> {};

struct Either;
struct Close : sor<one<')'>, Expected<Wanted::bracket>> {};
struct Arguments : seq<one<'('>, Blank, sor<one<')'>, seq<Either, star<one<','>, Either>, Close>>> {};
struct Reference : seq<Name, Blank, opt<Arguments>> {};
struct Atom : seq<sor<Number, Reference, seq<one<'('>, Either, Close>, Expected<Wanted::value>>, Blank> {};

template <class Rule> struct Sign : Rule {};
template <class Operator, class Operand> struct Prefixed : seq<Blank, star<Sign<Operator>, Blank>, Operand> {};
template <class First, class Rest> struct Infix : seq<First, Rest> {};
template <class Operator, class Operand> using Chain = Infix<Operand, star<Sign<Operator>, Operand>>;

using Raised = Infix<Atom, opt<Sign<one<'^'>>, Prefixed<one<'-'>, Atom>>>;
using Product = Chain<one<'*', '/', '%'>, Prefixed<one<'-', '+'>, Raised>>;
using Sum = Chain<one<'+', '-'>, Product>;
using Comparator = sor<two<'='>, pegtl::string<'!', '='>, seq<one<'<', '>'>, opt<one<'='>>>>;
using Comparison = Infix<Sum, opt<Sign<Comparator>, Sum>>;
using Both = Chain<keyword<'a', 'n', 'd'>, Prefixed<keyword<'n', 'o', 't'>, Comparison>>;
struct Either : seq<Chain<keyword<'o', 'r'>, Both>> {};
struct Whole : seq<Either, sor<eof, Expected<Wanted::end>>> {};

enum class Role : std::uint8_t { none, number, name, reference, arguments, sign, prefixed, infix };

template <class Rule> constexpr Role role_of = Role::none;
template <> constexpr Role role_of<Number> = Role::number;
template <> constexpr Role role_of<Name> = Role::name;
template <> constexpr Role role_of<Reference> = Role::reference;
template <> constexpr Role role_of<Arguments> = Role::arguments;
template <class Rule> constexpr Role role_of<Sign<Rule>> = Role::sign;
template <class A, class B> constexpr Role role_of<Prefixed<A, B>> = Role::prefixed;
template <class A, class B> constexpr Role role_of<Infix<A, B>> = Role::infix;

struct Node : parse_tree::basic_node<Node> {
    Role role = Role::none;
};

template <class Rule> struct Kept : std::bool_constant<role_of<Rule> != Role::none> {
    static void transform(std::unique_ptr<Node>& node) { node->role = role_of<Rule>; }
};

} // namespace grammar

FormulaNode formula_node_of(const grammar::Node& node) {
    using grammar::Role;
    const auto leaf = [](FormulaNode::Kind kind, const grammar::Node& from) {
        return FormulaNode{kind, from.string(), from.m_begin.byte};
    };
    const auto& parts = node.children;
    if (node.role == Role::number) return leaf(FormulaNode::Kind::number, node);
    if (node.role == Role::reference) {
        FormulaNode named = leaf(parts.size() > 1 ? FormulaNode::Kind::call : FormulaNode::Kind::name, *parts.front());
        if (parts.size() > 1)
            for (const auto& argument : parts.back()->children) named.arguments.push_back(formula_node_of(*argument));
        return named;
    }
    const bool is_prefixed = node.role == Role::prefixed;
    FormulaNode result = formula_node_of(is_prefixed ? *parts.back() : *parts.front());
    for (std::size_t i = 1; i < parts.size(); i += is_prefixed ? 1 : 2) {
        FormulaNode call = leaf(FormulaNode::Kind::call, *parts[is_prefixed ? parts.size() - 1 - i : i]);
        call.arguments.push_back(std::move(result));
        if (!is_prefixed) call.arguments.push_back(formula_node_of(*parts[i + 1]));
        result = std::move(call);
    }
    return result;
}

} // namespace

FormulaNode parse_formula(std::string_view text) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        depth += text[i] == '(' ? 1 : text[i] == ')' ? -1 : 0;
        if (depth > max_bracket_depth)
            throw FormulaError{i, "brackets are nested more than " + std::to_string(max_bracket_depth) + " deep"};
        if (depth < 0) throw FormulaError{i, "this ) closes nothing"};
    }
    pegtl::memory_input input{text.data(), text.size(), ""};
    return formula_node_of(
        *pegtl::parse_tree::parse<grammar::Whole, grammar::Node, grammar::Kept>(input)->children.front());
}

std::vector<const FormulaNode*> names_in(const FormulaNode& node) {
    if (node.kind == FormulaNode::Kind::name) return {&node};
    std::vector<const FormulaNode*> found;
    for (const FormulaNode& argument : node.arguments)
        for (const FormulaNode* name : names_in(argument)) found.push_back(name);
    return found;
}

} // namespace totality
