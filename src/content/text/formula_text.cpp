#include "content/text/formula_text.h"

#include "content/formulas/names.h"
#include "content/rules/stat_pipeline.h"
#include "content/text/effect_text.h"
#include "core/parse_float.h"
#include "schema/constant_formula.h"

#include "content/text/wording.h"
#include <fmt/format.h>

namespace totality {
namespace {

struct PhraseWriter {
    const Content& content;

    /// The name of the definition with this id, or else the word itself, as for a tag.
    std::string word_for(std::string word) const {
        std::string name;
        each_grantable(content, [&](GrantableId grantable) {
            if (const GrantableLabel label = label_of(content, grantable); name.empty() && spells(word, label.id))
                name = label.name;
        });
        std::ranges::replace(word, '_', ' ');
        return name.empty() ? word : name;
    }

    std::optional<float> constant_of(const FormulaNode& node) const {
        float number = 0;
        if (node.kind == FormulaNode::Kind::number)
            return parse_float(node.text, number).ec == std::errc{} ? number : 0;
        for (std::size_t i = 0; i < content.constants.size(); ++i)
            if (spells(node.text, std::string{constant_prefix} + content.constants.ids[i]))
                return content.constants.defs[i].value;
        return std::nullopt;
    }

    std::string name_phrase(const std::string& name, bool is_negated = false) const {
        const char* is = is_negated ? "is not" : "is";
        if (const auto fixed = std::ranges::find(fixed_names(), name, &NameInfo::name); fixed != fixed_names().end())
            return is_negated ? fmt::format("it is not so that {}", fixed->phrase) : std::string{fixed->phrase};
        const std::string family = name.substr(0, name.find('.'));
        const std::string last = name.substr(name.rfind('.') + 1);
        if (const auto stat = enum_named<Stat>(last); stat && family == "stat")
            return "your " + lower_first(stat_label(stat_meta(*stat), content));
        if (const auto figure = enum_named<WeaponStat>(last); figure && family == "weapon")
            return "its " + lower_first(stat_meta(*figure).help);
        for (std::size_t i = 0; family == "var" && i < content.variables.size(); ++i) {
            if (spells(name, "var." + content.variables.ids[i])) return content.variables.defs[i].name;
            if (spells(name, "var." + content.variables.ids[i] + ".max"))
                return "full " + content.variables.defs[i].name;
        }
        if (name.find(".stacks.") != std::string::npos)
            return fmt::format("{} stacks of {}", family == "player" ? "your" : worded("the <enemy>'s", content),
                               word_for(last));
        if (family == "player") return fmt::format("you {} {}", is_negated ? "do not have" : "have", word_for(last));
        if (family == "target")
            return worded("the <enemy> ", content) +
                   fmt::format("{} {}", content.statuses.find(last) ? is_negated ? "is not under" : "is under" : is,
                               word_for(last));
        return fmt::format("the {} {} {}", family, is, word_for(last));
    }

    /// A name that is a fraction is compared with percentages.
    bool is_fraction(const FormulaNode& node) const {
        const std::string last = node.text.substr(node.text.rfind('.') + 1);
        const auto stat = node.text.starts_with("stat.") ? enum_named<Stat>(last) : std::nullopt;
        const Id<VariableDef> variable =
            node.text.starts_with("var.") ? content.variables.find(last) : Id<VariableDef>{};
        return last.ends_with("_share") || (stat && stat_meta(*stat).unit == percent_unit) ||
               (variable && content.variables[variable].percent);
    }

    std::string operand(const FormulaNode& node) const {
        const bool is_loose =
            node.arguments.size() >= 2 && (node.text == "+" || node.text == "-" || node.text == "or" ||
                                           node.text == "if" || node.text == "min" || node.text == "max");
        return is_loose ? "(" + phrase(node) + ")" : phrase(node);
    }

