#include "content/formulas/link_content.h"

#include "content/formulas/dependencies.h"
#include "content/loading/content_hashes.h"
#include "content/rules/stat_pipeline.h"
#include "content/rules/weapon_use.h"
#include "content/validation/validate_effects.h"
#include "core/match.h"
#include "schema/describe.h"
#include "schema/key_path.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace totality {
namespace {

constexpr std::uint16_t default_inputs = reads::self | reads::player;

/// Supplies typical values for estimates: the start of a run, with default stats and a target at full health.
struct TypicalScope final : FormulaScope {
    const Content& content;

    explicit TypicalScope(const Content& linked) : content(linked) {}

    float read(Symbol symbol, float first, float second) const override {
        using enum Reading;
        switch (reading_of(symbol)) {
            case stat: return value_in(Stats{}, static_cast<Stat>(symbol.index));
            case variable:
                return content.variables.defs[symbol.index]
                    .value.value_or(content.variables.defs[symbol.index].start)
                    .value;
            case weapon_final:
            case weapon_base: return value_in(WeaponStats{}, static_cast<WeaponStat>(symbol.index));
            case health:
            case mana:
            case target_health:
            case target_max_health: return 100;
            case amount:
            case base_damage: return 10;
            case health_share:
            case mana_share:
            case target_health_share:
            case party_level:
            case players:
            case phase_number:
            case self_level:
            case self_strength:
            case weapon_level:
            case hit_number: return 1;
            case random: return 0.5F;
            case random_between: return (first + second) / 2;
            default: return 0;
        }
    }
};

/// The formula that a condition's short keys stand for.
std::string short_keys_as_formula(const Condition& when) {
    std::vector<std::string> parts;
    if (when.health_below < 1) parts.push_back(fmt::format("player.health_share <= {}", when.health_below));
    if (when.mana_above > 0) parts.push_back(fmt::format("player.mana_share >= {}", when.mana_above));
    if (when.still_for > 0) parts.push_back(fmt::format("player.still_for >= {}", when.still_for));
    if (when.moving) parts.emplace_back("player.moving");
    if (when.enemies_near > 0) parts.push_back(fmt::format("player.enemies_near >= {}", when.enemies_near));
    if (when.after_ability > 0) parts.push_back(fmt::format("player.since_ability < {}", when.after_ability));
    if (when.unhurt_for > 0) parts.push_back(fmt::format("player.since_hurt >= {}", when.unhurt_for));
    parts.push_back(when.formula.is_constant() ? fmt::format("{}", when.formula.always())
                                               : "(" + when.formula.text + ")");
    return fmt::format("{}", fmt::join(parts, " and "));
}

/// Walks one definition, compiling its formulas and adding its effects to the index.
struct Linker {
    Content& content;
    NameLookup& names;
    const FieldLocations& origins;
    Diagnostics& diagnostics;
    GrantableId owner;
    bool is_about_enemy; ///< its triggers are about an enemy, whatever the event
    bool has_unread_files;
    std::vector<std::variant<std::string_view, std::size_t>> steps;
    int nesting = 0;

    std::string path() const {
        std::string text;
        for (const auto& step : steps)
            text += match(
                step, [&](std::string_view key) { return fmt::format("{}{}", text.empty() ? "" : ".", key); },
                [](std::size_t row) { return fmt::format("[{}]", row + 1); });
        return text;
    }

    void report(const FormulaError& error, std::string_view text) const {
        // The name may be in a file that could not be read.
        if (has_unread_files && std::string_view{error.what()}.starts_with("unknown name")) return;
        std::string where = path();
        const SourceLocation location = location_in_formula(origins.of(where), text, error.offset);
        if (!origins.has(where) && where.ends_with(".holds")) where.resize(where.rfind('.'));
        diagnostics.error(location, fmt::format("{}: {}", where, error.what()));
    }

