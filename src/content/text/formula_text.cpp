#include "content/text/formula_text.h"

#include "content/formulas/names.h"
#include "content/rules/stat_pipeline.h"
#include "content/text/effect_text.h"
#include "content/text/nouns.h"
#include "content/translation/content_text.h"
#include "core/parse_float.h"
#include "schema/constant_formula.h"

#include <fmt/format.h>

namespace totality {
namespace {

struct PhraseWriter {
    const Content& content;
    const Translator& tr = content.tr;

    /// The name of the definition with this id, or else the word itself, as for a tag. One of `kind` is preferred.
    std::string word_for(const std::string& word, std::string_view kind) const {
        std::string name;
        each_grantable(content, [&](GrantableId grantable) {
            if (const GrantableLabel label = label_of(content, grantable);
                (name.empty() || label.kind == kind) && is_formula_spelling(word, label.id))
                name = label.name;
        });
        return name.empty() ? tag_text(word, content) : name;
    }

    std::optional<float> constant_of(const FormulaNode& node) const {
        float number = 0;
        if (node.kind == FormulaNode::Kind::number)
            return parse_float(node.text, number).ec == std::errc{} ? number : 0;
        for (std::size_t i = 0; i < content.constants.size(); ++i)
            if (is_formula_spelling(node.text, std::string{constant_prefix} + content.constants.ids[i]))
                return content.constants.defs[i].value;
        return std::nullopt;
    }

    std::string negated(const std::string& statement) const {
        return tr("it is not so that {condition}", {{"condition", statement}});
    }

    /// A name such as `target.burning`, which asks whether something has an id or a tag.
    std::string test_phrase(const std::string& family, const std::string& word, bool is_negated) const {
        const bool is_status = family == "player" || family == "target" || family == "status";
        const std::string kind = is_status ? "statuses" : family == "ally" ? "allies" : family + "s";
        const Arguments arguments{{"word", word_for(word, kind)}};
        if (family == "player")
            return is_negated ? tr("you do not have {word}", arguments) : tr("you have {word}", arguments);
        if (family == "target" && content.statuses.find(word))
            return is_negated ? tr_nouns("the <enemy> is not under {word}", content, arguments)
                              : tr_nouns("the <enemy> is under {word}", content, arguments);
        if (family == "target")
            return is_negated ? tr_nouns("the <enemy> is not {word}", content, arguments)
                              : tr_nouns("the <enemy> is {word}", content, arguments);
        constexpr std::array<std::array<std::string_view, 3>, 8> tests{
            {{"weapon", translatable("the weapon is {word}"), translatable("the weapon is not {word}")},
             {"source", translatable("the source is {word}"), translatable("the source is not {word}")},
             {"status", translatable("the status is {word}"), translatable("the status is not {word}")},
             {"ally", translatable("the ally is {word}"), translatable("the ally is not {word}")},
             {"card", translatable("the card is {word}"), translatable("the card is not {word}")},
             {"pickup", translatable("the pickup is {word}"), translatable("the pickup is not {word}")},
             {"stage", translatable("the stage is {word}"), translatable("the stage is not {word}")},
             {"phase", translatable("the phase is {word}"), translatable("the phase is not {word}")}}};
        for (const auto& [subject, is, is_not] : tests)
            if (family == subject) return tr(is_negated ? is_not : is, arguments);
        return word_for(word, kind);
    }