    std::optional<std::string> binary_phrase(const FormulaNode& node) const {
        constexpr std::pair<std::string_view, std::string_view> comparisons[] = {
            {"<", "is below"},     {"<=", "is at most"}, {">", "is above"},
            {">=", "is at least"}, {"==", "is"},         {"!=", "is not"}};
        constexpr std::pair<std::string_view, std::string_view> operators[] = {
            {"*", "×"}, {"/", "÷"},    {"%", "modulo"}, {"^", "to the power"}, {"pow", "to the power"},
            {"-", "–"}, {"and", "and"}};
        const FormulaNode& a = node.arguments.front();
        const FormulaNode& b = node.arguments.back();
        for (const auto& [sign, words] : comparisons)
            if (node.text == sign)
                return fmt::format("{} {} {}", phrase(a), words,
                                   is_fraction(a) && constant_of(b)
                                       ? stat_value_text(constant_of(b).value_or(0), percent_unit)
                                       : phrase(b));
        for (const auto& [factor, other] : {std::pair{&a, &b}, {&b, &a}})
            if (const float share = constant_of(*factor).value_or(1); node.text == "*" && share < 1 && share >= 0.01F)
                return fmt::format("{:g}% of {}", std::round(share * 1000) / 10, operand(*other));
        for (const auto& [sign, words] : operators)
            if (node.text == sign) return fmt::format("{} {} {}", operand(a), words, operand(b));
        if (node.text == "+" || node.text == "or") return fmt::format("{} {} {}", phrase(a), node.text, phrase(b));
        if (node.text == "min" || node.text == "max") {
            const bool is_flipped = constant_of(a).has_value();
            return fmt::format("{}, {} {}", phrase(is_flipped ? b : a), node.text == "min" ? "up to" : "at least",
                               phrase(is_flipped ? a : b));
        }
        return std::nullopt;
    }

    std::string phrase(const FormulaNode& node) const {
        if (const auto number = constant_of(node)) return fmt::format("{:g}", *number);
        if (node.kind == FormulaNode::Kind::name) return name_phrase(node.text);
        const std::vector<FormulaNode>& parts = node.arguments;
        if (parts.empty()) return "a random fraction";
        const FormulaNode& first = parts.front();
        const auto set = [&] { return word_for(first.text.substr(first.text.rfind('.') + 1)); };
        if (const auto binary = parts.size() == 2 ? binary_phrase(node) : std::nullopt) return *binary;
        if (node.text == "count" || node.text == "distinct") return fmt::format("your {} count", set());
        if (node.text == "level") return fmt::format("your {} levels", set());
        if (node.text == "has") return "you hold " + set();
        if (node.text == "not")
            return first.kind == FormulaNode::Kind::name ? name_phrase(first.text, true)
                                                         : "it is not so that " + operand(first);
        if (node.text == "if")
            return fmt::format("{} if {}, else {}", phrase(parts[1]), phrase(first), phrase(parts[2]));
        if (node.text == "chance")
            return constant_of(first) ? fmt::format("a {} chance comes up",
                                                    stat_value_text(constant_of(first).value_or(0), percent_unit))
                                      : fmt::format("a chance of {} comes up", operand(first));
        if (node.text == "random") return fmt::format("{} to {}", operand(first), operand(parts.back()));
        if (node.text == "enemies_within")
            return worded("<enemies>", content) + fmt::format(" within {} m", operand(first));
        if (node.text == "clamp")
            return fmt::format("{}, from {} to {}", phrase(first), phrase(parts[1]), phrase(parts[2]));
        if (node.text == "floor" || node.text == "ceil" || node.text == "round")
            return fmt::format("{}, rounded{}", phrase(first),
                               node.text == "floor"  ? " down"
                               : node.text == "ceil" ? " up"
                                                     : "");
        if (node.text == "-" || node.text == "+") return (node.text == "-" ? "–" : "") + operand(first);
        std::string list;
        for (const FormulaNode& part : parts) list += (list.empty() ? "" : ", ") + phrase(part);
        return fmt::format("{}({})", node.text, list);
    }
};

} // namespace

std::string formula_phrase(const Formula& formula, const Content& content) {
    return formula.is_constant() ? stat_value_text(formula.value)
                                 : PhraseWriter{content}.phrase(parse_formula(formula.text));
}

bool is_known_in_build(const Formula& formula) {
    return (formula.inputs & ~(reads::self | reads::player)) == 0;
}

std::string filled_template(const std::string& text, const BuildScope& scope, const BuildScope* before) {
    const auto& templates = scope.loadout.content.index.templates;
    const auto found = templates.find(text);
    if (found == templates.end()) return text;
    std::string filled;
    for (const TextTemplate::Piece& piece : found->second.pieces) {
        const auto value_in = [&](const BuildScope& in) {
            return stat_value_text(piece.value(in), piece.percent ? percent_unit : "");
        };
        filled += piece.before + value_in(scope);
        if (before != nullptr && value_in(*before) != value_in(scope)) filled += " (was " + value_in(*before) + ")";
    }
    return filled + found->second.rest;
}

std::string variable_value_text(const VariableDef& variable, float value) {
    return stat_value_text(value, variable.percent ? percent_unit : "");
}

std::string currency_name(const Currency& currency, const Content& content) {
    return currency.variable ? content.variables[currency.variable].name : std::string{name_of(currency.built_in)};
}

} // namespace totality