    void compile(Formula& formula, std::string_view text, FormulaType type, std::uint16_t inputs) const {
        try {
            compile_formula(formula, text, type, [&](const FormulaNode& node) { return names.bind(node, inputs); });
            if (!formula.is_constant()) formula.value = formula(TypicalScope{content});
        } catch (const FormulaError& error) {
            formula.code.clear();
            report(error, text);
        }
    }

    void link_formula(Formula& formula, shape::Computed::Result result, const FieldMeta& meta,
                      std::uint16_t inputs) const {
        formula.code.clear();
        if (formula.text.empty()) return;
        formula.min = -max_formula_value;
        formula.max = max_formula_value;
        const bool is_boolean = result == shape::Computed::Result::boolean;
        const std::size_t errors = diagnostics.count();
        compile(formula, formula.text, is_boolean ? FormulaType::boolean : FormulaType::number, inputs);
        content.index.has_formulas = content.index.has_formulas || !formula.is_constant();
        if (is_boolean) return;
        formula.min = static_cast<float>(std::max<double>(meta.min, formula.min));
        formula.max = static_cast<float>(std::min<double>(meta.max, formula.max));
        if (result == shape::Computed::Result::integer) formula.value = std::floor(formula.value);
        if (formula.is_constant() && errors == diagnostics.count() &&
            (formula.value < formula.min || formula.value > formula.max))
            diagnostics.error(origins.of(path()),
                              fmt::format("{} comes to {}; expected {}", path(), formula.value, range_text(meta)));
        formula.value = std::clamp(formula.value, formula.min, formula.max);
    }

    void link_text(const std::string& text) const {
        if (text.empty()) return;
        try {
            content.index.has_formulas = true;
            content.index.templates[text] = compile_template(text, names);
        } catch (const FormulaError& error) {
            report(error, text);
        }
    }

    /// Appends a copy of the value to one of the index's lists, and sets `id` to its position.
    template <class T> void add_to_index(std::vector<T>& list, Id<T>& id, const T& value) const {
        if (list.size() >= Id<T>::none)
            return diagnostics.error(origins.of(path()), fmt::format("{} is one too many; content can have {} of these",
                                                                     path(), list.size()));
        id = Id<T>::at(list.size());
        list.push_back(value);
    }

    void link_effect(const Type& type, Effect& effect, const FieldMeta& meta, std::uint16_t inputs) {
        const Checker checker{content, origins, diagnostics};
        if (nesting >= max_effect_nesting)
            return checker.require(false, path(),
                                   fmt::format("lies inside more than {} other effects", max_effect_nesting - 1));
        if (std::string problem = effect_problem(effect, inputs, content);
            !problem.empty() && !diagnostics.has_error_on(origins.of(path())))
            checker.require(false, path(), problem);
        auto* after = std::get_if<effect::After>(&effect);
        ++nesting;
        walk_inside(type, &effect, meta, after != nullptr ? inputs & ~reads::changeable_event : inputs);
        --nesting;
        ContentIndex& index = content.index;
        index.has_delays = index.has_delays || after != nullptr;
        if (after != nullptr) add_to_index(index.delayed_effects, after->block, after->effects);
        if (auto* announce = std::get_if<effect::Announce>(&effect))
            add_to_index(index.announcements, announce->id, *announce);
        if (const auto* spawn = std::get_if<effect::SpawnEnemy>(&effect); spawn != nullptr && spawn->enemy)
            index.spawned_enemies.push_back(spawn->enemy);
    }

