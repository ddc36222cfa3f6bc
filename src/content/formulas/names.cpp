#include "content/formulas/names.h"

#include "content/loading/load_content.h"
#include "content/rules/build.h"
#include "schema/constant_formula.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

namespace totality {
namespace {

/// Names of the form PREFIX + WORD, which test or count what the word selects.
struct SelectorName {
    std::string_view prefix;
    Reading reading;
    FormulaType type;
    std::uint16_t inputs;
    std::array<std::string_view, 5> kinds; ///< all empty for any kind
};

constexpr std::array card_kinds{WeaponDef::kind, ItemDef::kind, UpgradeDef::kind, PartyBuffDef::kind, PactDef::kind};

constexpr SelectorName selector_names[] = {
    {"player.stacks.", Reading::player_stacks, FormulaType::number, reads::player, {StatusDef::kind}},
    {"player.", Reading::player_is, FormulaType::boolean, reads::player, {CharacterDef::kind, StatusDef::kind}},
    {"stage.", Reading::stage_is, FormulaType::boolean, reads::player, {StageDef::kind}},
    {"weapon.", Reading::weapon_is, FormulaType::boolean, reads::weapon, {WeaponDef::kind}},
    {"target.stacks.", Reading::target_stacks, FormulaType::number, reads::target, {StatusDef::kind}},
    {"target.", Reading::target_is, FormulaType::boolean, reads::target, {EnemyDef::kind, StatusDef::kind}},
    {"source.", Reading::source_is, FormulaType::boolean, reads::event, {}},
    {"status.", Reading::status_is, FormulaType::boolean, reads::event, {StatusDef::kind}},
    {"ally.", Reading::ally_is, FormulaType::boolean, reads::event, {AllyDef::kind}},
    {"pickup.", Reading::pickup_is, FormulaType::boolean, reads::pickup, {PickupDef::kind}},
    {"card.", Reading::card_is, FormulaType::boolean, reads::card, card_kinds},
};

constexpr std::pair<std::string_view, Reading> set_functions[] = {
    {"count", Reading::count}, {"distinct", Reading::distinct}, {"level", Reading::levels}, {"has", Reading::has}};

NameBinding binding_of(Reading reading, FormulaType type, std::uint16_t inputs, std::size_t index = 0) {
    return {.type = type,
            .symbol = {static_cast<std::uint16_t>(reading), static_cast<std::uint16_t>(index)},
            .inputs = inputs};
}

bool is_among(std::string_view kind, std::span<const std::string_view> kinds) {
    return kinds.front().empty() || std::ranges::count(kinds, kind) > 0;
}

/// Calls `visit(GrantableId, word)` with each word that selects each grantable of these kinds.
template <class Visit>
void each_selecting_word(const Content& content, std::span<const std::string_view> kinds, Visit visit) {
    each_grantable(content, [&](GrantableId grantable) {
        grantable.visit([&]<class Def>(Id<Def> id) {
            if (!is_among(Def::kind, kinds)) return;
            const Def& def = catalog_of<Def>(content)[id];
            visit(grantable, Def::kind);
            visit(grantable, catalog_of<Def>(content).id_of(id));
            if constexpr (requires { def.tags; })
                for (const std::string& tag : def.tags) visit(grantable, tag);
            if constexpr (requires { def.rarity; })
                if (def.rarity) visit(grantable, content.rarities.id_of(def.rarity));
            if constexpr (requires { def.slot; })
                if (def.slot) visit(grantable, content.slots.id_of(def.slot));
        });
    });
}

std::string formula_spelling(std::string_view prefix, std::string_view word) {
    std::string name = fmt::format("{}{}", prefix, word);
    std::ranges::replace(name, '-', '_');
    return name;
}

} // namespace

std::vector<std::string> all_formula_names(const Content& content) {
    std::set<std::string> all{"true", "false", "random", "chance", "enemies_within"};
    for (const NameInfo& info : fixed_names()) all.emplace(info.name);
    for (const std::string_view function : built_in_functions()) all.emplace(function);
    for (const auto& [function, reading] : set_functions) all.emplace(function);
    for (const std::string_view stat : names_of(Stat{})) all.insert(formula_spelling("stat.", stat));
    for (const std::string_view weapon_stat : names_of(WeaponStat{}))
        all.insert({formula_spelling("weapon.", weapon_stat), formula_spelling("weapon.base.", weapon_stat)});
    for (const std::string& id : content.variables.ids)
        all.insert({formula_spelling("var.", id), formula_spelling("var.", id) + ".max"});
    for (const std::string& id : content.constants.ids) all.insert(formula_spelling(constant_prefix, id));
    for (const StageDef& stage : content.stages.defs)
        for (const FlowPhase& phase : stage.flow)
            if (!phase.id.empty()) all.insert(formula_spelling("phase.", phase.id));
    for (const SelectorName& name : selector_names)
        each_selecting_word(content, name.kinds, [&](GrantableId, std::string_view word) {
            all.insert(formula_spelling(name.prefix, word));
        });
    each_selecting_word(content, std::array{std::string_view{}}, [&](GrantableId grantable, std::string_view word) {
        const GrantableLabel label = label_of(content, grantable);
        if (word == label.kind)
            all.emplace(word);
        else
            all.insert({formula_spelling(std::string{label.kind} + ".", word),
                        word == label.id ? std::string{label.kind} : formula_spelling("tag.", word)});
    });
    return {all.begin(), all.end()};
}

NameLookup::NameLookup(const Content& content, ContentIndex& index)
    : content_(content), index_(index), registry_(id_registry_of(content)) {}

std::optional<std::uint16_t> NameLookup::select(std::string_view word, std::span<const std::string_view> kinds) {
    const std::string key = fmt::format("{} {}", word, fmt::join(kinds, " "));
    if (const auto known = selectors_.find(key); known != selectors_.end()) return known->second;
    Selector selector;
    bool is_matched = word.empty();
    each_selecting_word(content_, kinds, [&](GrantableId grantable, std::string_view selecting) {
        if (!word.empty() && !is_formula_spelling(word, selecting)) return;
        std::vector<bool>& members = selector.members[grantable.kind()];
        members.resize((grantable.bits & 0xFFFFU) + 1);
        members.back() = is_matched = true;
    });
    if (!is_matched || index_.selectors.size() >= Id<Selector>::none) return std::nullopt;
    index_.selectors.push_back(std::move(selector));
    return selectors_[key] = static_cast<std::uint16_t>(index_.selectors.size() - 1);
}

void NameLookup::reject_unknown(const FormulaNode& node) const {
    const std::vector<std::string> all = all_formula_names(content_);
    const std::string family = node.text.substr(0, node.text.find('.') + 1);
    std::vector<std::string_view> near;
    std::ranges::copy_if(all, std::back_inserter(near),
                         [&](const std::string& name) { return name.starts_with(family); });
    // A name that lacks its prefix, or has the wrong one.
    const std::string last = "." + node.text.substr(node.text.rfind('.') + 1);
    const auto same_end = std::ranges::find_if(all, [&](const std::string& name) {
        return name.ends_with(last) && (name.starts_with("stat.") || name.starts_with("var.") ||
                                        name.starts_with("run.") || name.starts_with(constant_prefix));
    });
    std::string hint =
        same_end != all.end()
            ? fmt::format("; did you mean {}?", quote(*same_end))
            : suggest(node.text, near.empty() ? std::vector<std::string_view>{all.begin(), all.end()} : near);
    if (!hint.starts_with("; did") && near.size() > 12) hint = "; it is no known name, id or tag";
    throw FormulaError{node.offset,
                       fmt::format("unknown {} {}{}", node.kind == FormulaNode::Kind::call ? "function" : "name",
                                   quote(node.text), hint)};
}

std::optional<NameBinding> NameLookup::bind_variable(std::string_view name) const {
    const bool is_max = name.ends_with(".max");
    if (is_max) name.remove_suffix(4);
    for (std::size_t i = 0; i < content_.variables.size(); ++i)
        if (is_formula_spelling(name, content_.variables.ids[i]))
            return binding_of(is_max ? Reading::variable_max : Reading::variable, FormulaType::number,
                              content_.variables.defs[i].owner == VariableOwner::enemy    ? reads::target
                              : content_.variables.defs[i].owner == VariableOwner::pickup ? reads::pickup
                                                                                          : reads::player,
                              i);
    return std::nullopt;
}

NameBinding NameLookup::bind_name(const FormulaNode& node) {
    const std::string_view name = node.text;
    const auto after = [&](std::string_view prefix) {
        return name.starts_with(prefix) ? name.substr(prefix.size()) : std::string_view{};
    };
    if (const auto fixed = std::ranges::find(fixed_names(), name, &NameInfo::name); fixed != fixed_names().end())
        return binding_of(fixed->reading, fixed->type, fixed->inputs);
    if (name.starts_with(constant_prefix)) return bind_constant(node, registry_);
    if (const auto stat = enum_named<Stat>(after("stat.")))
        return binding_of(Reading::stat, FormulaType::number, reads::player, static_cast<std::size_t>(*stat));
    if (const auto weapon_stat = enum_named<WeaponStat>(after("weapon.")))
        return binding_of(Reading::weapon_final, FormulaType::number, reads::weapon_stats,
                          static_cast<std::size_t>(*weapon_stat));
    if (const auto weapon_stat = enum_named<WeaponStat>(after("weapon.base.")))
        return binding_of(Reading::weapon_base, FormulaType::number, reads::weapon,
                          static_cast<std::size_t>(*weapon_stat));
    if (const auto variable = bind_variable(after("var."))) return *variable;
    for (std::size_t i = 0; i < index_.phase_ids.size(); ++i)
        if (is_formula_spelling(after("phase."), index_.phase_ids[i]))
            return binding_of(Reading::phase_is, FormulaType::boolean, reads::player, i);
    for (const SelectorName& family : selector_names)
        if (const std::string_view word = after(family.prefix); !word.empty())
            if (const auto selector = select(word, family.kinds))
                return binding_of(family.reading, family.type, family.inputs, *selector);
    if (std::ranges::binary_search(all_formula_names(content_), node.text))
        throw FormulaError{node.offset,
                           name.find('.') == std::string_view::npos && std::ranges::count(content_kinds(), name) == 0
                               ? fmt::format("{0} is a function; write {0}(...)", name)
                               : fmt::format("{0} is a set, not a value; write count({0}) or has({0})", name)};
    reject_unknown(node);
}

NameBinding NameLookup::bind_call(const FormulaNode& call) {
    const std::size_t count = call.arguments.size();
    const auto in_world = [&](Reading reading, FormulaType type, std::size_t wanted, const char* usage) {
        if (count != wanted) throw FormulaError{call.offset, fmt::format("write it as {}", usage)};
        NameBinding bound = binding_of(reading, type, reads::world);
        bound.takes_numbers = true;
        return bound;
    };
    if (call.text == "random")
        return in_world(count == 0 ? Reading::random : Reading::random_between, FormulaType::number, count == 0 ? 0 : 2,
                        "random() or random(low, high)");
    if (call.text == "chance") return in_world(Reading::chance, FormulaType::boolean, 1, "chance(0.25)");
    if (call.text == "enemies_within")
        return in_world(Reading::enemies_within, FormulaType::number, 1, "enemies_within(5)");

    const auto* function = std::ranges::find(set_functions, call.text, [](const auto& entry) { return entry.first; });
    if (function == std::end(set_functions)) reject_unknown(call);
    if (count != 1 || call.arguments.front().kind != FormulaNode::Kind::name)
        throw FormulaError{call.offset,
                           fmt::format("{} takes one set, such as tag.blade, weapons or items.lantern", call.text)};
    const FormulaNode& set = call.arguments.front();
    const std::size_t dot = set.text.find('.');
    const std::array kind{std::string_view{set.text}.substr(0, dot)};
    const std::string word = dot == std::string::npos ? "" : set.text.substr(dot + 1);
    if (kind.front() == EnemyDef::kind || kind.front() == PickupDef::kind)
        throw FormulaError{set.offset, fmt::format("a player holds no {}; use run.enemies or enemies_within(r), or "
                                                   "count them in a variable with each_enemy or each_pickup",
                                                   kind.front())};
    std::optional<std::uint16_t> selector;
    if (kind.front() == "tag" && !word.empty()) selector = select(word, card_kinds);
    if (std::ranges::count(content_kinds(), kind.front()) > 0) selector = select(word, kind);
    if (!selector) reject_unknown(set);
    return binding_of(function->second, function->second == Reading::has ? FormulaType::boolean : FormulaType::number,
                      reads::player, *selector);
}

NameBinding NameLookup::bind(const FormulaNode& node, std::uint16_t inputs) {
    const NameBinding bound = node.kind == FormulaNode::Kind::call ? bind_call(node) : bind_name(node);
    if ((bound.inputs & ~inputs) != 0)
        throw FormulaError{node.offset, fmt::format("{} has no value here; it can be read only {}", node.text,
                                                    where_available(bound.inputs))};
    return bound;
}

} // namespace totality