    std::string name_phrase(const std::string& name, bool is_negated = false) const {
        if (const auto fixed = std::ranges::find(fixed_names(), name, &NameInfo::name); fixed != fixed_names().end()) {
            const std::string text = tr.in("formula", fixed->phrase);
            return is_negated ? negated(text) : text;
        }
        const std::string family = name.substr(0, name.find('.'));
        const std::string last = name.substr(name.rfind('.') + 1);
        if (const auto stat = enum_named<Stat>(last); stat && family == "stat")
            return tr("your {stat}", {{"stat", tr.within_sentence(stat_label(stat_meta(*stat), content))}});
        if (const auto weapon_stat = enum_named<WeaponStat>(last); weapon_stat && family == "weapon")
            return tr("its {stat}", {{"stat", tr.within_sentence(stat_label(stat_meta(*weapon_stat), content))}});
        for (std::size_t i = 0; family == "var" && i < content.variables.size(); ++i) {
            if (is_formula_spelling(name, "var." + content.variables.ids[i])) return content.variables.defs[i].name;
            if (is_formula_spelling(name, "var." + content.variables.ids[i] + ".max"))
                return tr("full {counter}", {{"counter", content.variables.defs[i].name}});
        }
        if (name.find(".stacks.") == std::string::npos) return test_phrase(family, last, is_negated);
        const Arguments arguments{{"status", word_for(last, StatusDef::kind)}};
        return family == "player" ? tr("your stacks of {status}", arguments)
                                  : tr_nouns("the <enemy>'s stacks of {status}", content, arguments);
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

    static bool is_call_of(const FormulaNode& node, std::initializer_list<std::string_view> calls) {
        return !node.arguments.empty() && std::ranges::count(calls, node.text) > 0;
    }

    /// Whether its phrase ends in a clause that would seem to cover whatever came before it.
    static bool ends_in_clause(const FormulaNode& node) {
        return is_call_of(node, {"if", "min", "max", "clamp", "floor", "ceil", "round"});
    }

    std::string bracketed_if(bool is_loose, const FormulaNode& node) const {
        return is_loose ? "(" + phrase(node) + ")" : phrase(node);
    }

    std::string operand(const FormulaNode& node) const {
        return bracketed_if(ends_in_clause(node) || (node.arguments.size() == 2 && is_call_of(node, {"+", "-", "or"})),
                            node);
    }

    /// Brackets products too: for a divisor, either side of a power, and what `not` denies.
    std::string primary_operand(const FormulaNode& node) const {
        return is_call_of(node, {"*", "/", "%", "and"}) ? bracketed_if(true, node) : operand(node);
    }

    std::optional<std::string> binary_phrase(const FormulaNode& node) const {
        // TRANSLATORS: This and the phrases near it put a card's formula into words: "your health is below 30".
        constexpr std::pair<std::string_view, std::string_view> comparisons[] = {
            {"<", translatable("{first} is below {second}")}, {"<=", translatable("{first} is at most {second}")},
            {">", translatable("{first} is above {second}")}, {">=", translatable("{first} is at least {second}")},
            {"==", translatable("{first} is {second}")},      {"!=", translatable("{first} is not {second}")}};
        constexpr std::pair<std::string_view, std::string_view> operators[] = {
            {"*", "{first} × {second}"},
            {"/", "{first} ÷ {second}"},
            {"-", "{first} – {second}"},
            {"%", translatable("{first} modulo {second}")},
            {"^", translatable("{first} to the power {second}")},
            {"pow", translatable("{first} to the power {second}")},
            {"and", translatable("{first} and {second}")}};
        const FormulaNode& a = node.arguments.front();
        const FormulaNode& b = node.arguments.back();
        for (const auto& [sign, message] : comparisons)
            if (node.text == sign)
                return tr(message, {{"first", phrase(a)},
                                    {"second", is_fraction(a) && constant_of(b)
                                                   ? stat_value_text(tr, constant_of(b).value_or(0), percent_unit)
                                                   : phrase(b)}});
        for (const auto& [factor, other] : {std::pair{&a, &b}, {&b, &a}})
            if (const float share = constant_of(*factor).value_or(1); node.text == "*" && share < 1 && share >= 0.01F)
                return tr("{percent} of {amount}",
                          {{"percent", tr.percent(fmt::format("{:g}", std::round(share * 1000) / 10))},
                           {"amount", operand(*other)}});
        const bool is_power = is_call_of(node, {"^", "pow"});
        for (const auto& [sign, message] : operators)
            if (node.text == sign)
                return tr(message,
                          {{"first", is_power ? primary_operand(a) : operand(a)},
                           {"second", is_power || is_call_of(node, {"/", "%"}) ? primary_operand(b) : operand(b)}});
        if (node.text == "+") return bracketed_if(ends_in_clause(a), a) + " + " + bracketed_if(ends_in_clause(b), b);
        if (node.text == "or") return tr("{first} or {second}", {{"first", phrase(a)}, {"second", phrase(b)}});
        if (node.text != "min" && node.text != "max") return std::nullopt;
        const bool is_flipped = constant_of(a).has_value();
        const Arguments arguments{{"amount", phrase(is_flipped ? b : a)}, {"limit", phrase(is_flipped ? a : b)}};
        return node.text == "min" ? tr("{amount}, up to {limit}", arguments)
                                  : tr("{amount}, at least {limit}", arguments);
    }

    std::string phrase(const FormulaNode& node) const {
        if (const auto number = constant_of(node)) return tr.decimal(fmt::format("{:g}", *number));
        if (node.kind == FormulaNode::Kind::name) return name_phrase(node.text);
        const std::vector<FormulaNode>& parts = node.arguments;
        if (parts.empty()) return tr("a random fraction");
        const FormulaNode& first = parts.front();
        const auto set = [&] {
            return Argument{"word", word_for(first.text.substr(first.text.rfind('.') + 1),
                                             first.text.substr(0, first.text.find('.')))};
        };
        if (const auto binary = parts.size() == 2 ? binary_phrase(node) : std::nullopt) return *binary;
        if (node.text == "count" || node.text == "distinct") return tr("your {word} count", {set()});
        if (node.text == "level") return tr("your {word} levels", {set()});
        if (node.text == "has") return tr("you hold {word}", {set()});
        if (node.text == "not")
            return first.kind == FormulaNode::Kind::name ? name_phrase(first.text, true)
                                                         : negated(primary_operand(first));
        if (node.text == "if")
            return tr("{first} if {condition}, else {second}",
                      {{"first", phrase(parts[1])}, {"condition", phrase(first)}, {"second", phrase(parts[2])}});
        if (node.text == "chance")
            return constant_of(first)
                       ? tr("a {percent} chance comes up",
                            {{"percent", stat_value_text(tr, constant_of(first).value_or(0), percent_unit)}})
                       : tr("a chance of {amount} comes up", {{"amount", operand(first)}});
        if (node.text == "random")
            return tr("{low} to {high}", {{"low", operand(first)}, {"high", operand(parts.back())}});
        if (node.text == "enemies_within")
            return tr_nouns("<enemies> within {distance}", content, {{"distance", with_unit(tr, operand(first), "m")}});
        if (node.text == "clamp")
            return tr("{amount}, from {low} to {high}",
                      {{"amount", phrase(first)}, {"low", phrase(parts[1])}, {"high", phrase(parts[2])}});
        if (node.text == "floor") return tr("{amount}, rounded down", {{"amount", phrase(first)}});
        if (node.text == "ceil") return tr("{amount}, rounded up", {{"amount", phrase(first)}});
        if (node.text == "round") return tr("{amount}, rounded", {{"amount", phrase(first)}});
        if (node.text == "-" || node.text == "+") return (node.text == "-" ? "–" : "") + operand(first);
        std::vector<std::string> phrases(parts.size());
        std::ranges::transform(parts, phrases.begin(), [&](const FormulaNode& part) { return phrase(part); });
        return fmt::format("{}({})", node.text, tr.series(phrases));
    }
};

} // namespace

std::string formula_phrase(const Formula& formula, const Content& content) {
    return formula.is_constant() ? stat_value_text(content.tr, formula.value)
                                 : PhraseWriter{content}.phrase(parse_formula(formula.text));
}

bool is_known_in_build(const Formula& formula) {
    return (formula.inputs & ~(reads::self | reads::player)) == 0;
}

std::string filled_template(const std::string& text, const BuildScope& scope, const BuildScope* before) {
    const auto& templates = scope.loadout.content.index.templates;
    const auto found = templates.find(text);
    if (found == templates.end()) return text;
    const Translator& tr = scope.loadout.content.tr;
    std::string filled;
    for (const TextTemplate::Piece& piece : found->second.pieces) {
        const auto value_in = [&](const BuildScope& in) {
            return stat_value_text(tr, piece.value(in), piece.percent ? percent_unit : "");
        };
        filled += piece.before;
        filled += before == nullptr || value_in(*before) == value_in(scope)
                      ? value_in(scope)
                      : tr("{amount} (was {earlier})", {{"amount", value_in(scope)}, {"earlier", value_in(*before)}});
    }
    return filled + found->second.rest;
}

std::string tag_text(std::string tag, const Content& content) {
    std::ranges::replace(tag, '_', ' ');
    return std::string{content.tr.lookup(tag_context, tag)};
}

std::string variable_value_text(const Translator& tr, const VariableDef& variable, float value) {
    return stat_value_text(tr, value, variable.percent ? percent_unit : "");
}

std::string currency_name(const Currency& currency, const Content& content) {
    if (currency.variable) return content.variables[currency.variable].name;
    return currency.built_in == BuiltInCurrency::coins    ? tr_nouns("<coins>", content)
           : currency.built_in == BuiltInCurrency::health ? content.tr.in("a currency", "health")
                                                          : tr_nouns("<mana>", content);
}

std::string currency_amount_text(const Currency& currency, float amount, const Content& content) {
    const Translator& tr = content.tr;
    const Arguments arguments{{"amount", tr.whole_number(amount)}, {"counter", currency_name(currency, content)}};
    if (currency.variable) return tr.in("a price", "{amount} {counter}", arguments);
    return currency.built_in == BuiltInCurrency::coins    ? coins_text(std::llround(amount), content)
           : currency.built_in == BuiltInCurrency::health ? tr.in("a price", "{amount} health", arguments)
                                                          : tr_nouns("{amount} <mana>", content, arguments);
}

} // namespace totality