    void link_trigger(const Type& type, Trigger& trigger, const FieldMeta& meta, std::uint16_t inputs) {
        // With an unknown event, anything is allowed, so that one mistake gives one error.
        const bool is_unknown = diagnostics.has_error_on(origins.of(path() + ".on"));
        inputs |= is_unknown ? static_cast<std::uint16_t>(~reads::only) : inputs_of(trigger.on);
        if (is_about_enemy) inputs |= trigger.on == TriggerEventKind::kill ? reads::target : reads::on_enemy;
        walk_inside(type, &trigger, meta, inputs);
        trigger.reach = reach_of(trigger.effects);
        trigger.chain_bit = 0;
        if (trigger.once_per_chain) {
            int& count = content.index.once_per_chain_count;
            Checker{content, origins, diagnostics}.require(count < 32, path() + ".once_per_chain",
                                                           "is one too many; content can have 32 such triggers");
            trigger.chain_bit = 1U << (static_cast<unsigned>(count++) % 32);
        }
        if (trigger.reach == EffectReach::world)
            add_to_index(content.index.delayed_effects, trigger.block, trigger.effects);
        if (!is_about_enemy) return;
        content.index.has_enemy_script_state = true;
        if (has_target_enemy(trigger.on)) content.index.enemy_events |= bit_of(trigger.on);
    }

    void walk(const Type& type, void* value, const FieldMeta& meta, std::uint16_t inputs) {
        if (&type == &type_of<Effect>()) return link_effect(type, *static_cast<Effect*>(value), meta, inputs);
        if (&type == &type_of<Trigger>()) return link_trigger(type, *static_cast<Trigger*>(value), meta, inputs);
        walk_inside(type, value, meta, inputs);
        if (&type == &type_of<Condition>()) {
            Condition& when = *static_cast<Condition*>(value);
            when.test = when.formula;
            if (when.has_short_keys()) compile(when.test, short_keys_as_formula(when), FormulaType::boolean, inputs);
        } else if (&type == &type_of<WeaponChange>()) {
            WeaponChange& change = *static_cast<WeaponChange*>(value);
            change.owner = owner;
            add_to_index(content.index.weapon_changes, change.id, change);
        } else if (&type == &type_of<CardSet>()) {
            CardSet& set = *static_cast<CardSet*>(value);
            std::string spelling = set.tag;
            std::ranges::replace(spelling, '-', '_');
            compile(set.held, fmt::format("distinct(tag.{})", spelling), FormulaType::number, inputs);
        } else if (&type == &type_of<FlowPhase>()) {
            content.index.has_formulas = true;
            steps.emplace_back("name");
            link_text(static_cast<FlowPhase*>(value)->name);
            steps.pop_back();
        } else if (&type == &type_of<std::string>() && meta.help == card_text_meta.help) {
            link_text(*static_cast<std::string*>(value));
        }
    }

    void walk_inside(const Type& type, void* value, const FieldMeta& meta, std::uint16_t inputs) {
        match(
            type.shape, [](const auto&) {},
            [&](shape::Computed computed) {
                link_formula(*static_cast<Formula*>(value), computed.result, meta, inputs);
            },
            [&](const shape::Record& record) {
                for (const Field& field : record.authored()) {
                    steps.emplace_back(field.key);
                    walk(field.type(), field.in(value), field.meta,
                         (field.meta.inputs & reads::only) != 0 ? field.meta.inputs & ~reads::only
                                                                : inputs | field.meta.inputs);
                    steps.pop_back();
                }
            },
            [&](const shape::List& list) {
                for (std::size_t i = 0; list.resize != nullptr && i < list.size(value); ++i) {
                    steps.emplace_back(i);
                    walk(list.element(), list.at(value, i), meta, inputs);
                    steps.pop_back();
                }
            },
            [&](const shape::Optional& optional) {
                if (optional.get(value) != nullptr)
                    walk(optional.element(), optional.get_or_create(value), meta, inputs);
            },
            [&](const shape::Variant& variant) {
                walk_inside(variant.records[variant.index(value)](), variant.get(value), meta, inputs);
            });
    }
};

template <class Def> std::uint16_t inputs_for(const Def& def) {
    if constexpr (std::is_same_v<Def, VariableDef>) {
        if (def.owner == VariableOwner::weapon) return default_inputs | reads::weapon;
        if (def.owner == VariableOwner::enemy) return default_inputs | reads::target;
        if (def.owner == VariableOwner::pickup) return default_inputs | reads::at_pickup;
    }
    if constexpr (std::is_same_v<Def, ScenarioDef>)
        return default_inputs | reads::on_enemy | reads::world | reads::card | reads::in_weapon | reads::scenario;
    return default_inputs;
}

} // namespace

TextTemplate compile_template(std::string_view text, NameLookup& names) {
    TextTemplate result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_doubled =
            (text[at] == '{' || text[at] == '}') && at + 1 < text.size() && text[at + 1] == text[at];
        if (text[at] != '{' || is_doubled) {
            result.rest += text[at];
            at += is_doubled ? 1 : 0;
            continue;
        }
        const std::size_t close = text.find('}', at);
        if (close == std::string_view::npos)
            throw FormulaError{at, "this { is never closed; write {{ for a brace itself"};
        std::string_view formula = text.substr(at + 1, close - at - 1);
        TextTemplate::Piece piece{.before = std::exchange(result.rest, {}), .percent = formula.ends_with(":%")};
        if (piece.percent) formula.remove_suffix(2);
        try {
            compile_formula(piece.value, formula, FormulaType::number, [&](const FormulaNode& node) {
                return names.bind(node, default_inputs | reads::in_weapon);
            });
        } catch (const FormulaError& error) {
            throw FormulaError{at + 1 + error.offset, error.what()};
        }
        result.pieces.push_back(std::move(piece));
        at = close;
    }
    return result;
}

void link_content(Content& content, const DefinitionOrigins& origins, Diagnostics& diagnostics) {
    ContentIndex& index = content.index = {};
    for (const StageDef& stage : content.stages.defs)
        for (const FlowPhase& phase : stage.flow)
            if (!phase.id.empty() && std::ranges::count(index.phase_ids, phase.id) == 0)
                index.phase_ids.push_back(phase.id);
    index.has_enemy_script_state =
        std::ranges::count(content.variables.defs, VariableOwner::enemy, &VariableDef::owner) > 0;

    index.has_formulas = content.variables.size() + content.traits.size() + content.offers.size() +
                             content.allies.size() + content.slots.size() >
                         0;
    index.has_elite_affixes = std::ranges::any_of(content.statuses.defs, &StatusDef::elite);
    index.has_shot_blockers = std::ranges::any_of(content.weapons.defs, &WeaponDef::blocks_shots);
    NameLookup names{content, index};
    const bool has_unread_files = !diagnostics.ok() && std::ranges::any_of(origins, [](const auto& kind) {
        return std::ranges::any_of(kind.second, [](const auto& locations) { return !locations; });
    });
    const auto link_kind = [&]<class Def>(Catalog<Def>& catalog) {
        constexpr bool is_about_enemy = std::is_same_v<Def, EnemyDef> || std::is_same_v<Def, StatusDef>;
        for (std::size_t i = 0; i < catalog.size() && part_of_kind<Def>() == ContentPart::rules; ++i)
            if (const auto& locations = origins.at(Def::kind)[i]) {
                GrantableId owner;
                if constexpr (std::is_constructible_v<GrantableId, Id<Def>>) owner = Id<Def>::at(i);
                Linker{content, names, *locations, diagnostics, owner, is_about_enemy, has_unread_files}.walk(
                    type_of<Def>(), &catalog.defs[i], {}, inputs_for(catalog.defs[i]));
            }
    };
    // Variables come first, since other formulas' typical values depend on theirs.
    for (VariableDef& variable : content.variables.defs)
        for (Formula* formula : {&variable.start, variable.value ? &*variable.value : &variable.start})
            if (!formula->text.empty()) formula->value = 0;
    link_kind(content.variables);
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        if constexpr (!std::is_same_v<Def, VariableDef>) link_kind(catalog);
    });
    link_dependencies(content, origins, diagnostics);
    if (diagnostics.ok() && content.offers.size() > 0)
        for (const WeaponUsers& users : weapon_users(content))
            content.index.never_held_weapons.push_back(users.never_held());
}

} // namespace totality
